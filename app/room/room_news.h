// The lines of a room's chat: what people say, and what is told of their comings, goings and votes.
#pragma once

#include "game/engine/netcode/party_info.h"

#include <QCoreApplication>

namespace fracas {

struct ChatEntry {
    QString text;
    const char* sound = "ui-chat";
    QString speaker; // empty for news
    int badge = -1;  // the speaker's, if they have a seat
};

class RoomNews {
    Q_DECLARE_TR_FUNCTIONS(fracas::RoomNews)
public:
    // What people, as opposed to bots, have done between two rosters. At a party, where they move from room
    // to room, it is the scoreboard that tells who has come or gone.
    static QList<ChatEntry> between(const RoomInfo& before, const RoomInfo& after, bool atParty);
    static QList<ChatEntry> between(const PartyInfo& before, const PartyInfo& after);
};

} // namespace fracas
