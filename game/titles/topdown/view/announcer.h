// The words over the field: clock and scores, the countdown, the kill feed, notices and the winner.
#pragma once

#include "game/titles/topdown/view/hud_pen.h"

#include <deque>

namespace fracas::topdown {

class Announcer {
public:
    // Also plays the sounds that belong to no place.
    void react(const Event& event, const Moment& moment);
    void notify(const Moment& moment, std::vector<Span> spans);
    void draw(const Moment& moment);

private:
    struct Line {
        std::vector<Span> spans;
        double since = 0;
        bool own = false;
    };

    void reportDeath(const Event& event, const Moment& moment);
    void reportFlag(const Event& event, const Moment& moment);
    void drawFeed(const Moment& moment);
    void drawRespawn(const Moment& moment) const;
    void drawWinner(const Moment& moment);

    std::deque<Line> m_feed;
    Line m_notice;
    Seat m_killer = kNoSeat;
    std::optional<double> m_finishedAt;
};

} // namespace fracas::topdown
