#include "game/titles/dogfight/rules/keys.h"

namespace fracas::dogfight {
namespace {

constexpr double kFurthest = 50'000;
constexpr double kLongest = 2000;
constexpr double kMostPoints = 1'000'000;
constexpr double kLongestMs = 600'000;
constexpr double kMostTextBytes = 4000;
constexpr double kMostRate = 720;
constexpr double kMostGain = 10'000;

} // namespace

Keys<MissionFile> missionKeys()
{
    using R = MissionFile;
    static constexpr Key<R> keys[]{
        {"title", "Title", "", &R::title, 0, kMaxNameBytes},
        {"briefing", "Briefing", "", &R::briefing, 0, kMostTextBytes, {}, true},
        {"debriefing", "After a win", "", &R::debriefing, 0, kMostTextBytes, {}, true},
        {"campaign", "Campaign", "", &R::campaign, 0, kMaxNameBytes},
        {"campaign_order", "Order in the campaign", "", &R::campaignOrder, 0, 999},
        {"music", "Music", "", &R::music, 0, kMaxNameBytes},
        {"backdrop", "Backdrop", "", &R::backdrop, 0, 0, kBackdrops},
        {"mode", "Played as", "", &R::mode, 0, 0, kModes},
        {"boundary", "Boundary, from the origin", "units", &R::boundary, 200, kFurthest},
    };
    return keys;
}

Keys<RaceRecord> raceKeys()
{
    using R = RaceRecord;
    static constexpr Key<R> keys[]{
        {"race_radar_color_red", "Red", "", &R::red, 0, 255},
        {"race_radar_color_green", "Green", "", &R::green, 0, 255},
        {"race_radar_color_blue", "Blue", "", &R::blue, 0, 255},
        {"race_team", "Team", "", &R::team, 0, 9},
    };
    return keys;
}

Keys<WingRecord> wingKeys()
{
    static constexpr Key<WingRecord> keys[]{
        {"wing_arrival_time", "Arrives after", "s", &WingRecord::arrivalSeconds, 0, 3600},
    };
    return keys;
}

Keys<ShipRecord> missionShipKeys()
{
    using R = ShipRecord;
    static constexpr Key<R> keys[]{
        {"ship_class", "Class", "", &R::shipClass, 0, kMaxNameBytes},
        {"ship_name", "Name", "", &R::name, 0, kMaxNameBytes},
        {"ship_response_time", "Response time", "x 4 ms", &R::responseTime, 0, 10'000},
        {"ship_position_x", "Position x", "units", &R::x, -kFurthest, kFurthest},
        {"ship_position_y", "Position y", "units", &R::y, -kFurthest, kFurthest},
        {"ship_position_z", "Position z", "units", &R::z, -kFurthest, kFurthest},
        {"ship_vital", "Must survive", "", &R::vital, 0, 0, kNoOrYes},
    };
    return keys;
}

Keys<ShipFile> shipKeys()
{
    using R = ShipFile;
    static constexpr Key<R> keys[]{
        {"description", "Description", "", &R::description, 0, kMostTextBytes, {}, true},
        {"max_hull_hp", "Hull", "points", &R::maxHull, 1, kMostPoints},
        {"hull_regen_rate", "Hull regeneration", "points/s", &R::hullRegen, 0, kMostPoints},
        {"max_power", "Power", "points", &R::maxPower, 1, kMostPoints},
        {"power_regen_rate", "Power regeneration", "points/s", &R::powerRegen, 0, kMostPoints},
        {"size", "Size", "", &R::size, 0, 0, kSizes},
        {"length", "Length", "units", &R::length, 0.01, kLongest},
        {"width", "Width (0 is automatic)", "units", &R::width, 0, kLongest},
        {"max_pitch_rate", "Pitch rate", "°/s", &R::maxPitchRate, 0, kMostRate},
        {"max_turn_rate", "Turn rate", "°/s", &R::maxTurnRate, 0, kMostRate},
        {"max_roll_rate", "Roll rate", "°/s", &R::maxRollRate, 0, kMostRate},
        {"pitch_increase_rate", "Pitch builds by", "°/s²", &R::pitchIncrease, 0, kMostGain},
        {"turn_increase_rate", "Turn builds by", "°/s²", &R::turnIncrease, 0, kMostGain},
        {"roll_increase_rate", "Roll builds by", "°/s²", &R::rollIncrease, 0, kMostGain},
        {"pitch_decrease_rate", "Pitch decays by", "°/s²", &R::pitchDecrease, 0, kMostGain},
        {"turn_decrease_rate", "Turn decays by", "°/s²", &R::turnDecrease, 0, kMostGain},
        {"roll_decrease_rate", "Roll decays by", "°/s²", &R::rollDecrease, 0, kMostGain},
        {"max_speed", "Top speed", "units/s", &R::maxSpeed, 0, 2000},
        {"speed_increase_rate", "Acceleration", "units/s²", &R::speedIncrease, 0, kMostGain},
        {"speed_decrease_rate", "Braking", "units/s²", &R::speedDecrease, 0, kMostGain},
        {"max_attack_range", "Closes in beyond", "units", &R::maxAttackRange, 0, kFurthest},
        {"min_attack_range", "Veers off within", "units", &R::minAttackRange, 0, kFurthest},
        {"num_laser_ports", "Laser ports", "", &R::laserPortCount, 0, kMaxLaserPorts},
        {"num_eball_ports", "Energy ball ports", "", &R::ballPortCount, 0, kMaxBallPorts},
    };
    return keys;
}

Keys<PortRecord> laserPortKeys()
{
    using R = PortRecord;
    static constexpr Key<R> keys[]{
        {"laser_port_num", "Number", "", &R::number, 0, kMaxLaserPorts},
        {"laser_class", "Laser", "", &R::weapon, 0, kMaxNameBytes},
        {"laser_port_x", "Left", "units", &R::x, -kLongest, kLongest},
        {"laser_port_y", "Up", "units", &R::y, -kLongest, kLongest},
        {"laser_port_z", "Forward", "units", &R::z, -kLongest, kLongest},
    };
    return keys;
}

Keys<PortRecord> ballPortKeys()
{
    using R = PortRecord;
    static constexpr Key<R> keys[]{
        {"eball_port_num", "Number", "", &R::number, 0, kMaxBallPorts},
        {"eball_class", "Energy ball", "", &R::weapon, 0, kMaxNameBytes},
        {"eball_port_x", "Left", "units", &R::x, -kLongest, kLongest},
        {"eball_port_y", "Up", "units", &R::y, -kLongest, kLongest},
        {"eball_port_z", "Forward", "units", &R::z, -kLongest, kLongest},
    };
    return keys;
}

Keys<LaserFile> laserKeys()
{
    using R = LaserFile;
    static constexpr Key<R> keys[]{
        {"reload_time", "Rests for", "ms", &R::reloadMs, 0, kLongestMs},
        {"duration", "Burns for", "ms", &R::durationMs, 1, kLongestMs},
        {"range", "Range", "units", &R::range, 1, kFurthest},
        {"strength", "Damage", "points/s", &R::strength, 0, kMostPoints},
        {"power_usage", "Power used", "points/s", &R::powerUsage, 0, kMostPoints},
    };
    return keys;
}

Keys<BallFile> ballKeys()
{
    using R = BallFile;
    static constexpr Key<R> keys[]{
        {"reload_time", "Reload time", "ms", &R::reloadMs, 0, kLongestMs},
        {"range", "Range", "units", &R::range, 1, kFurthest},
        {"strength", "Damage", "points", &R::strength, 0, kMostPoints},
        {"power_usage", "Power used", "points", &R::powerUsage, 0, kMostPoints},
        {"speed", "Speed", "units/s", &R::speed, 1, kFurthest},
    };
    return keys;
}

} // namespace fracas::dogfight
