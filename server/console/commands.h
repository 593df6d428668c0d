// The commands that whoever runs fracas-server can type.
#pragma once

#include "server/server.h"

namespace fracas {

class Commands {
public:
    Commands(Server& server, GameTable games) : m_server(server), m_venue(server.venue()), m_games(games) {}

    // The lines of its answer, which is the cause if it cannot be carried out.
    QStringList run(const QString& line);

private:
    struct Command {
        QString usage; // its first word is the verb
        QString summary;
        std::function<Result<>(const QString& rest)> act;
    };

    std::vector<Command> flowCommands();
    std::vector<Command> roomCommands();
    std::vector<Command> peopleCommands();
    Room& room() const { return *m_venue.rooms()[m_venue.party() ? 0 : m_room]; }
    Result<MemberId> memberNamed(const QString& who) const;
    Result<> useLevel(const Rules& game, const QString& idOrFile);
    Result<> set(const QString& assignment);
    Result<> chooseRoom(const QString& number);
    Result<> exportResults(const QString& file);

    Server& m_server;
    Venue& m_venue;
    GameTable m_games;
    int m_room = 0;
};

} // namespace fracas
