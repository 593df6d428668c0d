// The middle of the party's page: the choice of games, a vote, the next game, the wait for others, or the
// podium.
#pragma once

#include <QWidget>

namespace fracas {

class Sounds;
class Visit;

// For the stage that the party is at. It follows the party until the stage changes.
QWidget* makePartyStage(Visit& visit, Sounds& sounds);

} // namespace fracas
