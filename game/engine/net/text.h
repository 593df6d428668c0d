// Makes other people's text fit to show in a label, a terminal or a log.
#pragma once

#include "game/engine/netcode/room_info.h"

#include <QString>

namespace fracas {

// One line of at most `length` characters, without control characters or changes of writing direction.
// It is not cut between a letter and its marks, or within an emoji.
// Markup is left alone: show the result as plain text.
QString cleanText(const QString& text, int length);
std::string cleanText(const std::string& utf8, int length);

struct PartyInfo;
struct ServerStatus;

void clean(Member& member);
void clean(RoomInfo& room);
void clean(PartyInfo& party);
void clean(ServerStatus& status);

} // namespace fracas
