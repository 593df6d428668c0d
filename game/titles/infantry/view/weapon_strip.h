// The strip along the bottom: a soldier's health, weapons and ammunition.
#pragma once

#include "game/titles/infantry/rules/infantry.h"
#include "game/titles/topdown/view/moment.h"

namespace fracas::infantry {

// A frame for each DropKind, after one for the gun; so a Weapon's number is its frame too.
inline constexpr Art kItems{"infantry/items", 6};

// In English, as the labels of the actions that choose them.
constexpr std::array kWeaponLabels{"Gun", "Grenades", "Homing missiles", "Power missiles"};

QString nameOf(Weapon weapon);
void drawWeaponStrip(const topdown::Moment& moment, const Soldier& soldier, const WeaponTable& weapons);

} // namespace fracas::infantry
