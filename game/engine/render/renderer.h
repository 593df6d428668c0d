// Draws scenes with OpenGL 3.3.
#pragma once

#include "game/engine/core/result.h"

#include <QSize>
#include <memory>

namespace fracas {

struct Scene;

// Belongs to the context that is current when it is created. That context must be current for every call,
// and when it is destroyed.
class Renderer {
public:
    // The error says what the machine lacks, in words for a player.
    static Result<std::unique_ptr<Renderer>> create();
    ~Renderer();

    // Covers the framebuffer that is bound, which needs neither depth nor stencil. `pixels` is its size, and
    // the scene's logical pixels are multiplied by `devicePixelRatio`.
    void draw(const Scene& scene, QSize pixels, qreal devicePixelRatio);

private:
    struct Parts;

    explicit Renderer(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> m_parts;
};

} // namespace fracas
