// Things in three dimensions, seen through a camera in a window of the screen.
#pragma once

#include "game/engine/scene/canvas.h"

#include <glm/ext/quaternion_float.hpp>
#include <glm/vec3.hpp>
#include <optional>

namespace fracas {

using Vec3 = glm::vec3;
using Rotation = glm::quat;

// Whatever is not rotated has its nose towards -z, its top towards +y and its right towards +x.
struct Pose {
    Vec3 position{0};
    Rotation rotation{1, 0, 0, 0};
};

struct Camera {
    Pose pose;
    float fieldOfView = 1.2F; // radians, from the top of the window to the bottom
    float nearest = 0.05F;
    float furthest = 500;

    // With the camera at the origin, not rotated.
    Vec3 seen(Vec3 place) const;
    // The pixels that one unit covers, one unit ahead.
    float focalLength(float windowHeight) const;
    // Nothing for what is behind the camera. The point may lie outside the window.
    std::optional<Point> project(Vec3 place, Box window) const;
};

// Triangles that run anticlockwise as seen from the side that shows.
struct Mesh {
    struct Vertex {
        Vec3 position;
        Vec3 normal;
        // For Finish::Plated and Finish::Shell.
        Point texel;          // (0, 0) is the texture's top left corner, and (1, 1) its bottom right
        Argb colour = kWhite; // with an alpha of 0, a plated surface shines by itself
    };

    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    float range = 1e9F; // from the camera; beyond it a coarser mesh is drawn
};

// It does not change while it is shown.
struct Model {
    std::vector<Mesh> meshes;             // from the finest to the coarsest
    float radius = 0;                     // of a ball about the origin that holds them
    std::shared_ptr<const Image> texture; // repeats; Finish::Plated needs one
};

enum class Finish : std::uint8_t {
    Glossy, // lit by the sun, and from the camera
    Grid,   // dark, with a line at each whole coordinate; lit by the lamp. Its faces lie square to the axes
    Plated, // its own colours and texture, lit by the sun and the sky; `glow` washes it in the placement's
            // colour
    Shell,  // translucent, and densest where it is seen edge on; `glow` turns it from glass into light
};

struct Placement {
    Pose pose;
    Vec3 scale{1};
    Argb colour = kWhite;
    float glow = 0; // up to 1
};

// All the places of one model.
struct Flock {
    std::shared_ptr<const Model> model;
    Finish finish = Finish::Glossy;
    std::vector<Placement> places;
};

// A line with a thickness, which always faces the camera and costs two triangles.
struct Streak {
    Vec3 from{0};
    Vec3 to{0};
    float radius = 0; // it is never drawn thinner than a pixel
    Argb colour = kWhite;
};

// A shaft of light that faces the camera, and is added to what lies behind it.
struct Beam {
    Vec3 from{0};
    Vec3 to{0};
    float radius = 0; // it is never drawn thinner than a pixel
    Argb colour = kWhite;
    Argb endColour = kWhite;
    float core = 0; // how white its middle is, up to 1
};

// What is so far away that only turning moves it. It does not change while it is shown.
struct Sky {
    // A flat picture. The middles of its corner pixels lie in the directions centre ± right ± up.
    struct Card {
        Image image;
        Vec3 centre{0};
        Vec3 right{0};
        Vec3 up{0};
    };

    std::vector<Card> walls;   // opaque and soft; together they enclose the camera
    std::vector<Streak> stars; // one unit away
    std::vector<Card> bodies;  // in front of the stars
};

struct Lamp {
    Vec3 position{0};
    Argb colour = kWhite;
    float reach = 5; // at which its light has halved
};

struct Space {
    Box window;
    Camera camera;
    Argb background = palette::kInk;
    std::shared_ptr<const Sky> sky; // instead of the background
    Vec3 sun{0, 1, 0};              // the direction towards it
    Argb skylight = 0xff404858;     // on the side of a plated thing that the sun does not reach
    Lamp lamp;
    // Things are at full brightness up to `clear` from the camera, and at half after `haze` more.
    float clear = 0;
    float haze = 1e9F;
    float glow = 0; // the strength of the halo round what glows

    std::vector<Flock> flocks;  // put those first that hide the most
    std::vector<Streak> rods;   // solid and glowing; the alpha is ignored
    std::vector<Streak> sparks; // soft light that is added; round, if the ends are the same
    std::vector<Beam> beams;
};

} // namespace fracas
