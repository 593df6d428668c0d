#include "game/titles/topdown/view/figures.h"

namespace fracas::topdown {
namespace {

constexpr float kCorrectionSeconds = 0.07F;
// Sliding further than this would look worse than a jump.
constexpr float kLongestCorrection = 3;

void fade(float& value, float towards, float step)
{
    value += std::clamp(towards - value, -step, step);
}

} // namespace

Figures::Pose Figures::poseAt(const Timeline& timeline, Seat seat, double time) const
{
    const Tick tick = tickAfter(time);
    const Player& after = m_battleOf(timeline.at(tick)).players[seat];
    const Player& before = m_battleOf(timeline.at(tick - 1)).players[seat];
    const float back = before.life == after.life ? static_cast<float>(tick - time) : 0;
    return {inTiles(after.position) + inTiles(before.position - after.position) * back,
            inRadians(after.facing) + inRadians(turnBetween(after.facing, before.facing)) * back, after.life};
}

void Figures::move(Figure& figure, Track& track, const Moment& moment) const
{
    const Timeline& timeline = moment.timeline;
    const double time = moment.isOwn(figure.seat) ? timeline.ownTime : timeline.othersTime;
    const Pose pose = poseAt(timeline, figure.seat, time);
    const Pose revised = poseAt(timeline, figure.seat, track.time);
    const bool sameLife = pose.life == track.pose.life;
    Pose& error = track.error;
    if (track.time >= timeline.first && revised.life == track.pose.life) {
        error.place = error.place + track.pose.place - revised.place;
        error.facing += turnFrom(revised.facing, track.pose.facing);
    }
    const bool glides = sameLife && lengthOf(error.place) < kLongestCorrection;
    const float kept = glides ? 1 - easing(moment.seconds(), kCorrectionSeconds) : 0;
    error = {error.place * kept, error.facing * kept};
    track.time = time;
    track.pose = pose;

    const Point place = pose.place + error.place;
    const float facing = pose.facing + error.facing;
    figure.moved = glides ? place - figure.place : Point{};
    figure.turned = glides ? turnFrom(figure.facing, facing) : 0;
    figure.place = place;
    figure.facing = facing;
}

void Figures::update(const Moment& moment)
{
    const bool first = m_figures.empty();
    m_figures.resize(moment.confirmed.players.size());
    m_tracks.resize(m_figures.size());
    for (Seat seat = 0; seat < moment.confirmed.seats(); ++seat) {
        Figure& figure = m_figures[seat];
        figure.seat = seat;
        move(figure, m_tracks[seat], moment);

        const Battle& battle = moment.isOwn(seat) ? moment.own : moment.others;
        const Player& shown = battle.players[seat];
        const Player& certain = moment.confirmed.players[seat];
        figure.standing = shown.alive() || (certain.alive() && certain.life == shown.life);
        figure.health = figure.standing ? std::max(1, shown.health) : 0;
        figure.shieldFor = shown.shieldFor;

        const float step = first ? 1 : moment.seconds() * 6;
        const bool underTrees = moment.arena.grid.at(cellUnder(figure.place)) == Terrain::Trees;
        fade(figure.seen, isHidden(battle, moment.arena, seat, moment.context.seat) ? 0 : 1, step);
        fade(figure.covered, underTrees ? 1 : 0, step);
        fade(figure.hurt, 0, step);
        fade(figure.recoil, 0, step * 0.7F);
    }
}

} // namespace fracas::topdown
