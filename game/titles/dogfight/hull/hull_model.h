// From a hull's parts to triangles, and from those to a model file.
#pragma once

#include "game/engine/core/model_data.h"
#include "game/titles/dogfight/hull/hull.h"

#include <span>

namespace fracas::dogfight {

// At the hull's own size and place, with a part for each colour. It has no triangles if the hull has no skin.
ModelData hullModel(const Hull& hull);
// Fewer are made where sections have no size.
std::size_t mostTriangles(const HullPart& part);

// The bytes of a binary glTF file, whose ending is .glb. The model has triangles, and `pngs` a PNG file for
// each of its textures.
std::string glbOf(const ModelData& model, std::span<const std::string> pngs = {});

// The fewest digits that read back as the same number, whatever the locale.
std::string decimal(float number);

} // namespace fracas::dogfight
