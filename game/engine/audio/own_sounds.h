// The effects and music that came with somebody's level. They are played in place of built-in ones of the
// same names.
#pragma once

#include <memory>

namespace fracas {

struct ContentPack;

// A pack of nothing else, which the audio thread shares. Null for none.
using OwnSounds = std::shared_ptr<const ContentPack>;

OwnSounds ownSoundsIn(const ContentPack& pack);

} // namespace fracas
