// A ship as a Space draws it: for the cockpit, the game's screens and the editors.
#pragma once

#include "game/engine/core/model_data.h"
#include "game/engine/scene/space.h"

namespace fracas::dogfight {

// In the ship's own axes, where the nose points to +z.
struct ShipShape {
    struct Engine {
        Vec3 position{0};
        float radius = 0;
        Argb colour = kWhite;
    };

    std::vector<std::shared_ptr<const Model>> models; // one for each texture
    std::vector<Engine> engines;                      // wherever it glows straight backwards
    float length = 0;
    float radius = 0; // of a ball about its middle that holds it
    // A point of the model's file lies at (point - middle) * scale.
    Vec3 middle{0};
    float scale = 1;
};

// Centred, and scaled to `length` along z. What has no texture is panelled. Without a model that can be drawn
// it is a plain stand-in.
ShipShape shapeShip(const std::optional<ModelData>& model, float length);

struct ShipTouches {
    float thrust = 0.6F; // up to 1
    Argb wash = 0;       // light all over it, as strong as its alpha
    float size = 1;
};

// The pose turns the ship's own axes. The space has its camera.
void addShip(Space& space, const ShipShape& shape, const Pose& pose, ShipTouches touches = {});

// The flock of that model, which is added if the space has none.
Flock& flockOf(Space& space, const std::shared_ptr<const Model>& model, Finish finish);

} // namespace fracas::dogfight
