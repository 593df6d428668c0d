// A host on loopback that lets one client in, and serves it whatever level and state a test has forged.
#pragma once

#include "game/engine/core/rules.h"
#include "game/engine/netcode/messages.h"

#include <QTcpServer>

namespace fracas::test {

struct Forgery {
    const Rules* game = nullptr;
    LevelName level;
    QByteArray compressedPack;
    Bytes state;         // of two seats; without one the room stays in its lobby
    QByteArray epilogue; // follows the room, as it is

    static Forgery of(const char* game, const ContentPack& pack);
};

class MockHost {
public:
    explicit MockHost(Forgery forgery);

    QString address() const { return "127.0.0.1:" + QString::number(m_server.serverPort()); }
    bool hasSentState() const { return m_sentState; }

private:
    void answer(QTcpSocket& socket, const ClientMessage& message);

    Forgery m_forgery;
    QTcpServer m_server;
    bool m_sentState = false;
};

} // namespace fracas::test
