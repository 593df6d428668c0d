// The commands that whoever runs fracas-server can type.
#pragma once

#include "server/server.h"

namespace fracas {

class Commands {
public:
    explicit Commands(Server& server) : m_server(server) {}

    // The lines of its answer, which is the cause if it cannot be carried out.
    QStringList run(const QString& line);

private:
    Room& room() const { return *m_server.rooms()[m_room]; }
    Result<> act(const QString& verb, const QString& rest);
    Result<> kick(const QString& who);
    Result<> set(const QString& assignment);
    Result<> chooseRoom(const QString& number);

    Server& m_server;
    int m_room = 0;
};

} // namespace fracas
