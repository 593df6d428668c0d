#include "game/titles/topdown/view/moment.h"

namespace fracas::topdown {
namespace {

constexpr float kFaintest = 0.03F;

} // namespace

const World& Moment::worldFor(Seat seat) const
{
    return timeline.at(tickAfter(isOwn(seat) ? timeline.ownTime : timeline.othersTime));
}

Argb Moment::colourOf(Seat seat) const
{
    const int team = confirmed.teamOf(seat);
    return team == kNoTeam ? badgeColour(look(seat).badge) : palette::kTeams[team];
}

bool Moment::inView(Point place, float margin) const
{
    const Point half = inTiles(arena.physique.viewTiles * (kTile / 2));
    return std::abs(place.x - camera.x) < half.x + margin && std::abs(place.y - camera.y) < half.y + margin;
}

float Moment::wave(float rate, float phase) const
{
    return static_cast<float>(std::sin((clock * rate + phase) * kTurn));
}

SoundCue Moment::cueAt(std::string name, Point place, float gain) const
{
    // What is just beyond the screen's edge can still be heard coming.
    const auto earshot = static_cast<float>(arena.physique.viewTiles.x);
    const Point away = (place - camera) * (1 / earshot);
    const float nearness = std::clamp(1.1F - lengthOf(away), 0.0F, 1.0F);
    return {std::move(name), gain * nearness * nearness, std::clamp(away.x * 1.8F, -0.9F, 0.9F)};
}

void Moment::play(std::string name, Point place, float gain) const
{
    if (SoundCue cue = cueAt(std::move(name), place, gain); cue.gain > kFaintest)
        scene.sound.cues.push_back(std::move(cue));
}

void Moment::loop(int id, SoundCue cue) const
{
    if (cue.gain > kFaintest && !confirmed.finished)
        scene.sound.loops.push_back({id, std::move(cue)});
}

} // namespace fracas::topdown
