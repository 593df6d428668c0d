#include "app/tool/lan_commands.h"

#include "app/tool/output.h"
#include "game/engine/net/discovery.h"
#include "game/engine/net/session.h"
#include "server/command_line.h"
#include "server/status_table.h"

#include <QCoreApplication>

namespace fracas {
namespace {

QString describe(const FoundServer& server)
{
    const Advert& advert = server.advert;
    const QString state = QString::fromStdString((advert.party ? "a party, " : "") + advert.game + " on " +
                                                 advert.level + ", " + phaseName(advert.phase)) +
                          QString(", %1 of %2 seats").arg(advert.players).arg(advert.seats) +
                          (advert.locked ? ", password" : "");
    return server.address.text().leftJustified(23) + server.name + ": " +
           (server.compatible ? state : "another version of Fracas");
}

QJsonObject partyJson(const PartyInfo& party)
{
    QJsonArray played;
    for (const std::string& game : party.played)
        played << QString::fromStdString(game);
    QJsonArray board;
    for (const auto& [entrant, place] : scoreboard(party)) {
        QJsonArray rounds;
        for (std::size_t round = 0; round < party.played.size(); ++round)
            rounds << entrant->in(round).points();
        board << QJsonObject{{"name", QString::fromStdString(entrant->member.name)},
                             {"place", place},
                             {"points", entrant->points()},
                             {"rounds", rounds},
                             {"present", entrant->present}};
    }
    return {{"stage", stageName(party.stage)},
            {"rounds", party.setup.rounds},
            {"played", played},
            {"scoreboard", board}};
}

QJsonObject statusJson(const ServerStatus& status)
{
    QJsonArray rooms;
    for (const RoomStatus& room : status.rooms) {
        rooms << QJsonObject{{"game", QString::fromStdString(room.game)},
                             {"level", QString::fromStdString(room.level)},
                             {"phase", phaseName(room.phase)},
                             {"tick", room.tick},
                             {"paused", room.paused},
                             {"players", playersJson(room, true)}};
    }
    return {{"name", QString::fromStdString(status.name)},
            {"rooms", rooms},
            {"party", status.party ? partyJson(*status.party) : QJsonValue()},
            {"host_changes", status.epoch},
            {"late_ticks", qint64{status.lateTicks}}};
}

} // namespace

int discoverCommand(double seconds, bool json)
{
    if (const Result<QHostAddress> address = listeningAddress(); !address)
        return reportFailure(address.error());
    const ServerBrowser browser;
    QTimer::singleShot(static_cast<int>(seconds * 1000), Qt::PreciseTimer, &QCoreApplication::quit);
    QCoreApplication::exec();

    QJsonArray servers;
    QStringList lines;
    for (const FoundServer& server : browser.servers()) {
        servers << QJsonObject{{"name", server.name},
                               {"address", server.address.host},
                               {"port", server.address.port},
                               {"game", QString::fromStdString(server.advert.game)},
                               {"level", QString::fromStdString(server.advert.level)},
                               {"players", server.advert.players},
                               {"seats", server.advert.seats},
                               {"password", server.advert.locked},
                               {"party", server.advert.party},
                               {"compatible", server.compatible}};
        lines << describe(server);
    }
    printResult(json, servers, lines.isEmpty() ? QStringList("No game was found on the LAN.") : lines);
    return 0;
}

int statusCommand(const Address& address, const QString& password, bool json)
{
    const Session session({}, {.address = address, .password = password, .role = Role::Visitor});
    QObject::connect(&session, &Session::statusReceived, [&](const ServerStatus& status) {
        printResult(json, statusJson(status),
                    QStringList(QString::fromStdString(status.name)) + serverTable(status));
        QCoreApplication::quit();
    });
    QObject::connect(&session, &Session::ended, [](Cause, const QString& message) {
        QCoreApplication::exit(reportFailure({message.toStdString()}));
    });
    return QCoreApplication::exec();
}

} // namespace fracas
