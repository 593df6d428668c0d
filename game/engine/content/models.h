// Model files as plain triangles. Assimp is in the assets module, which the first file that is read loads.
#pragma once

#include "game/engine/core/model_data.h"
#include "game/engine/core/result.h"

class QString;

namespace fracas {

// .x, OBJ, glTF or GLB.
bool hasModelEnding(const QString& path);

// A file on the disk or among the resources. Its materials and textures must lie in its folder or below.
// A texture that is missing or broken is left out, with a warning.
Result<ModelData> loadModel(const QString& path, std::vector<Error>* warnings = nullptr);

// By a reference's name, such as "models/X": the pack's model, or else the game's built-in one. It never
// touches the disk, so the pack and the name may come from a host.
std::optional<ModelData> findModel(const ContentPack& pack, std::string_view game, std::string_view name);

} // namespace fracas
