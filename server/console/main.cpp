// fracas-server: a server that needs no display.
#include "game/engine/net/address.h"
#include "game/titles/rules_table.h"
#include "server/command_line.h"
#include "server/console/console.h"
#include "server/quit_on_signals.h"

#include <QCoreApplication>

using namespace fracas;

namespace {

void addOptions(QCommandLineParser& parser)
{
    parser.setApplicationDescription(
        "Hosts Fracas matches on the LAN, one after another, until it is stopped.");
    parser.addOptions({
        {"game", "The game to host; by default tanks.", "GAME"},
        {"port", "The TCP and UDP port; by default 47420, or the next that is free.", "N"},
        {"name", "The name in the list of games.", "NAME"},
        {"password", "What players must know to join.", "WORD"},
        {"min-players",
         "A match starts once this many people are in; by default 1. With 0, only when told to.", "N"},
        {"rooms", "How many matches can run side by side.", "N"},
    });
    addMatchOptions(parser);
}

ServerOptions serverOptions(const QCommandLineParser& parser)
{
    return {.name = parser.isSet("name") ? parser.value("name") : QSysInfo::machineHostName(),
            .password = parser.value("password"),
            .port = wholeOption(parser, "port", 0, 65535),
            .minPlayers = wholeOption(parser, "min-players", 0, kMaxSeats).value_or(1),
            .unattended = true,
            .rooms = wholeOption(parser, "rooms", 1, kMaxRooms).value_or(1)};
}

QString heading(const Server& server)
{
    QStringList addresses;
    for (const Address& address : ownAddresses(server.port()))
        addresses << address.host + ':' + QString::number(address.port);
    return QString::fromStdString(server.status().name) + " is listening on " + addresses.join(", ");
}

} // namespace

int main(int argc, char** argv)
{
    // GLib's event loop, which Qt prefers, costs more for each wake-up, and nothing here needs it.
    qputenv("QT_NO_GLIB", "1");
    const QCoreApplication application(argc, argv);
    nameProgram("fracas-server");
    QCommandLineParser parser;
    addOptions(parser);
    parseOrExit(parser, QCoreApplication::arguments());
    if (!parser.positionalArguments().isEmpty())
        exitWithUsage("unexpected argument \"" + parser.positionalArguments().first() + '"');

    const Rules& game =
        parser.isSet("game") ? gameOrExit(allGames(), parser.value("game")) : *allGames().front();
    const ServerOptions options = serverOptions(parser);
    const Result<MatchPlan> plan = planMatch(game, matchOptionsOrExit(parser, game), options.minPlayers);
    if (!plan)
        return reportFailure(plan.error());
    Server server(options, *plan);
    if (const Result<> listening = server.listen(); !listening)
        return reportFailure(listening.error());

    quitOnSignals();
    const Console console(server, heading(server));
    return QCoreApplication::exec();
}
