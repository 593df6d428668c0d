#include "game/titles/dogfight/hull/hull.h"

#include "game/engine/core/key_values.h"
#include "game/engine/core/phrase.h"
#include "game/engine/core/text.h"
#include "game/titles/dogfight/hull/hull_model.h"

#include <algorithm>
#include <charconv>
#include <set>
#include <utility>

namespace fracas::dogfight {
namespace {

constexpr int kVersion = 1;
constexpr std::uint32_t kOpaque = 0xff000000;

// Each key of a part but `section`, with the member that it sets.
void forEachKey(auto&& visit)
{
    visit("name", &HullPart::name);
    visit("colour", &HullPart::colour);
    visit("glow", &HullPart::glows);
    visit("smooth", &HullPart::smooth);
    visit("sides", &HullPart::sides, HullPart::kMinSides, HullPart::kMaxSides);
    visit("scale", &HullPart::scale);
    visit("rotation", &HullPart::rotation);
    visit("position", &HullPart::position);
    visit("copies", &HullPart::copies, 1, HullPart::kMaxCopies);
    visit("step", &HullPart::step);
    visit("spin", &HullPart::spin);
    visit("mirror", &HullPart::mirrored);
}

// The words of a value, each as a line of its own, so that an error quotes the one that is wrong.
std::vector<KeyValue> wordsOf(const KeyValue& entry)
{
    constexpr std::size_t enough = 8;
    std::vector<KeyValue> words;
    std::string_view rest = entry.value ? *entry.value : std::string_view();
    while (!rest.empty() && words.size() < enough) {
        const std::string_view word = rest.substr(0, rest.find_first_of(" \t"));
        words.push_back({entry.key, std::string(word), entry.line});
        rest = trimmed(rest.substr(word.size()));
    }
    return words;
}

Result<> read(const KeyValue& entry, std::string& text)
{
    text = entry.value.value_or("");
    return {};
}

Result<> read(const KeyValue& entry, bool& flag)
{
    if (!entry.is("yes") && !entry.is("no"))
        return entry.mustBe(Phrase::tr("yes or no"));
    flag = entry.is("yes");
    return {};
}

Result<> read(const KeyValue& entry, int& number, int min, int max)
{
    return entry.wholeNumber(min, max).map([&](int value) { number = value; });
}

Result<> read(const KeyValue& entry, float& number, float min = -HullPart::kMaxNumber)
{
    return entry.number(min, HullPart::kMaxNumber).map([&](double value) {
        number = static_cast<float>(value);
    });
}

Result<> read(const KeyValue& entry, std::uint32_t& colour)
{
    const std::string_view text = entry.value ? *entry.value : std::string_view();
    if (text.size() != 7 || text[0] != '#' ||
        std::from_chars(text.begin() + 1, text.end(), colour, 16).ptr != text.end())
        return entry.mustBe(Phrase::tr("a colour such as #9932cc"));
    colour |= kOpaque;
    return {};
}

Result<> read(const KeyValue& entry, Triple& triple)
{
    const std::vector<KeyValue> words = wordsOf(entry);
    if (words.size() != triple.size())
        return entry.mustBe(Phrase::tr("three numbers with spaces between them"));
    return read(words[0], triple[0]).and_then([&] { return read(words[1], triple[1]); }).and_then([&] {
        return read(words[2], triple[2]);
    });
}

Result<> read(const KeyValue& entry, HullSection& section)
{
    std::vector<KeyValue> words = wordsOf(entry);
    if (!words.empty() && words.back().value->starts_with('#')) {
        if (Result<> done = read(words.back(), section.colour.emplace()); !done)
            return done;
        words.pop_back();
    }
    const std::array numbers{&section.along, &section.width, &section.height, &section.shift, &section.lift};
    if (words.size() < 3 || words.size() > numbers.size())
        return entry.mustBe(
            Phrase::tr("a place, a width and a height, and then perhaps a shift, a lift and a colour"));
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (Result<> done = read(words[i], *numbers[i], i == 1 || i == 2 ? 0 : -HullPart::kMaxNumber); !done)
            return done;
    }
    return {};
}

class HullReader {
public:
    Result<> take(const KeyValue& entry)
    {
        if (entry.key == "version")
            return readVersion(entry);
        if (entry.key == "part")
            return endPart().and_then([&] { return beginPart(entry); });
        if (hull.parts.empty())
            return failure(Phrase::tr("%1 comes before the first part=", excerpt(entry.key)), {}, entry.line);
        HullPart& part = hull.parts.back();
        if (entry.key == "section" && m_sections.size() == HullPart::kMaxSections)
            return tooMany(HullPart::kMaxSections, Phrase::tr("sections in a part"), entry.line);
        if (entry.key == "section")
            return read(entry, m_sections.emplace_back());
        Result<> result =
            failure(Phrase::tr("%1 is not a key of a hull", excerpt(entry.key)), {}, entry.line);
        forEachKey([&](std::string_view key, auto member, auto... limits) {
            if (key == entry.key)
                result = read(entry, part.*member, limits...);
        });
        return result;
    }

    Result<> endPart()
    {
        if (hull.parts.empty())
            return {};
        HullPart& part = hull.parts.back();
        if (m_sections.size() == 1)
            return failure(Phrase::tr("a part needs two sections or more, or none"), {}, m_partLine);
        if (!m_sections.empty())
            part.sections = std::exchange(m_sections, {});
        m_triangles += mostTriangles(part);
        m_colours.insert(part.colour);
        for (const HullSection& section : part.sections)
            m_colours.insert(section.colour.value_or(part.colour));
        if (m_triangles > ModelData::kMaxTriangles)
            return tooMany(ModelData::kMaxTriangles, Phrase::tr("triangles"), m_partLine);
        // A colour may be both lit and glowing, and engines add one.
        constexpr std::size_t mostColours = 100;
        static_assert(2 * mostColours < ModelData::kMaxParts);
        return m_colours.size() > mostColours ? tooMany(mostColours, Phrase::tr("colours"), m_partLine)
                                              : Result<>();
    }

    Hull hull;

private:
    static tl::unexpected<Error> tooMany(std::size_t most, const std::string& things, int line)
    {
        return failure(Phrase::tr("a hull cannot have more than %1 %2", most, things), {}, line);
    }

    static Result<> readVersion(const KeyValue& entry)
    {
        return entry.wholeNumber(1, INT32_MAX).and_then([&](int version) -> Result<> {
            if (version > kVersion)
                return failure(Phrase::tr("the hull was made by a newer version of Fracas"), {}, entry.line);
            return {};
        });
    }

    Result<> beginPart(const KeyValue& entry)
    {
        const auto* name = std::ranges::find_if(kPartKindNames, [&](auto word) { return entry.is(word); });
        if (name == kPartKindNames.end())
            return entry.mustBe(Phrase::tr("body, wing, fin, pod, box, ring or engine"));
        if (hull.parts.size() == Hull::kMaxParts)
            return tooMany(Hull::kMaxParts, Phrase::tr("parts"), entry.line);
        hull.parts.push_back(newPart(static_cast<PartKind>(name - kPartKindNames.begin())));
        m_partLine = entry.line;
        return {};
    }

    std::vector<HullSection> m_sections;
    std::set<std::uint32_t> m_colours;
    std::size_t m_triangles = 0;
    int m_partLine = 0;
};

std::string written(const std::string& text)
{
    return text;
}

std::string written(bool flag)
{
    return flag ? "yes" : "no";
}

std::string written(int number)
{
    return std::to_string(number);
}

std::string written(float number)
{
    return decimal(number);
}

std::string written(std::uint32_t colour)
{
    std::array<char, 8> digits{};
    std::to_chars(digits.begin(), digits.end(), colour | kOpaque, 16);
    return "#" + std::string(digits.begin() + 2, digits.end());
}

std::string written(const Triple& triple)
{
    return decimal(triple[0]) + " " + decimal(triple[1]) + " " + decimal(triple[2]);
}

std::string written(const HullSection& section)
{
    std::string text = written(Triple{section.along, section.width, section.height});
    if (section.shift != 0 || section.lift != 0)
        text += " " + decimal(section.shift) + " " + decimal(section.lift);
    return section.colour ? text + " " + written(*section.colour) : text;
}

} // namespace

HullPart newPart(PartKind kind)
{
    HullPart part{kind};
    switch (kind) {
    case PartKind::Body:
        part.sections = {{-1, 0.5F, 0.4F}, {-0.5F, 0.7F, 0.5F}, {0.3F, 0.5F, 0.4F}, {1, 0.1F, 0.08F}};
        break;
    case PartKind::Wing:
    case PartKind::Fin:
        part.sides = 6;
        part.sections = {{0, 1, 0.1F}, {1, 0.35F, 0.04F, -0.5F}};
        break;
    case PartKind::Pod:
        part.smooth = true;
        part.sides = 10;
        part.sections = {{-0.5F, 0, 0}, {-0.4F, 0.6F, 0.6F}, {-0.15F, 1, 1},
                         {0.15F, 1, 1}, {0.4F, 0.6F, 0.6F},  {0.5F, 0, 0}};
        break;
    case PartKind::Box:
        part.sides = 4;
        part.sections = {{-0.5F}, {0.5F}};
        break;
    case PartKind::Ring:
        part.sides = 16;
        part.sections = {{-0.1F, 1, 1}, {0.1F, 1, 1}, {0.06F, 0.85F, 0.85F}, {-0.06F, 0.85F, 0.85F}};
        break;
    case PartKind::Engine:
        part.colour = 0xff9fc4ff;
        part.sections = {{-0.4F, 0.78F, 0.78F}, {-0.5F, 0.9F, 0.9F}, {-0.1F, 1, 1}, {0.5F, 0.85F, 0.85F}};
        break;
    }
    return part;
}

Result<Hull> readHull(std::string_view text)
{
    const Result<std::vector<KeyValue>> entries = readKeyValues(text);
    if (!entries)
        return failure(entries.error());
    HullReader reader;
    for (const KeyValue& entry : *entries) {
        if (const Result<> taken = reader.take(entry); !taken)
            return failure(taken.error());
    }
    return reader.endPart().map([&] { return std::move(reader.hull); });
}

std::string writeHull(const Hull& hull)
{
    std::string text = "version=" + written(kVersion) + "\n";
    for (const HullPart& part : hull.parts) {
        const HullPart plain = newPart(part.kind);
        text += "\npart=" + std::string(kPartKindNames[static_cast<std::size_t>(part.kind)]) + "\n";
        forEachKey([&](const std::string& key, auto member, auto...) {
            if (part.*member != plain.*member)
                text += key + "=" + written(part.*member) + "\n";
        });
        if (part.sections == plain.sections)
            continue;
        for (const HullSection& section : part.sections)
            text += "section=" + written(section) + "\n";
    }
    return text;
}

} // namespace fracas::dogfight
