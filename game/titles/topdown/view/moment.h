// What the parts of a top-down view share about the frame that is being made.
#pragma once

#include "game/engine/scene/game_view.h"
#include "game/engine/scene/scene.h"
#include "game/titles/common/view/hud_pen.h"
#include "game/titles/common/view/timing.h"
#include "game/titles/topdown/rules/battle.h"
#include "game/titles/topdown/rules/events.h"

#include <cmath>
#include <numbers>

namespace fracas::topdown {

constexpr float kTurn = 2 * std::numbers::pi_v<float>;

// A view measures in tiles and radians.
inline Point inTiles(Vec2i position)
{
    return {static_cast<float>(position.x) / kTile, static_cast<float>(position.y) / kTile};
}

inline float inRadians(Angle angle)
{
    return static_cast<float>(angle) * kTurn / kFullTurn;
}

inline Point placeOf(const Event& event)
{
    return inTiles({event.position[0], event.position[1]});
}

inline float angleOf(const Event& event)
{
    return inRadians(event.position[2]);
}

inline Vec2i cellUnder(Point place)
{
    return {static_cast<int>(std::floor(place.x)), static_cast<int>(std::floor(place.y))};
}

inline Point along(float angle, float length)
{
    return {std::cos(angle) * length, std::sin(angle) * length};
}

inline float lengthOf(Point vector)
{
    return std::hypot(vector.x, vector.y);
}

inline float angleOf(Point vector)
{
    return std::atan2(vector.y, vector.x);
}

// The shorter way round.
inline float turnFrom(float from, float to)
{
    return std::remainder(to - from, kTurn);
}

// A tank or a soldier as it is drawn.
struct Figure {
    Seat seat = 0;
    bool standing = false; // until its death is confirmed
    Point place;
    float facing = 0;
    Point moved; // since the previous frame
    float turned = 0;
    int health = 0;
    Tick shieldFor = 0;
    float seen = 1;    // 0 while trees hide it from this player
    float covered = 0; // 1 under trees
    // These fade from 1.
    float hurt = 0;
    float recoil = 0;
};

struct Moment {
    const Timeline& timeline;
    const ViewContext& context;
    Scene& scene;
    const Arena& arena;
    const Battle& confirmed; // for deaths, scores, flags and the end
    const Battle& own;
    const Battle& others;
    Stage stage;
    double clock = 0; // seconds for which the view has run, pauses apart
    Seat watched = kNoSeat;
    Point camera;
    std::span<const Figure> figures; // by seat

    float seconds() const { return context.elapsedSeconds; }
    bool isSeat(Seat seat) const { return seat >= 0 && seat < confirmed.seats(); }
    bool isOwn(Seat seat) const { return seat != kNoSeat && seat == context.seat; }
    const World& worldFor(Seat seat) const;
    const SeatLook& look(Seat seat) const { return context.looks[seat]; }
    Argb colourOf(Seat seat) const;
    Span nameOf(Seat seat) const { return playerName(look(seat).name, colourOf(seat)); }
    bool inView(Point place, float margin) const;
    // From -1 to 1 and back, so many times a second.
    float wave(float rate, float phase = 0) const;

    // Heard as from the camera.
    SoundCue cueAt(std::string name, Point place, float gain = 1) const;
    void play(std::string name, Point place, float gain = 1) const;
    void play(std::string name) const { scene.sound.cues.push_back({std::move(name)}); }
    void loop(int id, SoundCue cue) const;
};

} // namespace fracas::topdown
