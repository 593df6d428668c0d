#include "game/engine/core/game_info.h"

#include "game/engine/core/phrase.h"
#include "game/engine/core/text.h"

#include <algorithm>
#include <charconv>

namespace fracas {
namespace {

std::string keysOf(const auto& entries)
{
    std::string keys;
    for (const auto& entry : entries)
        keys += (keys.empty() ? "" : ", ") + entry.key;
    return keys;
}

Result<int> parseValue(const SettingInfo& setting, const std::string& text)
{
    if (!setting.choices.empty()) {
        const auto choice = std::ranges::find(setting.choices, text, &SettingChoice::key);
        if (choice == setting.choices.end())
            return failure(
                Phrase::tr("%1 must be one of %2, not \"%3\"", setting.key, keysOf(setting.choices), text));
        return static_cast<int>(choice - setting.choices.begin());
    }
    int value = 0;
    const char* end = text.data() + text.size();
    const auto parsed = std::from_chars(text.data(), end, value);
    if (parsed.ec != std::errc() || parsed.ptr != end || value < setting.min || value > setting.max)
        return failure(Phrase::tr("%1 must be a whole number from %2 to %3, not \"%4\"", setting.key,
                                  setting.min, setting.max, text));
    return value;
}

} // namespace

MatchSettings defaultSettings(const GameInfo& game)
{
    MatchSettings settings{game.levels.front().seats};
    for (const SettingInfo& setting : game.settings)
        settings.values.push_back(setting.initial);
    return settings;
}

Result<> applySetting(const GameInfo& game, MatchSettings& settings, std::string_view assignment)
{
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos)
        return failure(Phrase::tr("a setting is written KEY=VALUE, not \"%1\"", assignment));
    const std::string key = normalised(assignment.substr(0, equals));
    const auto setting = std::ranges::find(game.settings, key, &SettingInfo::key);
    if (setting == game.settings.end())
        return failure(
            Phrase::tr("%1 has no setting \"%2\"; it has %3", game.id, key, keysOf(game.settings)));
    const Result<int> value = parseValue(*setting, normalised(assignment.substr(equals + 1)));
    if (!value)
        return failure(value.error());
    settings.values[setting - game.settings.begin()] = *value;
    return {};
}

bool settingsFit(const GameInfo& game, const MatchSettings& settings)
{
    return settings.seats >= 1 && settings.seats <= kMaxSeats &&
           std::ranges::equal(game.settings, settings.values, [](const SettingInfo& setting, int value) {
               const int max =
                   setting.choices.empty() ? setting.max : static_cast<int>(setting.choices.size()) - 1;
               return value >= setting.min && value <= max;
           });
}

} // namespace fracas
