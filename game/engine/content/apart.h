// Runs a decoder that a damaged file can crash, stall or bloat in a process of its own.
#pragma once

#include "game/engine/core/bits.h"

#include <functional>
#include <optional>

namespace fracas {

constexpr int kApartSeconds = 10;                         // of processor time
constexpr std::size_t kApartBytes = std::size_t{1} << 30; // of further memory

// Waits for it. None if it did not finish within the limits. `work` runs in a fork, which has no other
// thread, so it must take no lock that another may hold.
std::optional<Bytes> runApart(const std::function<Bytes()>& work);

} // namespace fracas
