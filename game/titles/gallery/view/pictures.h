// The drawings of Quickdraw, in the stage's measures: for the match, its menus and its editor.
#pragma once

#include "game/titles/common/view/hud_pen.h"
#include "game/titles/gallery/rules/booth.h"

namespace fracas::gallery {

constexpr Box kWholeStage{0, 0, kStageWidth, kStageHeight};
inline constexpr Art kHole{"gallery/hole"};
inline constexpr Art kSight{"gallery/sight"}; // takes a paint

inline Point pointOf(Vec2i place)
{
    return {static_cast<float>(place.x), static_cast<float>(place.y)};
}

enum class Look : std::uint8_t { Flying, Hit, Falling };

// A drawing of the catalogue is made from its name alone: Drawing{"pond"}.
// It fills the stage, so it belongs in the scene's panel, where it is drawn once.
Sprite backdropSprite(const Drawing& drawing);
// The strip along the bottom, which goes over the targets.
Sprite foregroundSprite(const Drawing& drawing);
Sprite propSprite(const Prop& prop, double seconds);
// Those that stand still are cover, and go over the targets; the others go behind.
std::vector<Sprite> propSprites(const Booth& booth, bool cover, double seconds);
// It faces right, and flaps as the seconds go by.
Sprite targetSprite(const TargetKind& kind, Look look, double seconds, Point centre);
Sprite characterSprite(std::string_view name, Look look, double seconds, Point centre, int size);
// All of its scenery, and the first of its targets.
std::vector<Sprite> stillOf(const Booth& booth);

// Over whatever sticks out of the stage, in a view of another shape.
void drawBars(Canvas& canvas, Point viewSize);

} // namespace fracas::gallery
