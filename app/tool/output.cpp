#include "app/tool/output.h"

#include <QJsonDocument>
#include <cmath>
#include <cstdio>

namespace fracas {

void printResult(bool asJson, const QJsonValue& json, const QStringList& lines)
{
    if (asJson) {
        const QJsonDocument document =
            json.isArray() ? QJsonDocument(json.toArray()) : QJsonDocument(json.toObject());
        std::puts(document.toJson(QJsonDocument::Compact).constData());
        return;
    }
    for (const QString& line : lines)
        std::puts(qPrintable(line));
}

QJsonArray playersJson(const RoomStatus& room, bool withPing)
{
    QJsonArray players;
    for (const auto& [member, standing, pingMs] : room.players) {
        QJsonArray position;
        for (const double value : std::span(standing.position).first(room.dimensions))
            position << std::round(value * 1000) / 1000;
        QJsonObject player{{"name", QString::fromStdString(member.name)},
                           {"bot", isBot(member.kind)},
                           {"position", position},
                           {"health", standing.health},
                           {"score", standing.score},
                           {"deaths", standing.deaths},
                           {"team", standing.team == kNoTeam ? QJsonValue() : standing.team},
                           {"spectator", member.seat == kNoSeat},
                           {"away", member.away}};
        if (withPing)
            player["ping_ms"] = pingMs;
        players << player;
    }
    return players;
}

} // namespace fracas
