// What every part of the view needs to know about the frame that is being made.
#pragma once

#include "game/engine/scene/game_view.h"
#include "game/engine/scene/scene.h"
#include "game/titles/gallery/rules/contest.h"
#include "game/titles/gallery/view/pictures.h"

namespace fracas::gallery {

// The counter, which holds the HUD, covers the stage from here down.
constexpr float kCounterTop = 648;

struct Moment {
    const ViewContext& context;
    Scene& scene;
    const Booth& booth;
    const Contest& predicted; // for targets and guns
    const Contest& confirmed; // for scores and phases
    double time = 0;          // in ticks; at most one before the predicted state's
    double clock = 0;         // seconds, for decoration
    Stage stage;

    HudPen pen() const { return {scene.hud, stage}; }
    bool seated() const { return context.seat != kNoSeat && context.seat < predicted.seats(); }
    bool isOwn(Seat seat) const { return seat != kNoSeat && seat == context.seat; }
    const SeatLook& lookOf(Seat seat) const { return context.looks[seat]; }
    Argb colourOf(Seat seat) const { return badgeColour(lookOf(seat).badge); }

    // From the left or right, as the place is.
    void play(const std::string& name, Point place, float gain = 1, float pitch = 1) const
    {
        if (!name.empty())
            scene.sound.cues.push_back(
                {name, gain, std::clamp(1.4F * place.x / kStageWidth - 0.7F, -1.0F, 1.0F), pitch});
    }
};

} // namespace fracas::gallery
