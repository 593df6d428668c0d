#include "game/titles/infantry/rules/weapons.h"

#include "game/engine/core/key_values.h"
#include "game/engine/core/phrase.h"

#include <cmath>

namespace fracas::infantry {
namespace {

using topdown::kTile;

constexpr int kFormat = 1;
constexpr std::array<std::string_view, kWeaponCount> kWeaponNames{"gun", "grenade", "homing", "power"};

struct Quantity {
    std::string_view key;
    int WeaponSpec::*field;
    double min;
    double max;
    double scale; // from the file's unit to the rules'; 0 for a whole number
    bool required;
};

constexpr std::array<Quantity, 9> kQuantities{{
    {"damage", &WeaponSpec::damage, 1, 100, 0, true},
    {"range", &WeaponSpec::range, 1, 60, kTile, true},
    {"speed", &WeaponSpec::speed, 1, 50, 1.0 * kTile / kTicksPerSecond, true},
    {"reload", &WeaponSpec::reloadTicks, 0.05, 10, kTicksPerSecond, true},
    {"ammunition", &WeaponSpec::ammunition, 1, kMaxAmmunition, 0, true},
    {"capacity", &WeaponSpec::maxAmmunition, 1, kMaxAmmunition, 0, false},
    {"blast", &WeaponSpec::blastRadius, 0, 8, kTile, false},
    {"turn", &WeaponSpec::turnRate, 0, 1440, kFullTurn / 360.0 / kTicksPerSecond, false},
    {"flight_time", &WeaponSpec::lifetime, 0.1, 60, kTicksPerSecond, false},
}};

std::string keyList()
{
    std::string list;
    for (const Quantity& quantity : kQuantities)
        list += (list.empty() ? "" : ", ") + std::string(quantity.key);
    return list;
}

Result<int> valueOf(const KeyValue& entry, const Quantity& quantity)
{
    if (quantity.key == "ammunition" && entry.is("endless"))
        return 0;
    if (quantity.scale == 0)
        return entry.wholeNumber(static_cast<int>(quantity.min), static_cast<int>(quantity.max));
    return entry.number(quantity.min, quantity.max).map([&](double number) {
        return static_cast<int>(std::lround(number * quantity.scale));
    });
}

// `lines` are those after the weapon's `heading`.
Result<WeaponSpec> parseSpec(const KeyValue& heading, std::span<const KeyValue> lines)
{
    WeaponSpec spec;
    for (const KeyValue& entry : lines) {
        const auto quantity = std::ranges::find(kQuantities, entry.key, &Quantity::key);
        if (quantity == kQuantities.end())
            return failure(Phrase::tr("a weapon has no %1; it has %2", excerpt(entry.key), keyList()), {},
                           entry.line);
        if (const KeyValue& first = *std::ranges::find(lines, entry.key, &KeyValue::key); &first != &entry)
            return failure(Phrase::tr("%1 was already given on line %2", entry.key, first.line), {},
                           entry.line);
        const Result<int> value = valueOf(entry, *quantity);
        if (!value)
            return failure(value.error());
        if (entry.key == "ammunition" && *value != 0 && heading.is("gun"))
            return entry.mustBe(Phrase::tr("endless for the gun"));
        spec.*quantity->field = *value;
    }
    for (const Quantity& quantity : kQuantities) {
        if (quantity.required && std::ranges::find(lines, quantity.key, &KeyValue::key) == lines.end())
            return failure(Phrase::tr("this weapon lacks its %1", quantity.key), {}, heading.line);
    }
    if (spec.maxAmmunition == 0)
        spec.maxAmmunition = kMaxAmmunition;
    const Tick toEndOfRange = std::max(1, spec.range / spec.speed);
    spec.lifetime = spec.lifetime == 0 ? toEndOfRange : std::min(spec.lifetime, toEndOfRange);
    return spec;
}

Result<> checkFormat(std::span<const KeyValue> entries)
{
    if (entries.empty() || entries[0].key != "format")
        return failure(Phrase::tr("a weapons file begins with format = 1"), {},
                       entries.empty() ? 1 : entries[0].line);
    if (!entries[0].wholeNumber(kFormat, kFormat))
        return entries[0].mustBe(Phrase::tr("1 for this version of Fracas"));
    return {};
}

Result<WeaponTable> parseEntries(std::span<const KeyValue> entries)
{
    WeaponTable table;
    for (auto heading = entries.begin() + 1; heading != entries.end();) {
        if (heading->key != "weapon")
            return failure(Phrase::tr("%1 comes before any weapon = NAME", excerpt(heading->key)), {},
                           heading->line);
        const auto name =
            std::ranges::find_if(kWeaponNames, [&](std::string_view word) { return heading->is(word); });
        if (name == kWeaponNames.end())
            return heading->mustBe(Phrase::tr("gun, grenade, homing or power"));
        WeaponSpec& spec = table.specs[name - kWeaponNames.begin()];
        if (spec.damage != 0)
            return failure(Phrase::tr("the weapon %1 is described twice", excerpt(*name)), {}, heading->line);
        const auto next = std::ranges::find(heading + 1, entries.end(), "weapon", &KeyValue::key);
        const Result<WeaponSpec> parsed = parseSpec(*heading, {heading + 1, next});
        if (!parsed)
            return failure(parsed.error());
        spec = *parsed;
        heading = next;
    }
    for (int weapon = 0; weapon < kWeaponCount; ++weapon) {
        if (table.specs[weapon].damage == 0)
            return failure(Phrase::tr("the file ends without weapon = %1", kWeaponNames[weapon]), {},
                           entries.back().line);
    }
    return table;
}

} // namespace

Result<WeaponTable> parseWeapons(std::string_view text)
{
    return readKeyValues(text).and_then([](const std::vector<KeyValue>& entries) {
        return checkFormat(entries).and_then([&] { return parseEntries(entries); });
    });
}

} // namespace fracas::infantry
