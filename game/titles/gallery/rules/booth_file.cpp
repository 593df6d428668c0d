#include "game/titles/gallery/rules/booth_file.h"

#include "game/engine/core/game_info.h"
#include "game/engine/core/key_values.h"
#include "game/engine/core/phrase.h"
#include "game/engine/core/text.h"
#include "game/titles/gallery/rules/catalogue.h"
#include "game/titles/gallery/rules/contest.h"
#include "game/titles/gallery/rules/paths.h"

#include <functional>
#include <map>

namespace fracas::gallery {
namespace {

constexpr std::size_t kMaxProblems = 50;
constexpr std::size_t kMaxTextBytes = 120;
// Each use of a picture is scaled from all of its pixels.
constexpr std::size_t kMaxPictureBytes = 2 * kMaxPackBytes;

template <class Names, class Name = std::identity>
std::string listed(const Names& names, Name name = {})
{
    std::string list;
    for (const auto& each : names)
        list += (list.empty() ? "" : ", ") + std::string(std::invoke(name, each));
    return list;
}

// The lines of one prop, target or wave, or those before the first. Each key is taken as it is understood.
class Section {
public:
    Section(std::span<const KeyValue> entries, TextReport& report) : m_entries(entries), m_report(report) {}

    const KeyValue& head() const { return m_entries.front(); }
    void fail(const Error& error) { note(m_report.errors, error); }

    const KeyValue* take(std::string_view key)
    {
        const KeyValue* last = nullptr;
        for (const KeyValue& entry : m_entries) {
            if (entry.key != key)
                continue;
            if (last)
                fail({Phrase::tr("%1 was already given on line %2", entry.key, last->line), {}, entry.line});
            last = &entry;
        }
        m_known.push_back(key);
        return last;
    }

    void number(std::string_view key, int& value, Range range)
    {
        if (const KeyValue* entry = take(key))
            accept(entry->wholeNumber(static_cast<int>(range.min), static_cast<int>(range.max)), value);
    }

    void seconds(std::string_view key, Tick& value, double least, double most)
    {
        const auto toTicks = [](double time) {
            return (static_cast<Tick>(2 * time * kTicksPerSecond) + 1) / 2;
        };
        if (const KeyValue* entry = take(key))
            accept(entry->number(least, most).map(toTicks), value);
    }

    template <class T>
    void choice(std::string_view key, T& value, std::span<const std::string_view> names)
    {
        const KeyValue* entry = take(key);
        if (!entry)
            return;
        const auto name = std::ranges::find_if(names, [&](std::string_view word) { return entry->is(word); });
        if (name == names.end())
            fail(entry->mustBe(Phrase::tr("one of %1", listed(names))).value());
        else
            value = static_cast<T>(name - names.begin());
    }

    const KeyValue* text(std::string_view key, std::string& value)
    {
        const KeyValue* entry = take(key);
        if (!entry)
            return nullptr;
        if (!entry->value || entry->value->size() > kMaxTextBytes) {
            fail(entry->mustBe(Phrase::tr("at most %1 bytes of text", kMaxTextBytes)).value());
            return nullptr;
        }
        value = *entry->value;
        return entry;
    }

    void sound(std::string_view key, std::string& name, AssetKind kind = AssetKind::Sound)
    {
        if (const KeyValue* entry = text(key, name); entry && !name.empty())
            m_report.references.push_back({kind, name, entry->line});
    }

    // A file's name has an ending. Any other must be among `names`.
    template <class Names, class Name = std::identity>
    Drawing drawing(const KeyValue& entry, const Names& names, Name name = {})
    {
        Drawing file{entry.value.value_or("")};
        if (file.isFile()) {
            m_report.references.push_back({AssetKind::Image, file.name, entry.line, true});
            return file;
        }
        if (std::ranges::find(names, normalised(file.name), name) != names.end())
            return {normalised(file.name)};
        fail({Phrase::tr("there is no picture %1; name a file, such as mine.png, or one of %2",
                         excerpt(file.name), listed(names, name)),
              {},
              entry.line});
        return {std::string(std::invoke(name, names.front()))};
    }

    // They are kept for whoever wrote them, such as a later version.
    void warnOfUnknownKeys(const std::string& owner)
    {
        for (const KeyValue& entry : m_entries) {
            if (std::ranges::find(m_known, entry.key) == m_known.end())
                note(m_report.warnings, {Phrase::tr("%1 is ignored; the keys of %2 are %3",
                                                    excerpt(entry.key), owner, listed(m_known)),
                                         {},
                                         entry.line});
        }
    }

private:
    static void note(std::vector<Error>& problems, const Error& problem)
    {
        if (problems.size() < kMaxProblems)
            problems.push_back(problem);
    }

    void accept(const Result<int>& read, int& value)
    {
        if (read)
            value = *read;
        else
            fail(read.error());
    }

    std::span<const KeyValue> m_entries;
    TextReport& m_report;
    std::vector<std::string_view> m_known;
};

void readHeading(Section& section, Booth& booth)
{
    section.take("format");
    section.text("title", booth.title);
    section.text("motto", booth.motto);
    if (const KeyValue* entry = section.take("backdrop"))
        booth.backdrop = section.drawing(*entry, sceneries());
    booth.foreground = booth.backdrop.isFile() ? Booth().backdrop : booth.backdrop;
    booth.music = "gallery-" + booth.foreground.name;
    if (const KeyValue* entry = section.take("foreground"))
        booth.foreground = section.drawing(*entry, sceneries());
    section.sound("music", booth.music, AssetKind::Music);
    section.sound("cleared_sound", booth.clearedSound);
    section.sound("failed_sound", booth.failedSound);
    section.number("quota", booth.quota, limit::kQuota);
    section.number("shots", booth.shots, limit::kShots);
    section.number("magazine", booth.magazine, limit::kMagazine);
    section.warnOfUnknownKeys(Phrase::tr("the level, which come before its first prop, target or wave,"));
}

Prop readProp(Section& section)
{
    Prop prop{.drawing = section.drawing(*section.take("prop"), furnishings(), &Furnishing::name),
              .line = section.head().line};
    prop.builtIn = findFurnishing(prop.drawing.name);
    section.number("x", prop.x, limit::kX);
    section.number("y", prop.y, limit::kY);
    section.number("width", prop.width, limit::kWidth);
    section.choice("motion", prop.motion, kMotionNames);
    section.warnOfUnknownKeys(Phrase::tr("a prop"));
    return prop;
}

TargetKind readKind(Section& section, const Booth& booth)
{
    TargetKind kind{.line = section.head().line};
    section.text("target", kind.name);
    kind.name = normalised(kind.name);
    if (std::ranges::count(booth.kinds, kind.name, &TargetKind::name) > 0)
        section.fail({Phrase::tr("there is already a target called %1", excerpt(kind.name)), {}, kind.line});
    const KeyValue* picture = section.take("picture");
    kind.drawing = section.drawing(picture ? *picture : section.head(), characters(), &Character::name);
    section.number("frames", kind.frames, limit::kFrames);
    if (const Character* character = findCharacter(kind.drawing.name)) {
        kind.frames = kCharacterFrames;
        kind.forbidden = character->forbidden;
        kind.sound = character->sound;
    }
    section.number("size", kind.size, limit::kSize);
    section.number("points", kind.points, limit::kPoints);
    section.choice("forbidden", kind.forbidden, std::array<std::string_view, 2>{"no", "yes"});
    section.sound("sound", kind.sound);
    section.sound("call", kind.call);
    section.warnOfUnknownKeys(Phrase::tr("a target"));
    return kind;
}

Wave readWave(Section& section, const Booth& booth)
{
    const KeyValue& head = *section.take("wave");
    Wave wave{.line = head.line};
    const auto kind =
        std::ranges::find_if(booth.kinds, [&](const TargetKind& each) { return head.is(each.name); });
    if (kind == booth.kinds.end())
        section.fail(
            head.mustBe(Phrase::tr("one of the level's targets (%1)", listed(booth.kinds, &TargetKind::name)))
                .value());
    else
        wave.kind = static_cast<int>(kind - booth.kinds.begin());
    section.choice("path", wave.path, kPathNames);
    section.seconds("start", wave.start, 0, limit::kLatestStart);
    section.number("count", wave.count, limit::kCount);
    section.seconds("every", wave.every, limit::kLeastEvery, limit::kMostEvery);
    section.number("together", wave.together, limit::kTogether);
    section.number("speed", wave.speed, limit::kSpeed);
    section.warnOfUnknownKeys(Phrase::tr("a wave"));
    return wave;
}

bool opensSection(const KeyValue& entry)
{
    return entry.key == "prop" || entry.key == "target" || entry.key == "wave";
}

template <class T>
void readAll(std::span<const KeyValue> entries, std::string_view key, std::size_t most, std::vector<T>& all,
             TextReport& report, const auto& read)
{
    for (auto head = entries.begin(); head != entries.end(); ++head) {
        if (head->key != key)
            continue;
        Section section({head, std::find_if(head + 1, entries.end(), opensSection)}, report);
        if (all.size() == most)
            return section.fail(
                {Phrase::tr("a level can have at most %1 %2s", most, head->key), {}, head->line});
        all.push_back(read(section));
    }
}

// The wave that could take the number of targets in the air past the limit.
const Wave* firstCrowdedWave(const Booth& booth)
{
    struct Change {
        Tick tick = 0;
        int targets = 0;
        const Wave* wave = nullptr;
    };
    std::vector<Change> changes;
    for (const Wave& wave : booth.waves) {
        const Tick longest = usualLife(wave.path) * (100 + kLifeSpreadPercent) / wave.speed + kWindowTicks;
        for (Tick tick = wave.start; tick < wave.end(); tick += wave.every) {
            changes.push_back({tick, wave.together, &wave});
            changes.push_back({tick + wave.every * 2 / 3 + longest, -wave.together, &wave});
        }
    }
    std::ranges::stable_sort(changes, {},
                             [](const Change& change) { return std::pair(change.tick, change.targets); });
    for (int crowd = 0; const Change& change : changes) {
        crowd += change.targets;
        if (crowd > kMaxCrowd)
            return change.wave;
    }
    return nullptr;
}

Result<> checkWhole(const Booth& booth, std::span<const KeyValue> entries)
{
    const auto lineOf = [&](std::string_view key) {
        const auto entry = std::ranges::find(entries, key, &KeyValue::key);
        return (entry == entries.end() ? entries.back() : *entry).line;
    };
    const std::string quota = std::to_string(booth.quota);
    if (booth.quarry() == 0)
        return failure(Phrase::tr("the level needs a wave of targets that may be shot"), {}, lineOf("wave"));
    if (booth.quota > booth.quarry())
        return failure(Phrase::tr("the quota is %1, but the waves bring only %2 targets that may be shot",
                                  quota, booth.quarry()),
                       {}, lineOf("quota"));
    if (booth.shots > 0 && booth.shots < booth.quota)
        return failure(Phrase::tr("%1 shots are too few for a quota of %2", booth.shots, quota), {},
                       lineOf("shots"));
    if (const Wave* wave = firstCrowdedWave(booth))
        return failure(Phrase::tr("with this wave, more than %1 targets could be in the air at once; space "
                                  "them out or speed them up",
                                  kMaxCrowd),
                       {}, wave->line);
    return {};
}

Result<> checkFormat(std::span<const KeyValue> heading)
{
    const auto entry = std::ranges::find(heading, "format", &KeyValue::key);
    const std::string ours = std::to_string(kBoothFormat);
    if (entry == heading.end())
        return failure(Phrase::tr("a level of Quickdraw begins with the line: format = %1", ours), {}, 1);
    const Result<int> format = entry->wholeNumber(1, INT32_MAX);
    if (!format)
        return entry->mustBe(ours);
    if (*format > kBoothFormat)
        return failure(
            Phrase::tr("the level is of format %1, and this version of Fracas reads only %2; update Fracas",
                       *format, ours),
            {}, entry->line);
    return {};
}

void describe(const Booth& booth, TextReport& report)
{
    const auto count = [](const auto& all) { return static_cast<int>(all.size()); };
    const int seconds = (booth.length() + kTicksPerSecond - 1) / kTicksPerSecond;
    report.content = Fact::Record{{"title", booth.title},        {"backdrop", booth.backdrop.name},
                                  {"music", booth.music},        {"quota", booth.quota},
                                  {"shots", booth.shots},        {"magazine", booth.magazine},
                                  {"props", count(booth.props)}, {"waves", count(booth.waves)},
                                  {"targets", booth.quarry()},   {"seconds", seconds}};
    report.summary = "a gallery level of " + std::to_string(seconds) + " s with a quota of " +
                     std::to_string(booth.quota) + " out of " + std::to_string(booth.quarry());
}

} // namespace

BoothReading readBooth(std::string_view text)
{
    BoothReading reading;
    Booth& booth = reading.booth;
    TextReport& report = reading.report;
    booth.foreground = booth.backdrop;
    const Result<std::vector<KeyValue>> entries = readKeyValues(text);
    if (!entries) {
        report.errors.push_back(entries.error());
        return reading;
    }
    const std::span heading(entries->begin(), std::ranges::find_if(*entries, opensSection));
    if (const Result<> known = checkFormat(heading); !known) {
        report.errors.push_back(known.error());
        return reading;
    }
    Section top(heading, report);
    readHeading(top, booth);
    readAll(*entries, "prop", kMaxProps, booth.props, report, readProp);
    readAll(*entries, "target", kMaxKinds, booth.kinds, report,
            [&](Section& each) { return readKind(each, booth); });
    readAll(*entries, "wave", kMaxWaves, booth.waves, report,
            [&](Section& each) { return readWave(each, booth); });
    if (booth.kinds.empty())
        booth.waves.clear();
    if (const Result<> whole = report.errors.empty() ? checkWhole(booth, *entries) : Result<>(); !whole)
        report.errors.push_back(whole.error());
    for (std::vector<Error>* problems : {&report.errors, &report.warnings})
        std::ranges::stable_sort(*problems, {}, &Error::line);
    describe(booth, report);
    return reading;
}

std::vector<Drawing*> drawingsOf(Booth& booth)
{
    std::vector<Drawing*> drawings{&booth.backdrop, &booth.foreground};
    for (Prop& prop : booth.props)
        drawings.push_back(&prop.drawing);
    for (TargetKind& kind : booth.kinds)
        drawings.push_back(&kind.drawing);
    return drawings;
}

Result<Booth> loadBooth(const ContentPack& pack)
{
    const Bytes* text = pack.find(kTextLevelEntry);
    if (!text)
        return failure(Phrase::tr("the level is not one of Quickdraw's"));
    BoothReading reading = readBooth(std::string(text->begin(), text->end()));
    if (!reading.report.errors.empty())
        return failure(reading.report.errors.front());
    // A picture that is used many times is held once.
    std::map<std::string, std::shared_ptr<const Image>> pictures;
    std::size_t bytes = 0;
    for (Drawing* drawing : drawingsOf(reading.booth)) {
        if (!drawing->isFile())
            continue;
        std::shared_ptr<const Image>& pixels = pictures[normalised(drawing->name)];
        if (std::optional<Image> image = pixels ? std::nullopt : findImage(pack, drawing->name))
            pixels = std::make_shared<const Image>(std::move(*image));
        if (!pixels)
            return failure(Phrase::tr("the level came without its picture %1", excerpt(drawing->name)));
        drawing->pixels = pixels;
        if (bytes += pixels->rgba.size(); bytes > kMaxPictureBytes)
            return failure(Phrase::tr("the level's pictures take more than %1 MiB when decoded, counting "
                                      "each as often as it is used",
                                      kMaxPictureBytes >> 20));
    }
    return std::move(reading.booth);
}

const TextFormat& boothFormat()
{
    static const TextFormat format{
        .kind = "gallery", .ending = "gallery", .read = [](std::string_view text, std::string_view) {
            return readBooth(text).report;
        }};
    return format;
}

} // namespace fracas::gallery
