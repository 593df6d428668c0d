// The decoration of a battle: explosions, sparks, the dust that shows speed, and the boundary's net.
#pragma once

#include "game/engine/scene/sparks.h"
#include "game/titles/dogfight/rules/events.h"
#include "game/titles/dogfight/view/moment.h"

namespace fracas::dogfight {

class Effects {
public:
    Effects();

    void react(const Happening& happening, const Moment& moment);
    void draw(const Moment& moment);

private:
    struct Explosion {
        Pose pose;
        Vec3 drift;
        Argb ringColour = kWhite;
        float radius = 0;
        float lifetime = 0;
        float age = 0;
    };

    void explode(ShipId ship, const Moment& moment);
    void scorch(const Moment& moment);
    void draw(const Explosion& explosion, const Moment& moment) const;
    void drawDust(const Moment& moment) const;

    std::shared_ptr<const Model> m_dome;
    std::shared_ptr<const Model> m_ring;
    std::vector<Explosion> m_explosions;
    Sparks m_sparks;
    std::vector<Vec3> m_dust;
    Random m_random;
    double m_scorchedAt = 0;
};

} // namespace fracas::dogfight
