#include "game/titles/dogfight/rules/events.h"

#include "game/titles/dogfight/rules/battle.h"

#include <algorithm>

namespace fracas::dogfight {
namespace {

constexpr int kShipValues = kMaxShips + 1;
constexpr int kMostAmount = 65535;
constexpr float kStepsPerUnit = 16;

bool amountFits(const Happening& happening, const Mission& mission)
{
    switch (happening.kind) {
    case EventKind::BallFired:
        return happening.amount < std::ssize(mission.classOf(happening.ship).cannon);
    case EventKind::Ordered:
        return happening.amount <= static_cast<int>(Order::Break);
    case EventKind::Destroyed:
        return happening.amount <= static_cast<int>(Cause::Boundary);
    case EventKind::Ended:
        return happening.amount <= static_cast<int>(Ending::TimeUp);
    default:
        return true;
    }
}

} // namespace

Event eventOf(const Happening& happening)
{
    const int amount = std::clamp(happening.amount, 0, kMostAmount);
    const Vec3 steps = happening.position * kStepsPerUnit;
    return {.kind = static_cast<int>(happening.kind),
            .onlyConfirmed = happening.kind > EventKind::Ordered,
            .value = (amount * kShipValues + happening.other + 1) * kShipValues + happening.ship + 1,
            .position = {static_cast<int>(steps.x), static_cast<int>(steps.y), static_cast<int>(steps.z)}};
}

std::optional<Happening> happeningOf(const Event& event, const Mission& mission)
{
    if (event.kind < 0 || event.kind > static_cast<int>(EventKind::Ended) || event.value < 0)
        return std::nullopt;
    const Happening happening{static_cast<EventKind>(event.kind), event.value % kShipValues - 1,
                              event.value / kShipValues % kShipValues - 1,
                              event.value / kShipValues / kShipValues,
                              Vec3(event.position[0], event.position[1], event.position[2]) / kStepsPerUnit};
    const bool needsOther = happening.kind == EventKind::Targeted || happening.kind == EventKind::Ordered ||
                            happening.kind == EventKind::BallHit || happening.kind == EventKind::Collided;
    if (std::max(happening.ship, happening.other) >= mission.shipCount() ||
        (happening.ship == kNoShip && happening.kind != EventKind::Ended) ||
        (happening.other == kNoShip && needsOther) || !amountFits(happening, mission))
        return std::nullopt;
    return happening;
}

} // namespace fracas::dogfight
