// The infantry's four weapons, and the file that gives their numbers.
#pragma once

#include "game/titles/topdown/rules/battle.h"

namespace fracas::infantry {

enum class Weapon : std::uint8_t { Gun, Grenade, HomingMissile, PowerMissile };
constexpr int kWeaponCount = 4;
constexpr int kMaxAmmunition = 99;
constexpr std::string_view kWeaponsFile = "weapons.txt";

// Distances are in kTile units.
struct WeaponSpec {
    int damage = 0;
    int range = 0;
    int speed = 0; // in a tick
    Tick reloadTicks = 0;
    int ammunition = 0;    // what a drop gives; 0 is endless
    int maxAmmunition = 0; // what a soldier can carry
    int blastRadius = 0;   // 0 hurts only whoever is hit
    Angle turnRate = 0;    // in a tick, towards a locked target
    Tick lifetime = 0;     // the sooner of its time and the end of its range

    bool endless() const { return ammunition == 0; }
};

struct WeaponTable {
    std::array<WeaponSpec, kWeaponCount> specs;

    const WeaponSpec& operator[](Weapon weapon) const { return specs[static_cast<int>(weapon)]; }
};

// The error has a line, and no file.
Result<WeaponTable> parseWeapons(std::string_view text);

} // namespace fracas::infantry
