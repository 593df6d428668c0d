#include "game/engine/net/identity.h"

#include "game/engine/net/qt_bytes.h"

#include <QDir>
#include <QMessageAuthenticationCode>
#include <QRandomGenerator>
#include <QSaveFile>
#include <QStandardPaths>

namespace fracas {
namespace {

constexpr int kMaxCopies = 64;

Digest toDigest(const QByteArray& bytes)
{
    Digest digest{};
    std::ranges::copy(viewOf(bytes).first(digest.size()), digest.begin());
    return digest;
}

Digest hashOf(const Digest& digest)
{
    return toDigest(QCryptographicHash::hash(toByteArray(digest), QCryptographicHash::Sha256));
}

Digest passwordKey(const QString& password, const Digest& server)
{
    // Keyboards differ in whether an accent is a character of its own.
    return sign(password.normalized(QString::NormalizationForm_C).toUtf8(), server);
}

// Masks a key, or unmasks it again.
Digest masked(Digest key, const Digest& lock, const Digest& nonce)
{
    std::ranges::transform(key, sign(toByteArray(lock), nonce), key.begin(), std::bit_xor<std::uint8_t>());
    return key;
}

} // namespace

// Each running copy locks one numbered file. Where none can be written, the secret lasts for this run only.
Identity::Identity() : m_secret(randomDigest())
{
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                      "/fracas/identities");
    folder.mkpath(".");
    for (int number = 1; number <= kMaxCopies; ++number) {
        const QString path = folder.filePath(QString::number(number));
        m_lock = std::make_unique<QLockFile>(path + ".lock");
        m_lock->setStaleLockTime(0); // stale only when its process is gone
        if (!m_lock->tryLock())
            continue;
        if (QFile file(path); file.open(QIODevice::ReadOnly) && file.size() == std::ssize(m_secret)) {
            m_secret = toDigest(file.readAll());
        } else if (QSaveFile saved(path); saved.open(QIODevice::WriteOnly)) {
            saved.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
            saved.write(toByteArray(m_secret));
            saved.commit();
        }
        return;
    }
}

Digest randomDigest()
{
    std::array<quint32, sizeof(Digest) / sizeof(quint32)> words{};
    QRandomGenerator::system()->fillRange(words.data(), std::ssize(words));
    return std::bit_cast<Digest>(words);
}

Digest sign(const QByteArray& key, const Digest& message)
{
    return toDigest(QMessageAuthenticationCode::hash(toByteArray(message), key, QCryptographicHash::Sha256));
}

Fingerprint fingerprintOf(const Digest& token)
{
    Fingerprint fingerprint{};
    std::copy_n(hashOf(token).begin(), fingerprint.size(), fingerprint.begin());
    return fingerprint;
}

Digest passwordLock(const QString& password, const Digest& server)
{
    return hashOf(passwordKey(password, server));
}

Digest passwordProof(const QString& password, const Challenge& challenge)
{
    const Digest key = passwordKey(password, challenge.server);
    return masked(key, hashOf(key), challenge.nonce);
}

bool opens(const Digest& proof, const Digest& lock, const Digest& nonce)
{
    return hashOf(masked(proof, lock, nonce)) == lock;
}

} // namespace fracas
