#include "resources/sound/generator/recipe.h"

#include "resources/sound/generator/source_reader.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace fracas {
namespace {

constexpr double maxSeconds = 10;
constexpr int maxRepeats = 200;
constexpr std::array<std::string_view, 9> waveNames{"sine",   "triangle", "saw",   "square", "noise",
                                                    "rumble", "crackle",  "metal", "chime"};

struct NumberSetting {
    std::string_view name;
    double Layer::*field;
    double low;
    double high;
};

constexpr std::array numberSettings{
    NumberSetting{"gain", &Layer::gain, -60, 20},
    NumberSetting{"at", &Layer::at, 0, maxSeconds},
    NumberSetting{"attack", &Layer::attack, 0.0002, maxSeconds},
    NumberSetting{"hold", &Layer::hold, 0, maxSeconds},
    NumberSetting{"decay", &Layer::decay, 0.002, maxSeconds},
    NumberSetting{"glide", &Layer::glide, 0.001, maxSeconds},
    NumberSetting{"throat", &Layer::throat, 0.5, 3},
    NumberSetting{"arch", &Layer::arch, -24, 24},
    NumberSetting{"q", &Layer::q, 0.3, 50},
    NumberSetting{"drive", &Layer::drive, 0, 50},
    NumberSetting{"every", &Layer::every, 0, 2},
    NumberSetting{"fall", &Layer::fall, -6, 60},
    NumberSetting{"scatter", &Layer::scatter, 0, 1},
};

double readFrequency(SourceReader& source, const std::string& text)
{
    if (text[0] >= 'a')
        return 440 * std::exp2((source.key(text) - 69) / 12.0);
    return source.number(text, 1, 15000);
}

Sweep readSweep(SourceReader& source, const std::string& text)
{
    const auto [from, to] = cut(text, '>');
    return {readFrequency(source, from), readFrequency(source, to.empty() ? from : to)};
}

std::array<Sweep, 3> readVowel(SourceReader& source, const std::string& text)
{
    // A man's first three formants.
    static const std::map<std::string, std::array<double, 3>> vowels{{"a", {730, 1090, 2440}},
                                                                     {"e", {530, 1840, 2480}},
                                                                     {"i", {270, 2290, 3010}},
                                                                     {"o", {570, 840, 2410}},
                                                                     {"u", {300, 870, 2240}}};
    const auto [first, second] = cut(text, '>');
    const auto from = vowels.find(first);
    const auto to = second.empty() ? from : vowels.find(second);
    std::array<Sweep, 3> formants;
    if (from == vowels.end() || to == vowels.end())
        source.fail("a vowel is one of a, e, i, o and u");
    else
        std::ranges::transform(from->second, to->second, formants.begin(), [](double a, double b) {
            return Sweep{a, b};
        });
    return formants;
}

Wobble readWobble(SourceReader& source, const std::string& text)
{
    const auto [rate, depth] = cut(text, ',');
    return {source.number(rate, 0.1, 2000), source.number(depth, 0, 1)};
}

void readSetting(SourceReader& source, const std::string& word, Layer& layer)
{
    const auto [name, value] = cut(word, '=');
    const auto* setting = std::ranges::find(numberSettings, name, &NumberSetting::name);
    if (setting != numberSettings.end()) {
        layer.*setting->field = source.number(value, setting->low, setting->high);
    } else if (name == "pitch") {
        layer.pitch = readSweep(source, value);
    } else if (name == "lowpass") {
        layer.lowpass = readSweep(source, value);
    } else if (name == "highpass") {
        layer.highpass = readSweep(source, value);
    } else if (name == "bandpass") {
        layer.bandpass = readSweep(source, value);
    } else if (name == "vowel") {
        layer.vowel = readVowel(source, value);
    } else if (name == "vibrato") {
        layer.vibrato = readWobble(source, value);
    } else if (name == "tremolo") {
        layer.tremolo = readWobble(source, value);
    } else if (name == "repeat") {
        layer.repeat = source.integer(value, 1, maxRepeats);
    } else if (name == "notes") {
        for (const std::string& note : split(value, ','))
            layer.notes.push_back(readFrequency(source, note));
        layer.repeat = static_cast<int>(layer.notes.size());
    } else {
        source.fail("a layer has no setting '" + name + "'");
    }
}

void readLayer(SourceReader& source, Recipe& recipe)
{
    const auto* name = std::ranges::find(waveNames, source.keyword());
    if (name == waveNames.end())
        return source.fail("'" + source.keyword() +
                           "' is neither a wave nor one of level, loop, drive and room");
    Layer layer{.wave = static_cast<Wave>(name - waveNames.begin())};
    for (const std::string& word : source.arguments()) {
        if (word != "|")
            readSetting(source, word, layer);
    }
    if (layer.decay == 0 && recipe.loopSeconds == 0)
        source.fail("a layer needs a decay, unless 'loop' comes before it");
    if (layer.at + layer.every * (layer.repeat - 1) + layer.attack + layer.hold + layer.decay > maxSeconds)
        source.fail("the layer lasts more than 10 seconds");
    recipe.layers.push_back(std::move(layer));
}

} // namespace

Result<Recipe> readRecipe(std::string_view text)
{
    Recipe recipe;
    SourceReader source(text);
    while (source.next()) {
        if (source.keyword() == "level") {
            recipe.level = source.number(source.firstArgument(), -60, -6);
        } else if (source.keyword() == "loop") {
            recipe.loopSeconds = source.number(source.firstArgument(), 0.1, maxSeconds);
        } else if (source.keyword() == "drive") {
            recipe.drive = source.number(source.firstArgument(), 0, 50);
        } else if (source.keyword() == "room" && source.arguments().size() == 2) {
            recipe.roomGain = source.number(source.arguments()[0], -60, 0);
            recipe.roomDecay = source.number(source.arguments()[1], 0.05, 4);
        } else if (source.keyword() == "room") {
            source.fail("'room' takes a gain and a decay");
        } else {
            readLayer(source, recipe);
        }
    }
    if (recipe.layers.empty())
        source.fail("the effect has no layers");
    if (source.error())
        return failure(*source.error());
    return recipe;
}

} // namespace fracas
