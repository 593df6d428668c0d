// A match of Quickdraw that a test steps and shoots in by hand.
#pragma once

#include "game/titles/gallery/rules/booth_file.h"
#include "game/titles/gallery/rules/gallery.h"
#include "game/titles/gallery/rules/paths.h"

#include <QtGlobal>

namespace fracas::test {

inline ContentPack packOfText(std::string_view text)
{
    return {{{std::string(kTextLevelEntry), Bytes(text.begin(), text.end())}}};
}

inline gallery::Booth boothOfText(std::string_view text)
{
    Result<gallery::Booth> booth = gallery::loadBooth(packOfText(text));
    if (!booth)
        qFatal("line %d: %s", booth.error().line, booth.error().message.c_str());
    return std::move(*booth);
}

inline MatchSettings gallerySettings(int seats, std::initializer_list<const char*> assignments)
{
    MatchSettings settings = defaultSettings(Gallery::info());
    settings.seats = seats;
    for (const char* assignment : assignments) {
        if (!applySetting(Gallery::info(), settings, assignment))
            qFatal("there is no setting %s", assignment);
    }
    return settings;
}

struct ShootingRange {
    static constexpr Vec2i kEmptySky{1, 1};

    ShootingRange(gallery::Booth level, std::vector<Occupant> occupants,
                  std::initializer_list<const char*> settings = {}, Seed seed = 1)
        : booth(std::move(level)),
          contest(Gallery::start(booth, gallerySettings(static_cast<int>(occupants.size()), settings), seed))
    {
        frame.inputs.resize(occupants.size());
        for (Seat seat = 0; seat < contest.seats(); ++seat)
            frame.changes.push_back({seat, occupants[seat]});
        run(1);
    }

    void run(Tick ticks)
    {
        for (Tick i = 0; i < ticks; ++i) {
            Gallery::step(contest, booth, frame, events);
            frame.changes.clear();
        }
    }
    // False if it has not come true in five minutes.
    bool runUntil(const auto& isTrue)
    {
        for (Tick left = 300 * kTicksPerSecond; left > 0 && !isTrue(); --left)
            run(1);
        return isTrue();
    }
    bool runToEnd()
    {
        return runUntil([&] { return contest.finished(); });
    }
    // Until one that is new has been about for so long.
    gallery::Target awaitTarget(Tick age = 10)
    {
        const int before = contest.spawned;
        if (!runUntil([&] { return contest.spawned > before; }))
            qFatal("no target came");
        const gallery::Target target = contest.targets.back();
        run(age);
        return target;
    }

    Vec2i placeOf(const gallery::Target& target, Tick tick) const
    {
        return poseOf(booth, target, tick)->place;
    }
    // For the next step.
    void aim(Seat seat, const gallery::Target& target, Tick shown)
    {
        frame.inputs[seat].fire(placeOf(target, shown), shown);
    }
    void hit(Seat seat, const gallery::Target& target)
    {
        aim(seat, target, contest.tick);
        run(1);
    }
    void shootAt(Seat seat, Vec2i place)
    {
        frame.inputs[seat].fire(place, contest.tick);
        run(1);
    }
    void reload(Seat seat)
    {
        frame.inputs[seat].reload = true;
        run(1);
        frame.inputs[seat].reload = false;
    }

    const gallery::Tally& tally(Seat seat = 0) const { return contest.players[seat].tally; }
    int count(gallery::EventKind kind) const
    {
        return static_cast<int>(std::ranges::count(events, kind, gallery::kindOf));
    }
    gallery::Verdict lastVerdict() const
    {
        const auto shot =
            std::ranges::find(events.rbegin(), events.rend(), gallery::EventKind::Shot, gallery::kindOf);
        return static_cast<gallery::Verdict>(shot->value);
    }

    gallery::Booth booth;
    gallery::Contest contest;
    Frame<gallery::Input> frame;
    Events events;
};

} // namespace fracas::test
