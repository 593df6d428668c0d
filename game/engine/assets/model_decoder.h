// The entry point of the assets module for models, which turns the files of one into plain triangles.
#pragma once

#include "game/engine/core/model_data.h"

#include <functional>

namespace fracas {

// The only way in which the decoder reaches a file: by the name that the model gives it.
using ModelFiles = std::function<std::optional<Bytes>(const std::string& name)>;

// The problems name no file: the caller knows which it read.
struct DecodedModel {
    static constexpr std::size_t kMaxMessageBytes = 400;

    std::optional<ModelData> model;
    std::string error; // if there is no model
    std::vector<std::string> warnings;

    static void fields(auto& self, auto& visit)
    {
        visit("model", self.model);
        visit("error", self.error, AtMost{kMaxMessageBytes});
        visit("warnings", self.warnings, AtMost{ModelData::kMaxParts + 1}, AtMost{kMaxMessageBytes});
    }
};

} // namespace fracas

// The ending of `name` tells the format.
extern "C" void fracasDecodeModel(const char* name, const fracas::ModelFiles& files,
                                  fracas::DecodedModel& decoded);
