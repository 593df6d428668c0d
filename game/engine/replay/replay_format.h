// What a replay file holds. Files that people keep depend on every field list here: a change needs a new
// kVersion and a reader for the old one, which is why the lists use no other module's limits.
//
//     file    "FRACASRP", the version in a byte, then blocks, each appended as soon as it is complete
//     block   a BlockHead; a label, which is a saved field list; a body, which is one too, compressed with
//     zstd
//
//     kind       label      body
//     Opening    Heading    the ContentPack    once, and first
//     Roster     Roster                        whenever it changes
//     Reel       ReelLabel  Reel               four seconds of the match, which play without the others
//     End                                      missing if the recording was cut short
#pragma once

#include "game/engine/replay/state_table.h"

namespace fracas::replay {

constexpr std::string_view kMagic = "FRACASRP";
constexpr std::uint8_t kVersion = 1;
constexpr Tick kReelTicks = 240;
constexpr std::size_t kMaxLabelBytes = std::size_t{2} << 20;
constexpr std::size_t kMaxReelBytes = std::size_t{64} << 20; // before compression

constexpr Range kTicks{0, (1 << 30) - 1};
// Whole bytes, which compress better.
constexpr Range kTickInReel{0, 255};
constexpr Range kSeats{-1, 254};
constexpr AtMost kText{255};

enum class BlockKind : std::uint8_t { Opening = 1, Roster, Reel, End };

struct BlockHead {
    static constexpr int kBytes = 11;

    BlockKind kind = BlockKind::End;
    std::uint32_t labelBytes = 0;
    std::uint32_t bodyBytes = 0;
    std::uint16_t labelCheck = 0; // CRC-16; zstd checks the body

    static void fields(auto& self, auto& visit)
    {
        visit("kind", self.kind, Range{0, 255});
        visit("labelBytes", self.labelBytes);
        visit("bodyBytes", self.bodyBytes);
        visit("labelCheck", self.labelCheck);
    }
};

struct Setting {
    std::string key;
    int value = 0;

    static void fields(auto& self, auto& visit)
    {
        visit("key", self.key, kText);
        visit("value", self.value);
    }
};

struct Heading {
    std::string game;
    int rulesVersion = 0;
    std::string level; // its title
    PackHash packHash{};
    std::int64_t startedAt = 0; // in seconds since 1970
    int seats = 0;
    Seat seat = kNoSeat; // of whoever recorded it
    std::vector<Setting> settings;
    Layout layout;

    static void fields(auto& self, auto& visit)
    {
        visit("game", self.game, kText);
        visit("rulesVersion", self.rulesVersion);
        visit("level", self.level, kText);
        visit("packHash", self.packHash);
        visit("startedAt", self.startedAt, Range{0, (std::int64_t{1} << 36) - 1});
        visit("seats", self.seats, Range{1, 256});
        visit("seat", self.seat, kSeats);
        visit("settings", self.settings, AtMost{255});
        visit("layout", self.layout, AtMost{kMaxTables});
    }
};

struct Player {
    Seat seat = 0;
    std::string name;
    int badge = 0;
    int model = 0;
    bool bot = false;

    bool operator==(const Player&) const = default;
    static void fields(auto& self, auto& visit)
    {
        visit("seat", self.seat, Range{0, 255});
        visit("name", self.name, kText);
        visit("badge", self.badge, Range{0, 63});
        visit("model", self.model, Range{0, 255});
        visit("bot", self.bot);
    }
};

struct Roster {
    Tick tick = 0;
    std::vector<Player> players;

    static void fields(auto& self, auto& visit)
    {
        visit("tick", self.tick, kTicks);
        visit("players", self.players, AtMost{255});
    }
};

// A moment at which somebody scored, or died, or both: a kill.
struct Mark {
    Tick tick = 0;
    Seat scorer = kNoSeat;
    Seat victim = kNoSeat;

    Seat chief() const { return scorer == kNoSeat ? victim : scorer; }
    // Every one concerns a spectator.
    bool concerns(Seat seat) const { return seat == kNoSeat || seat == scorer || seat == victim; }

    static void fields(auto& self, auto& visit)
    {
        visit("tick", self.tick, kTicks);
        visit("scorer", self.scorer, kSeats);
        visit("victim", self.victim, kSeats);
    }
};

struct ReelLabel {
    Tick first = 0; // the tick of its first state, which is the last of the reel before
    Tick ticks = 0;
    std::vector<Mark> marks;

    static void fields(auto& self, auto& visit)
    {
        visit("first", self.first, kTicks);
        visit("ticks", self.ticks, Range{1, kReelTicks});
        visit("marks", self.marks, AtMost{65535});
    }
};

// In a reel, ticks count from its first.
struct TimedEvent {
    Tick tick = 0;
    Event event;

    bool operator==(const TimedEvent&) const = default;
    static void fields(auto& self, auto& visit)
    {
        visit("tick", self.tick, kTickInReel);
        visit("kind", self.event.kind, Range{0, 32767});
        visit("onlyConfirmed", self.event.onlyConfirmed);
        visit("seat", self.event.seat);
        visit("other", self.event.other);
        visit("value", self.event.value);
        visit("serial", self.event.serial);
        visit("position", self.event.position);
    }
};

struct TimedChange {
    Tick tick = 0;
    SeatChange change;

    static void fields(auto& self, auto& visit)
    {
        visit("tick", self.tick, kTickInReel);
        visit("seat", self.change.seat, Range{0, 255});
        visit("occupant", self.change.occupant, Range{0, 127});
        visit("handover", self.change.handover);
    }
};

struct TimedInput {
    Tick tick = 0;
    Seat seat = 0;
    InputBits flipped = 0; // the bits that changed; a reel begins with none set

    static void fields(auto& self, auto& visit)
    {
        visit("tick", self.tick, kTickInReel);
        visit("seat", self.seat, Range{0, 255});
        visit("flipped", self.flipped);
    }
};

struct Reel {
    // What is played:
    Bytes states; // see state_stream.h
    std::vector<TimedEvent> events;
    // What the same rules can check that with:
    Bytes start; // the exact state, unless the reel goes on from the one before
    std::vector<TimedChange> changes;
    std::vector<TimedInput> inputs;
    std::uint64_t hash = 0; // of the exact state at the end

    static void fields(auto& self, auto& visit)
    {
        constexpr AtMost entries{(1 << 20) - 1};
        visit("states", self.states, AtMost{kMaxReelBytes});
        visit("start", self.start, AtMost{kMaxReelBytes});
        visit("events", self.events, entries);
        visit("changes", self.changes, entries);
        visit("inputs", self.inputs, entries);
        visit("hash", self.hash);
    }
};

} // namespace fracas::replay
