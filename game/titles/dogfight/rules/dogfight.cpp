#include "game/titles/dogfight/rules/dogfight.h"

#include "game/engine/core/phrase.h"
#include "game/engine/core/rules_of.h"
#include "game/titles/dogfight/rules/formats.h"
#include "game/titles/dogfight/rules/step.h"

namespace fracas {
namespace {

using namespace dogfight;

enum Setting : std::uint8_t { ModeSetting, DifficultySetting, ScoreLimit, TimeLimit };
enum ModeChoice : std::uint8_t { AsLevelSays, CoOp, Skirmish };

// More people may join than there are ships; they take turns.
constexpr int kLeastCapacity = 16;
constexpr int kOverviewPixels = 96;
// No coordinate or speed of a state is beyond this, so that no product of a few of them overflows.
constexpr float kMostMagnitude = 1e6F;

bool within(Vec3 vector, Vec3 most)
{
    return glm::all(glm::lessThanEqual(glm::abs(vector), most));
}

bool shipFits(const Battle& battle, const Mission& mission, ShipId id)
{
    const Ship& ship = battle.ships[id];
    const ShipClass& shipClass = mission.classOf(id);
    const bool seated =
        ship.seat == kNoSeat || (ship.seat < battle.seats() && battle.players[ship.seat].ship == id);
    // A replay blends rotations without keeping their length.
    return seated && within(ship.position, Vec3(kMostMagnitude)) &&
           std::abs(glm::dot(ship.rotation, ship.rotation) - 1) < 0.1F &&
           within(ship.rates, shipClass.maxRates) && std::abs(ship.speed) <= shipClass.maxSpeed &&
           ship.hull >= 0 && ship.hull <= shipClass.maxHull && ship.power >= 0 &&
           ship.power <= shipClass.maxPower &&
           std::max({ship.target, ship.laser.victim, ship.collidedWith, ship.attacker, ship.mind.obstacle}) <
               mission.shipCount() &&
           ship.laser.burning >> shipClass.lasers.size() == 0 &&
           std::abs(ship.laser.length) <= kMostMagnitude &&
           ship.nextPort < std::max<int>(1, static_cast<int>(shipClass.cannon.size())) &&
           within(ship.mind.detour, Vec3(2));
}

bool playerFits(const Battle& battle, const Mission& mission, Seat seat)
{
    const Player& player = battle.players[seat];
    if (player.team >= mission.teams || !within(player.bot.mind.detour, Vec3(2)) ||
        std::max({player.ship, player.lastShip, player.bot.mind.obstacle}) >= mission.shipCount())
        return false;
    return player.ship == kNoShip ||
           (battle.ships[player.ship].seat == seat && battle.ships[player.ship].flying());
}

bool ballFits(const Ball& ball, const Mission& mission)
{
    return ball.owner < mission.shipCount() && ball.port < std::ssize(mission.classOf(ball.owner).cannon) &&
           within(ball.origin, Vec3(kMostMagnitude)) &&
           within(ball.velocity, Vec3(2 * mission.classOf(ball.owner).cannon[ball.port].speed));
}

void takeControls(Step& step, const Frame<Input>& frame)
{
    Battle& battle = step.battle;
    for (Seat seat = 0; seat < battle.seats(); ++seat) {
        Player& player = battle.players[seat];
        if (player.occupant == Occupant::Person)
            takeInput(step, seat, frame.inputs[seat]);
        else if (isBot(player.occupant))
            takeInput(step, seat, pilotSeat(battle, step.mission, seat, player.bot));
    }
    for (ShipId id = 0; id < step.mission.shipCount(); ++id) {
        if (Ship& ship = battle.ships[id]; ship.flying() && ship.seat == kNoSeat)
            step.helms[id] = pilotShip(battle, step.mission, id, step.mission.ships[id].responseTicks,
                                       ship.mind, battle.random);
    }
}

} // namespace

const GameInfo& Dogfight::info()
{
    static const GameInfo info{
        .id = "dogfight",
        .title = "Redemption",
        .tagline = "Lead a wing of starfighters through a holy war.",
        .rulesVersion = 1,
        .dimensions = 3,
        .maxHealth = 100,
        .levelKind = LevelKind::Text,
        .levelEnding = "txt",
        .levels = {{"picket", "Picket", 3},
                   {"ore-run", "Ore Run", 4},
                   {"long-knives", "Long Knives", 4},
                   {"old-ghosts", "Old Ghosts", 4},
                   {"shepherd", "Shepherd", 4},
                   {"vespers", "Vespers", 4},
                   {"swarm", "The Swarm", 4},
                   {"redemption", "Redemption", 4},
                   {"proving-ground", "Proving Ground", 8},
                   {"three-flags", "Three Flags", 6},
                   {"armada", "Armada", 8}},
        .settings =
            {{.key = "mode",
              .label = "Mode",
              .choices = {{"level", "As the level says"}, {"coop", "Co-op"}, {"skirmish", "Team skirmish"}}},
             {.key = "difficulty",
              .label = "Mission difficulty",
              .initial = 1,
              .choices = {{"easy", "Easy"}, {"normal", "Normal"}, {"hard", "Hard"}}},
             {"score_limit", "Skirmish score", 30, 0, 999, {}, "No limit"},
             {"time_limit", "Time limit", 0, 0, 7200, {}, "No limit", true}},
        .textFormats = {&textFormat(FileKind::Mission), &textFormat(FileKind::Ship),
                        &textFormat(FileKind::Laser), &textFormat(FileKind::Ball)},
        .partySettings = {"level=proving-ground", "mode=skirmish", "time_limit=180"}};
    return info;
}

Result<Dogfight::Level> Dogfight::load(const ContentPack& pack)
{
    const Bytes* text = pack.find(kTextLevelEntry);
    if (!text)
        return failure(Phrase::tr("the level is not a mission"));
    return loadMission(std::string(text->begin(), text->end()), pack);
}

int Dogfight::capacity(const Level& level)
{
    return std::clamp(static_cast<int>(level.boardingOrder.size()), kLeastCapacity, kMaxSeats);
}

// The part of space in which the ships start, from above, with each in its race's colour.
Overview Dogfight::overview(const Level& level)
{
    Vec3 low = level.ships.front().position;
    Vec3 high = low;
    for (const Berth& ship : level.ships) {
        low = glm::min(low, ship.position);
        high = glm::max(high, ship.position);
    }
    const float side = std::max({high.x - low.x, high.z - low.z, 400.0F}) * 1.4F;
    const Vec3 corner = (low + high - side) / 2.0F;
    Overview picture{kOverviewPixels, kOverviewPixels, {}, {{corner.x, corner.z}, side / kOverviewPixels, 2}};
    for (int pixel = 0; pixel < kOverviewPixels * kOverviewPixels; ++pixel)
        picture.argb.push_back(pixel % 12 == 6 || pixel / kOverviewPixels % 12 == 6 ? 0xff161a2b
                                                                                    : 0xff0d0f1a);
    for (const Berth& ship : level.ships) {
        const auto [red, green, blue] = level.races[ship.race].colour;
        const glm::ivec3 at((ship.position - corner) / picture.projection.unitsPerPixel);
        const int size = level.classes[ship.shipClass].large ? 4 : 2;
        for (int pixel = 0; pixel < size * size; ++pixel)
            picture
                .argb[(at.z + pixel / size - size / 2) * kOverviewPixels + at.x + pixel % size - size / 2] =
                0xff000000 | static_cast<std::uint32_t>(red << 16 | green << 8 | blue);
    }
    return picture;
}

Dogfight::State Dogfight::start(const Level& level, const MatchSettings& settings, Seed seed)
{
    const int choice = settings.values[ModeSetting];
    const bool skirmish = choice == AsLevelSays ? kModes[level.file.mode] == "skirmish" : choice == Skirmish;
    Battle battle{.mode = skirmish && level.teams > 1 ? Mode::Skirmish : Mode::Mission,
                  .difficulty = static_cast<Difficulty>(settings.values[DifficultySetting]),
                  .scoreLimit = settings.values[ScoreLimit],
                  .timeLimitSeconds = settings.values[TimeLimit],
                  .random = Random(seed),
                  .teamScores = std::vector<int>(level.teams),
                  .players = std::vector<Player>(settings.seats),
                  .wings = std::vector<WingCommand>(level.wings.size()),
                  .ships = std::vector<Ship>(level.ships.size())};
    for (ShipId id = 0; id < level.shipCount(); ++id) {
        launch(battle, level, id);
        if (level.wingOf(id).arrival > 0)
            battle.ships[id].status = Status::Waiting;
    }
    commandWings(battle, level);
    return battle;
}

bool Dogfight::fits(const State& state, const Level& level)
{
    if (state.players.empty() || state.ships.size() != level.ships.size() ||
        state.wings.size() != level.wings.size() || std::ssize(state.teamScores) != level.teams)
        return false;
    bool fit = true;
    for (ShipId id = 0; id < level.shipCount(); ++id)
        fit = fit && shipFits(state, level, id);
    for (Seat seat = 0; seat < state.seats(); ++seat)
        fit = fit && playerFits(state, level, seat);
    for (const WingCommand& wing : state.wings)
        fit = fit && std::max(wing.leader, wing.target) < level.shipCount();
    return fit && std::ranges::all_of(state.balls, [&](const Ball& ball) { return ballFits(ball, level); });
}

bool Dogfight::eventFits(const Event& event, const State& state, const Level& level)
{
    return std::min(event.seat, event.other) >= kNoSeat &&
           std::max(event.seat, event.other) < state.seats() && happeningOf(event, level).has_value();
}

void Dogfight::step(State& state, const Level& level, const Frame<Input>& frame, Events& events)
{
    if (state.tick == kLastTick)
        return;
    ++state.tick;
    Step step{state, level, events};
    for (const SeatChange& change : frame.changes)
        changeSeat(state, level, change);
    bringArrivals(step);
    boardShips(step);
    commandWings(state, level);
    takeControls(step, frame);
    flyShips(step);
    const Traffic traffic(state, level);
    flyBalls(step, traffic);
    fireWeapons(step, traffic);
    collideShips(step, traffic);
    destroyWrecks(step);
    judge(step);
}

Dogfight::Input Dogfight::think(const State& state, const Level& level, Seat seat, BotMemory& memory)
{
    return pilotSeat(state, level, seat, memory);
}

// In a mission the players are the first of two teams, and the one that wins has a score of 1.
Standings Dogfight::standings(const State& state)
{
    Standings standings{state.finished(), {}, state.teamScores};
    if (state.mode == Mode::Mission)
        standings.teamScores = {state.missionWon() ? 1 : 0, state.finished() && !state.missionWon() ? 1 : 0};
    for (const Player& player : state.players) {
        const ShipId ship = player.ship != kNoShip ? player.ship : player.lastShip;
        const Vec3 position = ship != kNoShip ? state.ships[ship].position : Vec3(0);
        standings.seats.push_back({.occupant = player.occupant,
                                   .team = player.team,
                                   .position = {position.x, position.y, position.z},
                                   .health = player.hullPercent,
                                   .score = player.score,
                                   .deaths = player.deaths});
    }
    return standings;
}

const Battle& dogfight::battleOf(const World& world)
{
    return WorldOf<Dogfight>::from(world).state();
}

const Mission& dogfight::missionOf(const World& world)
{
    return WorldOf<Dogfight>::from(world).level();
}

} // namespace fracas
