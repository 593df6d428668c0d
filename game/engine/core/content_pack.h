// A level with everything that it needs, decoded to plain data: what a host sends and the rules load.
#pragma once

#include "game/engine/core/bits.h"
#include "game/engine/core/fields.h"

#include <array>
#include <string>
#include <string_view>

namespace fracas {

// Before compression.
constexpr std::size_t kMaxPackBytes = std::size_t{64} << 20;

// SHA-256 of a pack's saved fields.
using PackHash = std::array<std::uint8_t, 32>;

struct PackEntry {
    std::string name; // a label, never a path
    Bytes data;

    static void fields(auto& self, auto& visit)
    {
        visit("name", self.name, AtMost{255});
        visit("data", self.data, AtMost{kMaxPackBytes});
    }
};

struct ContentPack {
    std::vector<PackEntry> entries;

    const Bytes* find(std::string_view name) const
    {
        const auto entry = std::ranges::find(entries, name, &PackEntry::name);
        return entry == entries.end() ? nullptr : &entry->data;
    }

    static void fields(auto& self, auto& visit) { visit("entries", self.entries, AtMost{4096}); }
};

} // namespace fracas
