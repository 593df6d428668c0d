// The vocabulary of field lists. A type names its fields once, with their ranges:
//
//     struct Tank {
//         int armour = 0;
//         std::vector<int> trail;
//         static void fields(auto& self, auto& visit)
//         {
//             visit("armour", self.armour, Range{0, 10});
//             visit("trail", self.trail, AtMost{24}, Range{0, 4095});
//         }
//     };
//
// and field_codec.h saves, loads, checks, hashes and describes it from that list.
//
//     bool, float, a type with a field list, std::variant of such types    nothing more
//     integer                                    a Range, or nothing for all of the type's values
//     enum                                       upTo(its last value)
//     std::string, Bytes                         AtMost
//     std::vector                                AtMost, then what the element needs
//     std::array, std::optional                  what the element needs
//
// In a game's state, a ReplayHint may come before all that: visit("bots", self.bots, kUnseen, AtMost{64}).
#pragma once

#include <cstddef>
#include <cstdint>

namespace fracas {

struct Range {
    std::int64_t min = 0;
    std::int64_t max = 0;
};

// The range of an input field of which only the newest value matters, such as an aim. Every other input
// field is a key: each of its changes is given a tick of its own, even when it arrives late.
struct Axis : Range {};

struct AtMost {
    std::size_t count = 0;
};

// How a replay stores a field and all that is inside it. A state needs none, but they make its replays
// smaller and smoother.
struct ReplayHint {
    bool unseen = false;
    bool identity = false;
    int stepsPerUnit = 4096; // floats are rounded towards zero, to so many steps
};

// No view reads it, so a replay leaves it as it was at the start. Any state must still fit like that.
constexpr ReplayHint kUnseen{.unseen = true};
// It is one of the fields that tell an element from the others, in a list whose elements come and go.
constexpr ReplayHint kIdentity{.identity = true};

constexpr ReplayHint roundedTo(int stepsPerUnit)
{
    return {.stepsPerUnit = stepsPerUnit};
}

template <class Enum>
constexpr Range upTo(Enum last)
{
    return {0, static_cast<std::int64_t>(last)};
}

} // namespace fracas
