// Who leads, and how to join, for those who stand round a screen: drawn alike for every game.
#pragma once

#include "game/engine/scene/game_view.h"
#include "game/engine/scene/scene.h"

#include <QString>

namespace fracas {

struct Address;
struct PartyInfo;

struct BoardRow {
    SeatLook look;
    int score = 0;
    int place = 0; // from 1; equals share one
};

// The seats that are taken, the best first.
std::vector<BoardRow> boardRows(const Standings& standings, std::span<const SeatLook> looks);
std::vector<BoardRow> boardRows(const PartyInfo& party);
// As many of the rows as fit.
void drawBoard(Canvas& canvas, Box box, const QString& title, std::span<const BoardRow> rows);

// Where others find the server that this machine has joined.
QString addressForOthers(const Address& joined);
// With %1 for the server's name and %2 for its address.
QString howToJoin(bool locked);
void drawInvitation(Canvas& canvas, Box box, const QString& server, const QString& address, bool locked);

} // namespace fracas
