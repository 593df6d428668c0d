#include "game/titles/infantry/view/weapon_strip.h"

#include "game/engine/core/phrase.h"

namespace fracas::infantry {
namespace {

using namespace topdown;

constexpr Art kHeart{"hud/heart"};
constexpr Art kEndless{"hud/endless"};
constexpr Box kHealthSlot{172, 660, 96, 50};
constexpr Box kFirstSlot{282, 660, 122, 50};
constexpr float kSlotPitch = 128;

void drawSlot(const HudPen& pen, const Soldier& soldier, const WeaponSpec& spec, int index, float reloading)
{
    const bool selected = static_cast<int>(soldier.weapon) == index;
    const bool owned = soldier.owned[index];
    const int rounds = soldier.ammunition[index];
    Box slot = kFirstSlot;
    slot.x += kSlotPitch * static_cast<float>(index);
    slot.y -= selected ? 5 : 0;
    if (owned)
        pen.plate(slot, selected ? palette::kSteel : palette::kSlate,
                  selected ? palette::kAmber : palette::kInk);
    else
        pen.fill(slot, faded(palette::kInk, 0.88F), 9);
    pen.write(number(index + 1, selected ? palette::kAmber : palette::kMist),
              {slot.x + 7, slot.y + 4, 14, 16}, 13);
    pen.draw(Sprite{.art = kItems,
                    .centre = {slot.x + 47, slot.centre().y},
                    .size = {56, 56},
                    .frame = index,
                    .tint = owned ? kWhite : 0x60a0a8c0});
    const Box count{slot.right() - 44, slot.y, 40, slot.height};
    if (owned && spec.endless())
        pen.draw(Sprite{kEndless, count.centre(), {30, 30}});
    else if (owned)
        pen.write(number(rounds, rounds > 0 ? palette::kPaper : palette::kBad), count, 25, Align::Centre);
    if (selected && reloading > 0)
        pen.fill({slot.x + 8, slot.bottom() - 7, (slot.width - 16) * reloading, 3}, palette::kAmber);
}

} // namespace

QString nameOf(Weapon weapon)
{
    return Phrase::ofGame(kWeaponLabels[static_cast<int>(weapon)]);
}

void drawWeaponStrip(const Moment& moment, const Soldier& soldier, const WeaponTable& weapons)
{
    const HudPen pen(moment.scene.hud, moment.stage);
    const int health = moment.figures[moment.watched].health;
    pen.plate(kHealthSlot, palette::kSlate, palette::kInk);
    pen.draw(Sprite{kHeart, {kHealthSlot.x + 27, kHealthSlot.centre().y}, {34, 34}});
    pen.write(number(health, healthColour(health, Infantry::kPhysique.health)),
              {kHealthSlot.x + 46, kHealthSlot.y, 44, kHealthSlot.height}, 27, Align::Centre);

    const Player& player =
        (moment.isOwn(moment.watched) ? moment.own : moment.others).players[moment.watched];
    const Tick reload = weapons[soldier.weapon].reloadTicks;
    // A bar for the gun would only flicker.
    const float reloading =
        reload > kTicksPerSecond / 3
            ? std::min(1.0F, static_cast<float>(player.reloadIn) / static_cast<float>(reload))
            : 0;
    for (int index = 0; index < kWeaponCount; ++index)
        drawSlot(pen, soldier, weapons.specs[index], index, reloading);
}

} // namespace fracas::infantry
