// A model file as plain triangles, at the file's own size and place. The axes are right-handed, and the
// file's +y and +z are kept.
#pragma once

#include "game/engine/core/image.h"

#include <optional>

namespace fracas {

struct ModelData {
    // In the whole model.
    static constexpr int kMaxTriangles = 100'000;
    static constexpr int kMaxVertices = 3 * kMaxTriangles;
    static constexpr int kMaxParts = 256;
    static constexpr int kMaxTextures = 16;
    static constexpr float kMaxCoordinate = 1e6F;

    struct Vertex {
        std::array<float, 3> position{};
        std::array<float, 3> normal{}; // of length 1
        std::array<float, 2> uv{};     // 0, 0 is the texture's top left corner, and it repeats

        static void fields(auto& self, auto& visit)
        {
            visit("position", self.position);
            visit("normal", self.normal);
            visit("uv", self.uv);
        }
    };

    // The triangles of one material.
    struct Part {
        std::vector<Vertex> vertices;
        std::vector<std::uint32_t> indices;  // three a triangle, anticlockwise as seen from outside
        std::uint32_t colour = 0xffffffff;   // ARGB; each channel is the file's number times 255
        std::uint32_t emissive = 0xff000000; // the light that it gives itself
        std::optional<int> texture;          // an index into `textures`; it multiplies the colour

        static void fields(auto& self, auto& visit)
        {
            visit("vertices", self.vertices, AtMost{kMaxVertices});
            visit("indices", self.indices, AtMost{kMaxVertices}, Range{0, kMaxVertices - 1});
            visit("colour", self.colour);
            visit("emissive", self.emissive);
            visit("texture", self.texture, Range{0, kMaxTextures - 1});
        }
    };

    std::vector<Part> parts;
    std::vector<Image> textures;

    std::size_t triangles() const;
    // Whether it has a triangle, keeps to the limits, and every index leads somewhere: whether it is safe to
    // draw. It may still be flat along any axis.
    bool whole() const;

    static void fields(auto& self, auto& visit)
    {
        visit("parts", self.parts, AtMost{kMaxParts});
        visit("textures", self.textures, AtMost{kMaxTextures});
    }
};

} // namespace fracas
