// Everything in which games differ for the launcher, the lobby and the server, as data that a game declares.
#pragma once

#include "game/engine/core/match.h"
#include "game/engine/core/result.h"

#include <string_view>

namespace fracas {

struct SettingChoice {
    std::string key; // as typed after --set
    std::string label;
};

struct SettingInfo {
    std::string key;
    std::string label;
    int initial = 0;
    int min = 0;
    int max = 0;
    std::vector<SettingChoice> choices; // if any, the value is an index into them
    std::string zeroLabel;              // what 0 means, such as "No limit"
    bool seconds = false;               // the value is a length of time
};

struct LevelInfo {
    std::string id; // resources/levels/<game>/<id> plus GameInfo::levelEnding
    std::string title;
    int seats = 0; // how many it was made for
};

// A text file that the rules read, as the pack's entry of this name. It comes from beside the level if it is
// there, and otherwise from resources/data/<game>/.
struct DataFile {
    std::string name;
    Result<> (*check)(std::string_view text) = nullptr; // the error has a line, and no file
};

enum class LevelKind : std::uint8_t {
    TileMap, // one of Tiled's, with its sheets
    Text,    // in a format of the game's own, which the rules read from the entry kTextLevelEntry
};

constexpr std::string_view kTextLevelEntry = "level";

struct TextFormat;

struct GameInfo {
    std::string id;
    std::string title;
    std::string tagline;
    int rulesVersion = 0; // raised by any change that alters a state or a step
    int dimensions = 2;
    int maxHealth = 0;
    LevelKind levelKind = LevelKind::TileMap;
    std::string levelEnding = "tmx"; // of a level's file
    std::vector<LevelInfo> levels;   // the first is the default
    std::vector<SettingInfo> settings;
    std::vector<std::string> models; // the figures that a player can choose from, if there is a choice
    std::vector<DataFile> dataFiles;
    // For LevelKind::Text: the level's format, then those of the texts that a level refers to.
    std::vector<const TextFormat*> textFormats;
    std::vector<std::string> partySettings; // each KEY=VALUE; they make a match last a few minutes
};

struct MatchSettings {
    static constexpr std::size_t kMaxValues = 32;

    int seats = 0;
    std::vector<int> values; // in the order of GameInfo::settings

    bool operator==(const MatchSettings&) const = default;
    static void fields(auto& self, auto& visit)
    {
        visit("seats", self.seats, Range{0, kMaxSeats});
        visit("values", self.values, AtMost{kMaxValues});
    }
};

MatchSettings defaultSettings(const GameInfo& game);
// Applies one KEY=VALUE as a person types it. The error lists what is allowed.
Result<> applySetting(const GameInfo& game, MatchSettings& settings, std::string_view assignment);
// Whether there is at least one seat, and a value within its range for each of the game's settings.
bool settingsFit(const GameInfo& game, const MatchSettings& settings);

} // namespace fracas
