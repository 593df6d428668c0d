// Draws a Space: its models, rods and sparks, and the halo round them.
#pragma once

#include "game/engine/core/result.h"
#include "game/engine/render/surface.h"

#include <memory>

namespace fracas {

class Copier;
struct Space;

class SpacePainter {
public:
    static Result<std::unique_ptr<SpacePainter>> create(Gl& gl, Copier& copier);
    ~SpacePainter();

    // Covers `window` of a framebuffer, which needs no depth of its own.
    void draw(const Space& space, QRect window, unsigned framebuffer, QSize framebufferSize);
    // Frees what this frame has not used.
    void endFrame();

private:
    struct Parts;

    explicit SpacePainter(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> m_parts;
};

} // namespace fracas
