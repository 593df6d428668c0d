// The entry point of the assets module for models, which turns the files of one into plain triangles.
#pragma once

#include "game/engine/core/model_data.h"
#include "game/engine/core/result.h"

#include <functional>

namespace fracas {

// The only way in which the decoder reaches a file: by the name that the model gives it.
using ModelFiles = std::function<std::optional<Bytes>(const std::string& name)>;

struct DecodedModel {
    Result<ModelData> model; // the error has no file: the caller knows which it read
    std::vector<std::string> warnings;
};

} // namespace fracas

// The ending of `name` tells the format.
extern "C" void fracasDecodeModel(const char* name, const fracas::ModelFiles& files,
                                  fracas::DecodedModel& decoded);
