// What the top-down games report for a view to show and play.
#pragma once

#include "game/engine/core/int_math.h"
#include "game/engine/core/match.h"

namespace fracas::topdown {

// An Event's position is x and y in kTile units, then the Angle of the shot or player concerned.
enum class EventKind : std::uint8_t {
    // `seat` is the shooter and `value` the Shot::weapon.
    Fired,
    HitWall,   // or cover, or brick
    HitGround, // at the end of its range
    Splashed,  // the same, over water
    Exploded,  // a grenade or a missile, whatever it met
    // `seat` is the shooter and `other` the target.
    Hit, // `value` is the damage
    HitShield,
    BrickBroken, // at the cell's centre
    // `seat` is the player concerned.
    Burned,
    Spawned,        // with a shield, unless the countdown is still running
    WeaponSwitched, // `value` is the weapon
    ClickedEmpty,   // `value` is the weapon that was asked for
    // `seat` is nobody.
    Countdown,   // `value` is 3, 2, 1, then 0 for "go"
    TimeWarning, // `value` is the seconds left: 60, 30, then 10 to 1
    // From here on they are onlyConfirmed.
    Died, // `seat` is the victim and `other` whoever scores, or nobody
    // `seat` is the carrier, or nobody for a flag that goes home by itself; `value` is the flag's team.
    FlagTaken,
    FlagDropped,
    FlagReturned,
    FlagCaptured,
    // `value` is the infantry::DropKind.
    DropAppeared,
    PickedUp,
    Finished,
};

constexpr EventKind kindOf(const Event& event)
{
    return static_cast<EventKind>(event.kind);
}

struct EventDetail {
    Vec2i position;
    Angle angle = 0;
    int value = 0;
    Seat other = kNoSeat;
};

inline void report(Events& events, EventKind kind, Seat seat, int serial, const EventDetail& detail = {})
{
    events.push_back({static_cast<int>(kind),
                      seat,
                      serial,
                      kind >= EventKind::Died,
                      detail.other,
                      detail.value,
                      {detail.position.x, detail.position.y, detail.angle}});
}

} // namespace fracas::topdown
