// Reads a level's text. docs/gallery.md describes the format.
#pragma once

#include "game/engine/core/text_format.h"
#include "game/titles/gallery/rules/booth.h"

namespace fracas::gallery {

constexpr int kBoothFormat = 1;

// What a file may say. Times are in seconds.
namespace limit {
constexpr Range kQuota{1, 9999};
constexpr Range kShots{0, 9999};
constexpr Range kMagazine{1, kMaxMagazine};
constexpr Range kX{-200, kStageWidth + 200};
constexpr Range kY{0, kStageHeight + 200};
constexpr Range kWidth{16, kStageWidth};
constexpr Range kFrames{1, 16};
constexpr Range kSize{48, 240};
constexpr Range kPoints{0, 10'000};
constexpr Range kCount{1, 200};
constexpr Range kTogether{1, 6};
constexpr Range kSpeed{40, 250};
constexpr double kLatestStart = 600;
constexpr double kLeastEvery = 0.2;
constexpr double kMostEvery = 30;
} // namespace limit

struct BoothReading {
    Booth booth; // as much as could be read; it can be played only if there are no errors
    TextReport report;
};

BoothReading readBooth(std::string_view text);
std::vector<Drawing*> drawingsOf(Booth& booth);
// With the pixels of its own pictures. The error is the first, with its line.
Result<Booth> loadBooth(const ContentPack& pack);
const TextFormat& boothFormat();

} // namespace fracas::gallery
