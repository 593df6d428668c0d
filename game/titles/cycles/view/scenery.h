// Everything that is drawn in three dimensions: the arena, the riders and their pipes, food, and the guides.
#pragma once

#include "game/titles/cycles/view/moment.h"
#include "game/titles/cycles/view/pipes.h"

namespace fracas::cycles {

constexpr Argb kWallColour = 0xff3550b4;
constexpr Argb kObstacleColour = 0xff8f7ad8;

class Scenery {
public:
    explicit Scenery(const Arena& arena);

    Space draw(const Moment& moment, std::span<const Vec3i> food);
    // The arena alone, with a cycle at each start.
    Space drawStarts(const Arena& arena, const Camera& camera, Box window) const;
    Space drawOverview(const Moment& moment, const Camera& camera, std::span<const Vec3i> food) const;

private:
    struct Look {
        Vec3 nose{0};     // follows the heading
        float embers = 1; // fades once the rider is out
    };

    void drawArena(Space& space, bool stars) const;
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
