// What fracas-tool's commands print.
#pragma once

#include "game/engine/netcode/room_info.h"

#include <QJsonArray>
#include <QJsonObject>

namespace fracas {

// One JSON value, or else the lines.
void printResult(bool asJson, const QJsonValue& json, const QStringList& lines);

QJsonArray playersJson(const RoomStatus& room, bool withPing);

} // namespace fracas
