// Every key of the text formats, with its label, unit and range. The readers and the editors work from these
// tables.
#pragma once

#include "game/titles/dogfight/rules/files.h"

#include <span>
#include <variant>

namespace fracas::dogfight {

template <class Record>
struct Key {
    std::string_view key;
    std::string_view label;
    std::string_view unit;
    std::variant<double Record::*, int Record::*, std::string Record::*> member;
    double min = 0;
    double max = 0;                            // for a text, its most bytes
    std::span<const std::string_view> choices; // if any, the member is an index into them
    bool paragraphs = false;                   // a text with a line of the file for each paragraph
};

template <class Record>
using Keys = std::span<const Key<Record>>;

Keys<MissionFile> missionKeys();
Keys<RaceRecord> raceKeys();
Keys<WingRecord> wingKeys();
Keys<ShipRecord> missionShipKeys();
Keys<ShipFile> shipKeys();
// A port's number comes first, and its class second.
Keys<PortRecord> laserPortKeys();
Keys<PortRecord> ballPortKeys();
Keys<LaserFile> laserKeys();
Keys<BallFile> ballKeys();

// The lines that open and close the records of a mission, as they are usually spelt. The first two take a
// name.
constexpr std::string_view kCreateRace = "CreateNewRace";
constexpr std::string_view kCreateWing = "CreateNewWing";
constexpr std::string_view kCreateShip = "CreateNewShip";
constexpr std::string_view kBuildRace = "BuildRaceNow";
constexpr std::string_view kBuildWing = "BuildWingNow";
constexpr std::string_view kBuildShip = "BuildShipNow";
constexpr int kMaxNameBytes = 100;

} // namespace fracas::dogfight
