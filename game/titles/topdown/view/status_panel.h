// The right-hand quarter: the whole map in miniature, and a row for each player.
#pragma once

#include "game/titles/topdown/view/moment.h"

namespace fracas::topdown {

// The seats in use, the best first.
std::vector<Seat> ranking(const Battle& battle);

class StatusPanel {
public:
    void draw(const Moment& moment);

private:
    std::shared_ptr<const Image> m_obstacles;
    std::ptrdiff_t m_breaches = -1; // how many bricks that picture shows broken
};

} // namespace fracas::topdown
