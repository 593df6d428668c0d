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
                          clock,
                      row("Id", "Coordinates", "Health", "Score", "Ping", "Name")};
    for (const PlayerStatus& player : room.players)
        lines << playerRow(player, room.dimensions);
    return lines;
}

QStringList serverTable(const ServerStatus& status)
{
    QStringList lines;
    for (int number = 1; const RoomStatus& room : status.rooms) {
        QStringList table = roomTable(room);
        if (status.rooms.size() > 1)
            table.first().prepend(QString("Room %1, ").arg(number++));
        lines << table;
    }
    return lines;
}

} // namespace fracas
