// What the infantry fire: bullets, grenades and missiles, from the muzzle to the blast.
#pragma once

#include "game/titles/infantry/rules/weapons.h"
#include "game/titles/topdown/rules/step.h"

namespace fracas::infantry {

// Only the gun is rewound by `viewDelay`: the others are slow, and must be dodged as they are seen.
void fireWeapon(topdown::Step& step, Seat seat, Weapon weapon, const WeaponSpec& spec, Angle aim,
                Tick viewDelay);
void stepShots(topdown::Step& step, const WeaponTable& weapons);

} // namespace fracas::infantry
