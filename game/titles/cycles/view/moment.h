// What the parts of the view share about the frame that is being made.
#pragma once

#include "game/engine/scene/game_view.h"
#include "game/engine/scene/scene.h"
#include "game/titles/common/view/hud_pen.h"
#include "game/titles/common/view/timing.h"
#include "game/titles/cycles/view/track.h"

namespace fracas::cycles {

// In the order of ViewInfo::actions. The first four are those of kTurns.
enum class Action : std::uint8_t {
    Up,
    Down,
    Left,
    Right,
    Camera,
    Forward,
    Back,
    RollLeft,
    RollRight,
    SlideLeft,
    SlideRight,
    Rise,
    Sink,
};

enum class Viewpoint : std::uint8_t { Cockpit, Chase, Orbit, Free };

// What lies ahead of the player's rider, once it has made the turn that it plans.
struct Outlook {
    int freeCells = 0; // beyond the one in which it can next turn
    Vec3i block;       // the first cell that is not free
    float danger = 0;  // grows to 1 as the last chance to turn nears
    std::array<bool, kTurns.size()> free{};

    Argb colour() const
    {
        return danger < 0.5F ? mixed(0xff8fe6ff, palette::kAmber, 4 * danger)
                             : mixed(palette::kAmber, palette::kBad, 4 * danger - 2);
    }
};

struct Moment {
    const Timeline& timeline;
    const ViewContext& context;
    Scene& scene;
    const Arena& arena;
    const Race& race;              // as confirmed
    std::span<const Track> tracks; // by seat
    Stage stage;
    double clock = 0;               // seconds for which the view has run, pauses apart
    const Track* own = nullptr;     // while the player rides
    std::optional<Outlook> outlook; // likewise
    Viewpoint viewpoint = Viewpoint::Orbit;
    Camera camera;

    float seconds() const { return context.elapsedSeconds; }
    float stepSeconds() const { return static_cast<float>(race.terms.stepTicks) / kTicksPerSecond; }
    bool isSeat(Seat seat) const { return seat >= 0 && seat < race.seats(); }
    bool isOwn(Seat seat) const { return seat != kNoSeat && seat == context.seat; }
    Argb colourOf(Seat seat) const { return badgeColour(context.looks[seat].badge); }
    Span nameOf(Seat seat) const { return playerName(context.looks[seat].name, colourOf(seat)); }
    Vec3 centre() const { return vectorOf(arena.size) * 0.5F; }
};

} // namespace fracas::cycles
