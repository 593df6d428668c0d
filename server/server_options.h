// How a server is to be run.
#pragma once

#include <QString>
#include <optional>

namespace fracas {

struct ServerOptions {
    QString name;
    QString password;
    // A port that is asked for and taken is an error. Without one, the default or the next that is free.
    std::optional<quint16> port;
    bool isPrivate = false;  // on loopback only, and not announced
    int minPlayers = 0;      // the first match starts once this many people are seated; 0 waits for the host
    bool unattended = false; // and so does every later one, a short while after the results
    int rooms = 1;
    bool chatOff = false;
    bool handsOver = true; // when it stops or fails, a player takes over
    bool records = false;  // every match, among the user's replays
};

} // namespace fracas
