// What the window calls things of the engine's, in the player's language.
#pragma once

#include "game/engine/netcode/room_info.h"

#include <QCoreApplication>

class QTextDocument;

namespace fracas {

inline constexpr std::array kBotSkills{Occupant::EasyBot, Occupant::NormalBot, Occupant::HardBot};

class Terms {
    Q_DECLARE_TR_FUNCTIONS(Terms)
public:
    // A title or label that a game declares in English.
    static QString ofGame(const std::string& english);
    static QString skill(Occupant bot);
    static QString team(int team);
    static QString phase(Phase phase);
    // Such as "Hard bot" or "Watching"; empty for a person who plays.
    static QString part(const Member& member);
    static QString clock(int seconds);
    // What others can type to reach a server on this machine.
    static QString addresses(quint16 port);
};

// Otherwise a line that begins with a Hebrew or Arabic name would be laid out from the right.
void keepLeftToRight(QTextDocument& document);

} // namespace fracas
