// A ship's shape as a list of parts, and the text that it is kept in. The axes are the ship's own: +z
// forward, +y up and +x to the pilot's left. docs/dogfight-hulls.md describes the text.
#pragma once

#include "game/engine/core/result.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace fracas::dogfight {

using Triple = std::array<float, 3>;

// Each is a skin over its sections. They follow each other along z, but for those of a wing (x) and a fin
// (y).
enum class PartKind : std::uint8_t {
    Body,
    Wing,
    Fin,
    Pod,
    Box,
    Ring,   // its last section joins its first, which leaves a hole in the middle
    Engine, // dark, but for its first section, which glows in the part's colour
};

// As the text has them, in the order of PartKind.
constexpr std::array<std::string_view, 7> kPartKindNames{"body", "wing", "fin",   "pod",
                                                         "box",  "ring", "engine"};

// A cut through a part. The width of a wing or a fin runs along z, and its height is its thickness.
struct HullSection {
    float along = 0;
    float width = 1;
    float height = 1;
    float shift = 0;                     // of its middle, in the direction of its width
    float lift = 0;                      // and in that of its height
    std::optional<std::uint32_t> colour; // of the skin up to the next section, if it is not the part's

    bool operator==(const HullSection&) const = default;
};

struct HullPart {
    static constexpr int kMinSides = 3;
    static constexpr int kMaxSides = 32;
    static constexpr int kMaxCopies = 32;
    static constexpr std::size_t kMaxSections = 32;
    static constexpr float kMaxNumber = 10000; // either way, for every length and angle

    PartKind kind = PartKind::Body;
    std::string name;                  // only for people
    std::uint32_t colour = 0xffb8bcc8; // opaque ARGB
    bool glows = false;
    bool smooth = false;
    int sides = 8;
    std::vector<HullSection> sections; // two or more

    // What is done to it, in this order.
    Triple scale{1, 1, 1};
    Triple rotation{}; // degrees about x, then y, then z
    Triple position{};
    int copies = 1;
    Triple step{};         // each copy lies this much further on
    float spin = 0;        // and is turned this many more degrees about the ship's z
    bool mirrored = false; // it is on the other side of x = 0 as well

    bool operator==(const HullPart&) const = default;
};

struct Hull {
    static constexpr std::size_t kMaxParts = 200;

    std::vector<HullPart> parts;

    bool operator==(const Hull&) const = default;
};

// With the sections that the kind has unless others are given, about one unit in size.
HullPart newPart(PartKind kind);

// What it accepts keeps to the limits of a ModelData, though it may have no parts. The error has no file.
Result<Hull> readHull(std::string_view text);
// Leaves out what is as in a new part. Reading it gives the same hull, if no name holds "//" or a line's end.
std::string writeHull(const Hull& hull);

} // namespace fracas::dogfight
