// Images, sounds, music and models that a text refers to, as the entries of a pack.
#pragma once

#include "game/engine/content/level_folder.h"
#include "game/engine/core/model_data.h"

namespace fracas {

// In lower case and without the dot, in the order in which they are tried.
QStringList endingsOf(AssetKind kind);

// The path of the file that a reference names, with or without its ending, or an empty one.
QString findMedia(AssetKind kind, const LevelFolder& folder, const QString& name);

// Reads and decodes one of the folder's files, so that nothing but such an asset is ever packed.
Result<Bytes> packMedia(AssetKind kind, const LevelFolder& folder, const QString& path,
                        std::vector<Error>& warnings);

// With the materials and textures that it names in the folder.
Result<ModelData> loadModel(const LevelFolder& folder, const QString& path, std::vector<Error>& warnings);

} // namespace fracas
