// The command line of `fracas`.
#pragma once

#include "game/engine/net/address.h"
#include "server/party_plan.h"
#include "server/server_options.h"

#include <QSize>

namespace fracas {

struct AppOptions {
    // At most one of these is given.
    const Rules* game = nullptr; // to play alone or to host, as `server` says
    std::optional<PartySetup> party;
    std::optional<Address> join;
    QString file;

    MatchOptions match;
    bool skillIsGiven = false;
    ServerOptions server; // its password is also the one to join with
    bool spectate = false;
    int playersHere = 1;

    QString name;
    QString language;
    std::optional<QSize> size;
    bool fullscreen = false;
    bool autopilot = false;

    std::optional<double> quitAfterSeconds;
    QString screenshotFile;
    QString statsFile;
};

// Exits after --help and --version, and on bad usage.
AppOptions appOptionsOrExit(const QStringList& arguments);

} // namespace fracas
