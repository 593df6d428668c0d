// The server's table of players as text.
#pragma once

#include "game/engine/netcode/messages.h"

#include <QStringList>

namespace fracas {

// "12.5, 30.0", with as many numbers as the game has dimensions.
QString coordinatesText(const Standing& standing, int dimensions);
// A line that describes the room, the column heads, and a line for each player.
QStringList roomTable(const RoomStatus& room);
QStringList serverTable(const ServerStatus& status);

} // namespace fracas
