// Follows the players through a timeline, and hides its corrections.
#pragma once

#include "game/titles/topdown/view/moment.h"

namespace fracas::topdown {

using BattleOf = const Battle& (*)(const World&);

class Figures {
public:
    explicit Figures(BattleOf battleOf) : m_battleOf(battleOf) {}

    void update(const Moment& moment);
    std::span<Figure> all() { return m_figures; }

private:
    struct Pose {
        Point place;
        float facing = 0;
        int life = -1;
    };
    struct Track {
        double time = 0;
        Pose pose;  // as the timeline had it then
        Pose error; // what corrections have added, fading
    };

    Pose poseAt(const Timeline& timeline, Seat seat, double time) const;
    void move(Figure& figure, Track& track, const Moment& moment) const;

    BattleOf m_battleOf;
    std::vector<Figure> m_figures;
    std::vector<Track> m_tracks;
};

} // namespace fracas::topdown
