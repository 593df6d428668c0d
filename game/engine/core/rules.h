// The one interface through which the engine reaches any game's rules. A game does not implement it by hand:
// rules_of.h makes it from the game's plain functions.
#pragma once

#include "game/engine/core/content_pack.h"
#include "game/engine/core/field_codec.h"
#include "game/engine/core/game_info.h"
#include "game/engine/core/input_layout.h"
#include "game/engine/core/random.h"

#include <memory>

namespace fracas {

class FieldTour;
class World;

// A bot with a memory of its own, outside the state, that works a person's controls.
class Pilot {
public:
    virtual ~Pilot() = default;
    virtual InputBits think(const World& world, Seat seat) = 0;
};

// A state, with the level that it is played on.
class World {
public:
    virtual ~World() = default;

    virtual std::unique_ptr<World> clone() const = 0;
    // `other` must be a clone of this world, or the other way round.
    virtual void assign(const World& other) = 0;
    // The frame has an input for every seat, and its changes name seats that exist.
    virtual void step(const Frame<InputBits>& frame, Events& events) = 0;
    virtual Standings standings() const = 0;

    virtual Bytes save() const = 0;
    // Leaves the state as it was when the bytes are not a state for this level and number of seats.
    virtual Result<> load(ByteView bytes) = 0;
    virtual std::uint64_t hash() const = 0;
    virtual std::vector<FieldValue> describe() const = 0;

    // Lets a replay read or replace each field. A state that it has changed must not be used unless it fits.
    virtual void tour(FieldTour& tour) = 0;
    virtual bool fits() const = 0;
    // Whether an event that was not made by a step is safe to show with this state.
    virtual bool fits(const Event& event) const = 0;

    virtual std::unique_ptr<Pilot> makePilot() const = 0;
};

// How a Standing::position lies on a picture of its level.
struct Projection {
    std::array<float, 2> origin{}; // the position of the top left corner
    float unitsPerPixel = 1;
    int downAxis = 1; // the coordinate that runs down the picture; x runs across

    std::array<float, 2> pixelOf(const std::array<float, 3>& position) const
    {
        return {(position[0] - origin[0]) / unitsPerPixel, (position[downAxis] - origin[1]) / unitsPerPixel};
    }
};

// A level from above.
struct Overview {
    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> argb;
    Projection projection;
};

class Level {
public:
    virtual ~Level() = default;

    // The most seats that it has room for.
    virtual int capacity() const = 0;
    virtual Overview overview() const = 0;
    // All seats start empty; the first frame fills them. The settings must fit the game and the capacity.
    virtual std::unique_ptr<World> start(const MatchSettings& settings, Seed seed) const = 0;
};

class Rules {
public:
    virtual ~Rules() = default;

    virtual const GameInfo& info() const = 0;
    virtual const InputLayout& inputLayout() const = 0;
    // The error has no file: the caller knows where the pack came from.
    virtual Result<std::shared_ptr<const Level>> load(const ContentPack& pack) const = 0;
};

using GameTable = std::span<const Rules* const>;

inline const Rules* findGame(GameTable games, std::string_view id)
{
    const auto game = std::ranges::find_if(games, [&](const Rules* rules) { return rules->info().id == id; });
    return game == games.end() ? nullptr : *game;
}

} // namespace fracas
