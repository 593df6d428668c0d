// A random generator that is part of a state: copyable, listed as a field, and the same on every machine.
#pragma once

#include <cstdint>
#include <pcg_random.hpp>

namespace fracas {

using Seed = std::uint64_t;

class Random : private pcg32_oneseq {
public:
    Random() = default;
    explicit Random(Seed value) : pcg32_oneseq(value) {}

    std::uint32_t next() { return (*this)(); }
    // From 0 to count - 1.
    int below(int count) { return static_cast<int>((*this)(static_cast<std::uint32_t>(count))); }
    // Both ends included.
    int between(int low, int high) { return low + below(high - low + 1); }
    bool percent(int chance) { return below(100) < chance; }
    // From 0 up to 1, which is excluded.
    float unit() { return static_cast<float>(next() >> 8) / 16777216.0F; }

    static void fields(auto& self, auto& visit) { visit("state", self.state_); }
};

} // namespace fracas
