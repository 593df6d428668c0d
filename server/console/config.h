// What fracas-server is told by its command line and its config file.
#pragma once

#include "server/programme.h"
#include "server/server_options.h"

#include <QCommandLineParser>

namespace fracas {

struct Config {
    ServerOptions server;
    Programme programme;
    QString resultsFolder;
};

void addServerOptions(QCommandLineParser& parser);
// The command line goes before the file. An error in the file names its line; on bad usage it exits.
Result<Config> readConfig(const QCommandLineParser& parser, GameTable games);

} // namespace fracas
