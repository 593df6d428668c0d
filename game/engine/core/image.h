// Plain pixels.
#pragma once

#include "game/engine/core/content_pack.h"

namespace fracas {

struct Image {
    static constexpr int kMaxSide = 8192;

    int width = 0;
    int height = 0;
    Bytes rgba; // rows from the top, four bytes a pixel, alpha not premultiplied

    bool whole() const { return rgba.size() == std::size_t{4} * width * height; }

    static void fields(auto& self, auto& visit)
    {
        visit("width", self.width, Range{0, kMaxSide});
        visit("height", self.height, Range{0, kMaxSide});
        visit("rgba", self.rgba, AtMost{kMaxPackBytes});
    }
};

} // namespace fracas
