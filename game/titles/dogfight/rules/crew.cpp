#include "game/titles/dogfight/rules/step.h"

#include <algorithm>
#include <utility>

namespace fracas::dogfight {
namespace {

// People are spread evenly first, and then everybody.
int emptiestTeam(const Battle& battle, const Mission& mission, Occupant joiner)
{
    std::array<std::pair<int, int>, kMaxRaces> sizes{};
    for (const Player& player : battle.players) {
        sizes[player.team].first += joiner == Occupant::Person && player.occupant == Occupant::Person ? 1 : 0;
        sizes[player.team].second += player.occupant != Occupant::Empty ? 1 : 0;
    }
    return static_cast<int>(std::min_element(sizes.begin(), sizes.begin() + mission.teams) - sizes.begin());
}

// The ship goes back to its own computer pilot.
void leaveShip(Battle& battle, Seat seat)
{
    if (const ShipId ship = std::exchange(battle.players[seat].ship, kNoShip); ship != kNoShip)
        battle.ships[ship].seat = kNoSeat;
}

void board(Step& step, Seat seat, ShipId id, ShipId from)
{
    Ship& ship = step.battle.ships[id];
    if (ship.seat != kNoSeat)
        leaveShip(step.battle, ship.seat);
    ship.seat = seat;
    ship.mind = {};
    step.battle.players[seat].ship = id;
    step.report({EventKind::Boarded, id, from, 0, ship.position});
}

bool isFree(const Step& step, Seat seat, ShipId id, bool evenFromBot)
{
    const Battle& battle = step.battle;
    const Ship& ship = battle.ships[id];
    const Berth& berth = step.mission.ships[id];
    return ship.flying() && berth.flyable && berth.team == battle.players[seat].team &&
           (ship.seat == kNoSeat || (evenFromBot && isBot(battle.players[ship.seat].occupant)));
}

// Those who have watched longest go first.
void boardWaiting(Step& step, bool people, bool evenFromBot)
{
    Battle& battle = step.battle;
    std::array<std::pair<Tick, Seat>, kMaxSeats> queue;
    auto end = queue.begin();
    for (Seat seat = 0; seat < battle.seats(); ++seat) {
        const Player& player = battle.players[seat];
        if (player.ship == kNoShip && player.boardsAt <= battle.tick &&
            (people ? player.occupant == Occupant::Person : isBot(player.occupant)))
            *end++ = {player.boardsAt, seat};
    }
    std::sort(queue.begin(), end);
    const std::vector<ShipId>& order = step.mission.boardingOrder;
    for (auto waiting = queue.begin(); waiting != end; ++waiting) {
        const Seat seat = waiting->second;
        const auto ship =
            std::ranges::find_if(order, [&](ShipId id) { return isFree(step, seat, id, evenFromBot); });
        if (ship != order.end())
            board(step, seat, *ship, kNoShip);
    }
}

// A bot whose ship is taken gets the one that was left.
void jump(Step& step, Seat seat)
{
    const std::vector<ShipId>& order = step.mission.boardingOrder;
    const ShipId from = step.battle.players[seat].ship;
    const auto place = static_cast<std::size_t>(std::ranges::find(order, from) - order.begin());
    for (std::size_t offset = 1; offset < order.size(); ++offset) {
        const ShipId id = order[(place + offset) % order.size()];
        if (!isFree(step, seat, id, true))
            continue;
        const Seat displaced = step.battle.ships[id].seat;
        leaveShip(step.battle, seat);
        board(step, seat, id, from);
        if (displaced != kNoSeat)
            board(step, displaced, from, id);
        return;
    }
}

void giveOrder(Step& step, ShipId id, Order order)
{
    Battle& battle = step.battle;
    WingCommand& command = battle.wings[step.mission.ships[id].wing];
    step.report({EventKind::Ordered, id, command.leader, static_cast<int>(order), battle.ships[id].position});
    if (command.leader != id)
        return;
    command.order = order;
    // Pilots without a target choose one at once, and by the new order.
    for (ShipId mate = step.mission.wingOf(id).first; mate < id; ++mate) {
        if (battle.ships[mate].seat == kNoSeat && order != Order::Attack)
            battle.ships[mate].target = kNoShip;
    }
}

void press(Step& step, Seat seat, Button button)
{
    const ShipId id = step.battle.players[seat].ship;
    if (button == Button::Jump)
        return jump(step, seat);
    if (button >= Button::OrderAttack)
        return giveOrder(
            step, id, static_cast<Order>(static_cast<int>(button) - static_cast<int>(Button::OrderAttack)));
    Ship& ship = step.battle.ships[id];
    ship.target = targetFor(button, step.battle, step.mission, id);
    if (ship.target != kNoShip)
        step.report({EventKind::Targeted, id, ship.target, 0, ship.position});
}

Helm helmOf(const Input& input)
{
    const auto sign = [&](Button plus, Button minus) { return int{input[plus]} - int{input[minus]}; };
    const Vec3 keys(sign(Button::PitchUp, Button::PitchDown), sign(Button::TurnRight, Button::TurnLeft),
                    sign(Button::RollRight, Button::RollLeft));
    const Vec3 stick(deflectionOf(input.stick[0]), deflectionOf(input.stick[1]),
                     deflectionOf(input.stick[2]));
    return {glm::clamp(keys + stick, -1.0F, 1.0F), sign(Button::Faster, Button::Slower), input[Button::Laser],
            input[Button::Ball]};
}

} // namespace

void changeSeat(Battle& battle, const Mission& mission, const SeatChange& change)
{
    Player& player = battle.players[change.seat];
    if (!change.handover || change.occupant == Occupant::Empty || player.occupant == Occupant::Empty) {
        leaveShip(battle, change.seat);
        player = {.boardsAt = battle.tick, .presses = player.presses, .shots = player.shots};
        if (battle.mode == Mode::Skirmish && change.occupant != Occupant::Empty)
            player.team = emptiestTeam(battle, mission, change.occupant);
    }
    player.occupant = change.occupant;
    player.bot = {Random(battle.random.next())};
}

void boardShips(Step& step)
{
    boardWaiting(step, true, false);
    boardWaiting(step, true, true);
    boardWaiting(step, false, false);
}

void takeInput(Step& step, Seat seat, const Input& input)
{
    Player& player = step.battle.players[seat];
    const int before = std::exchange(player.buttons, 0);
    for (int index = 0; index < std::ssize(input.buttons); ++index) {
        if (!input.buttons[index])
            continue;
        player.buttons |= 1 << index;
        const auto button = static_cast<Button>(index);
        if (button >= Button::NextRace && (before >> index & 1) == 0 && player.ship != kNoShip)
            press(step, seat, button);
    }
    if (player.ship != kNoShip)
        step.helms[player.ship] = helmOf(input);
}

} // namespace fracas::dogfight
