#include "server/status_table.h"

namespace fracas {
namespace {

// The name comes last, because wide characters in it would push later columns out of line.
QString row(const QString& id, const QString& coordinates, const QString& health, const QString& score,
            const QString& ping, const QString& name)
{
    return id.rightJustified(4) + coordinates.rightJustified(24) + health.rightJustified(8) +
           score.rightJustified(7) + ping.rightJustified(9) + "  " + name;
}

QString playerRow(const PlayerStatus& player, int dimensions)
{
    const Member& member = player.member;
    const bool playing = player.standing.occupant != Occupant::Empty;
    const auto figure = [&](int value) { return playing ? QString::number(value) : "-"; };
    const QString ping = isBot(member.kind) ? "bot"
                         : member.away      ? "away"
                                            : QString::number(player.pingMs) + " ms";
    return row(QString::number(member.id), playing ? coordinatesText(player.standing, dimensions) : "-",
               figure(player.standing.health), figure(player.standing.score), ping,
               QString::fromStdString(member.name) + (member.seat == kNoSeat ? " (watching)" : ""));
}

QStringList partyTable(const PartyInfo& party)
{
    QStringList lines{QString("Party, round %1 of %2: %3")
                          .arg(party.played.size())
                          .arg(party.setup.rounds)
                          .arg(stageName(party.stage)) +
                      (party.secondsLeft > 0 ? QString(", %1 s").arg(party.secondsLeft) : QString())};
    if (party.played.empty())
        return lines;
    // Three to a line, so that a class leaves room for its matches.
    for (int index = 0; const auto& [entrant, place] : scoreboard(party)) {
        if (index++ % 3 == 0)
            lines << QString();
        lines.last() += QString::asprintf("%4d.%4d ", place, entrant->points()) +
                        QString::fromStdString(entrant->member.name).leftJustified(16);
    }
    return lines;
}

} // namespace

QString coordinatesText(const Standing& standing, int dimensions)
{
    QStringList numbers;
    for (const float value : std::span(standing.position).first(dimensions))
        numbers << QString::number(value, 'f', 1);
    return numbers.join(", ");
}

QStringList roomTable(const RoomStatus& room)
{
    const int seconds = room.tick / kTicksPerSecond;
    const QString clock = room.tick > 0 ? QString::asprintf(", %d:%02d", seconds / 60, seconds % 60) : "";
    QStringList lines{QString::fromStdString(room.game + " on " + room.level + ": " + phaseName(room.phase)) +
                          clock + (room.paused ? ", paused" : ""),
                      row("Id", "Coordinates", "Health", "Score", "Ping", "Name")};
    for (const PlayerStatus& player : room.players)
        lines << playerRow(player, room.dimensions);
    return lines;
}

QStringList serverTable(const ServerStatus& status)
{
    QStringList lines = status.party ? partyTable(*status.party) : QStringList();
    for (const RoomStatus& room : status.rooms) {
        QStringList table = roomTable(room);
        if (status.party && room.phase != Phase::Playing)
            table.first() = "In the hall";
        else if (status.rooms.size() > 1)
            table.first().prepend(QString("Room %1, ").arg(room.number + 1));
        lines << table;
    }
    return lines;
}

} // namespace fracas
