// Everything that is drawn in three dimensions: the arena, the riders and their pipes, food, and the guides.
#pragma once

#include "game/titles/cycles/view/moment.h"
#include "game/titles/cycles/view/pipes.h"

namespace fracas::cycles {

class Scenery {
public:
    explicit Scenery(const Arena& arena);

    Space draw(const Moment& moment, std::span<const Vec3i> food);
    Space drawOverview(const Moment& moment, const Camera& camera, std::span<const Vec3i> food) const;

private:
    struct Look {
        Vec3 nose{0};     // follows the heading
        float embers = 1; // fades once the rider is out
    };

    void drawRiders(const Moment& moment, Space& space);
    void drawFood(const Moment& moment, std::span<const Vec3i> food, Space& space) const;

    Pipes m_pipes;
    std::shared_ptr<const Model> m_cycle;
    Flock m_walls;
    Flock m_obstacles;
    std::vector<Streak> m_edges;
    std::vector<Streak> m_stars;
    std::array<Look, kMaxRiders> m_looks;
};

} // namespace fracas::cycles
