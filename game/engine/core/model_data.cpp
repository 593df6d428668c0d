#include "game/engine/core/model_data.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace fracas {
namespace {

bool fits(const ModelData::Vertex& vertex)
{
    const auto within = [](const auto& numbers, float limit) {
        return std::ranges::all_of(numbers, [&](float number) { return std::abs(number) <= limit; });
    };
    return within(vertex.position, ModelData::kMaxCoordinate) && within(vertex.normal, 1.001F) &&
           within(vertex.uv, ModelData::kMaxCoordinate);
}

bool fits(const ModelData::Part& part, std::size_t textures)
{
    return part.indices.size() % 3 == 0 && (!part.texture || std::cmp_less(*part.texture, textures)) &&
           std::ranges::all_of(part.indices, [&](std::uint32_t i) { return i < part.vertices.size(); }) &&
           std::ranges::all_of(part.vertices, [](const ModelData::Vertex& vertex) { return fits(vertex); });
}

} // namespace

std::size_t ModelData::triangles() const
{
    std::size_t count = 0;
    for (const Part& part : parts)
        count += part.indices.size() / 3;
    return count;
}

bool ModelData::whole() const
{
    std::size_t vertices = 0;
    for (const Part& part : parts)
        vertices += part.vertices.size();
    return triangles() > 0 && triangles() <= kMaxTriangles && vertices <= kMaxVertices &&
           parts.size() <= kMaxParts && textures.size() <= kMaxTextures &&
           std::ranges::all_of(parts, [&](const Part& part) { return fits(part, textures.size()); }) &&
           std::ranges::all_of(textures,
                               [](const Image& image) { return image.whole() && !image.rgba.empty(); });
}

} // namespace fracas
