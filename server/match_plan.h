// From what a host asks for to a loaded level with settings that fit it.
#pragma once

#include "game/engine/core/rules.h"
#include "game/engine/netcode/room_info.h"

#include <QString>
#include <optional>

namespace fracas {

struct PackedLevel;

// Immutable, and shared between rooms and threads.
struct HostedLevel {
    const Rules* game = nullptr;
    LevelName name;
    int seats = 0; // how many it was made for
    std::shared_ptr<const Level> level;
    Bytes compressedPack;
};

// `idOrFile` is a built-in level or a file; empty for the game's default.
Result<std::shared_ptr<const HostedLevel>> hostLevel(const Rules& game, const QString& idOrFile);
Result<std::shared_ptr<const HostedLevel>> hostLevel(const Rules& game, const PackedLevel& packed);

struct MatchOptions {
    QString level;
    std::optional<int> seats; // by default what the level was made for
    std::optional<int> bots;  // by default none, or with `fillWithBots` one for every seat
    bool fillWithBots = false;
    Occupant skill = Occupant::NormalBot;
    std::optional<Seed> seed;              // by default a new one for every match
    std::optional<MatchSettings> settings; // its seats are ignored
};

struct MatchPlan {
    const Rules* game = nullptr;
    std::shared_ptr<const HostedLevel> level;
    MatchSettings settings;
    std::vector<Occupant> bots; // they make way for people, and come back when seats are free again
    std::optional<Seed> seed;
};

// The seats grow to hold the bots and `people`.
Result<MatchPlan> planMatch(const Rules& game, const MatchOptions& options, int people);
// With this level, and its game, in place of `options.level`.
Result<MatchPlan> planMatch(std::shared_ptr<const HostedLevel> level, const MatchOptions& options,
                            int people);

} // namespace fracas
