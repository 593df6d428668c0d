// The secret that a player's seats belong to. It survives a restart, and two copies of the program that run
// at once get different ones.
#pragma once

#include "game/engine/netcode/messages.h"

#include <QLockFile>
#include <memory>

namespace fracas {

// Keep one for as long as the program runs.
class Identity {
public:
    Identity();

    const Digest& secret() const { return m_secret; }

private:
    std::unique_ptr<QLockFile> m_lock;
    Digest m_secret{};
};

Digest randomDigest();
// HMAC-SHA256: shows knowledge of `key` without giving it away.
Digest sign(const QByteArray& key, const Digest& message);
Fingerprint fingerprintOf(const Digest& token);

// As in SCRAM, the lock checks a proof and cannot make one. So a host can hand it to those who may take over.
Digest passwordLock(const QString& password, const Digest& server);
Digest passwordProof(const QString& password, const Challenge& challenge);
bool opens(const Digest& proof, const Digest& lock, const Digest& nonce);

} // namespace fracas
