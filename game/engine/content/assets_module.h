// Reaches the decoders of the assets module, which the first call loads.
#pragma once

#include "game/engine/content/files.h"

namespace fracas {

// `path` is the file that was to be decoded, for the error.
Result<QFunctionPointer> resolveInAssetsModule(const char* function, const QString& path);

template <class Function>
Result<Function*> findDecoder(const char* function, const QString& path)
{
    return resolveInAssetsModule(function, path).map([](QFunctionPointer found) {
        return reinterpret_cast<Function*>(found);
    });
}

} // namespace fracas
