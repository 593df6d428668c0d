// fracas-server: a server that needs no display.
#include "game/engine/content/files.h"
#include "game/engine/net/address.h"
#include "game/titles/rules_table.h"
#include "server/command_line.h"
#include "server/console/config.h"
#include "server/console/console.h"
#include "server/party_csv.h"
#include "server/quit_on_signals.h"

#include <QCoreApplication>

using namespace fracas;

namespace {

QString heading(const Server& server)
{
    QStringList addresses;
    for (const Address& address : ownAddresses(server.port()))
        addresses << address.host + ':' + QString::number(address.port);
    return QString::fromStdString(server.status().name) + " is listening on " + addresses.join(", ");
}

void saveResults(Server& server, const QString& folder)
{
    QObject::connect(&server, &Server::partyEnded, [&server, folder](const PartyInfo& party) {
        const QString path = folder + '/' + partyCsvName();
        const Result<> saved = writeFile(path, partyCsv(party));
        emit server.logged(
            printable(saved ? "The results are in " + path : QString::fromStdString(saved.error().text())));
    });
}

} // namespace

int main(int argc, char** argv)
{
    // GLib's event loop, which Qt prefers, costs more for each wake-up, and nothing here needs it.
    qputenv("QT_NO_GLIB", "1");
    const QCoreApplication application(argc, argv);
    nameProgram("fracas-server");
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Hosts Fracas matches or parties on the LAN, one after another, until it is stopped.");
    addServerOptions(parser);
    parseOrExit(parser, QCoreApplication::arguments());
    if (!parser.positionalArguments().isEmpty())
        exitWithUsage("unexpected argument \"" + parser.positionalArguments().first() + '"');

    const Result<Config> config = readConfig(parser, allGames());
    if (!config)
        return reportFailure(config.error());
    allowManySockets();
    Server server(config->server, config->programme);
    if (const Result<> listening = server.listen(); !listening)
        return reportFailure(listening.error());
    if (!config->resultsFolder.isEmpty())
        saveResults(server, config->resultsFolder);

    quitOnSignals();
    const Console console(server, allGames(), heading(server));
    return QCoreApplication::exec();
}
