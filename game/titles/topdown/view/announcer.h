// The words over the field: clock and scores, the countdown, the kill feed, notices and the winner.
#pragma once

#include "game/titles/common/view/hud_pieces.h"
#include "game/titles/topdown/view/moment.h"

namespace fracas::topdown {

class Announcer {
public:
    // Also plays the sounds that belong to no place.
    void react(const Event& event, const Moment& moment);
    void notify(const Moment& moment, std::vector<Span> spans);
    void draw(const Moment& moment);

private:
    void reportDeath(const Event& event, const Moment& moment);
    void reportFlag(const Event& event, const Moment& moment);
    void drawRespawn(const Moment& moment) const;
    void drawWinner(const Moment& moment);

    Feed m_feed;
    FeedLine m_notice;
    Seat m_killer = kNoSeat;
    std::optional<double> m_finishedAt;
};

} // namespace fracas::topdown
