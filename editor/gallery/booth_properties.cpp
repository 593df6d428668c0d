#include "editor/gallery/booth_properties.h"

#include "game/engine/content/images.h"
#include "game/engine/core/phrase.h"
#include "game/titles/gallery/rules/catalogue.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>

namespace fracas::editor {
namespace {

using namespace gallery;
using Type = BoothItem::Type;

template <class Names, class Name = std::identity>
QStringList listOf(const Names& names, Name name = {})
{
    QStringList list;
    for (const auto& each : names)
        list << QString::fromStdString(std::string(std::invoke(name, each)));
    return list;
}

QStringList labelsOf(QStringList names)
{
    for (QString& name : names)
        name = QString(Phrase::ofLevel(name.toStdString()));
    return names;
}

// Fills a list with properties that are keys of one item.
class Sheet {
    Q_DECLARE_TR_FUNCTIONS(BoothSheet)
public:
    Sheet(BoothDocument& document, BoothItem item, const std::function<void(const std::string&)>& listen)
        : m_document(document), m_booth(document.booth()), m_lines(document.linesOf(item)), m_listen(listen)
    {
    }

    void level();
    void prop(const Prop& prop);
    void target(int index);
    void wave(const Wave& wave);

    Properties properties;

private:
    void add(const char* key, Property property, const QString& help = {})
    {
        properties.push_back(boundToKey(std::move(property), m_document, key, m_lines).withHelp(help));
    }
    void number(const char* key, const QString& label, int value, Range range, const QString& unit = {},
                const QString& help = {}, double step = 1)
    {
        add(key,
            numberProperty(label, value,
                           {static_cast<double>(range.min), static_cast<double>(range.max), 0, step}, unit),
            help);
    }
    void seconds(const char* key, const QString& label, Tick value, double least, double most,
                 const QString& help)
    {
        add(key, numberProperty(label, 1.0 * value / kTicksPerSecond, {least, most, 2, 0.1}, tr("s")), help);
    }
    void picture(const char* key, const QString& label, const Drawing& drawing, QStringList names);
    void sound(const char* key, const QString& label, const std::string& name);

    BoothDocument& m_document;
    const Booth& m_booth;
    Lines m_lines;
    const std::function<void(const std::string&)>& m_listen;
};

void Sheet::picture(const char* key, const QString& label, const Drawing& drawing, QStringList names)
{
    QStringList patterns = imageEndings();
    names += QDir(m_document.folder())
                 .entryList(patterns.replaceInStrings(QRegularExpression("^"), "*."), QDir::Files);
    add(key, choiceProperty(label, QString::fromStdString(drawing.name), names, {}, labelsOf(names)),
        tr("A built-in drawing, or a picture in the level's folder. Drop a file on the window to put it "
           "there."));
}

void Sheet::sound(const char* key, const QString& label, const std::string& name)
{
    const QStringList names =
        namesOnOffer(m_document.game().info(), AssetKind::Sound, {}, m_document.folder());
    add(key,
        choiceProperty(label, QString::fromStdString(name), QStringList{QString()} + names, {},
                       QStringList{tr("None")} + names),
        tr("It is played when you choose it."));
    properties.back().set = [set = properties.back().set, listen = m_listen](const QVariant& value) {
        set(value);
        if (!value.toString().isEmpty())
            listen(value.toString().toStdString());
    };
}

void Sheet::level()
{
    properties.push_back(headingProperty(tr("Level")));
    add("title", textProperty(tr("Title"), {}));
    add("motto", textProperty(tr("Motto"), {}),
        tr("A line under the title, on the sign that opens the level."));
    picture("backdrop", tr("Backdrop"), m_booth.backdrop, listOf(sceneries()));
    picture("foreground", tr("Foreground"), m_booth.foreground, listOf(sceneries()));

    properties.push_back(headingProperty(tr("Arcade")));
    number("quota", tr("Quota"), m_booth.quota, limit::kQuota, {},
           tr("How many targets must be hit to clear the level."));
    properties.push_back(readoutProperty(
        tr("Out of"), tr("%1, in %2 s").arg(m_booth.quarry()).arg(m_booth.length() / kTicksPerSecond)));
    number("shots", tr("Shots"), m_booth.shots, limit::kShots, {}, tr("For the whole level; 0 is no limit."));
    number("magazine", tr("Magazine"), m_booth.magazine, limit::kMagazine, {},
           tr("Shots between two reloads, in Versus too."));

    properties.push_back(headingProperty(tr("Sound")));
    add("music",
        choiceProperty(tr("Music"), QString::fromStdString(m_booth.music),
                       namesOnOffer(m_document.game().info(), AssetKind::Music, {}, m_document.folder())));
    sound("cleared_sound", tr("On winning"), m_booth.clearedSound);
    sound("failed_sound", tr("On losing"), m_booth.failedSound);
}

void Sheet::prop(const Prop& prop)
{
    properties.push_back(headingProperty(tr("Prop")));
    picture("prop", tr("Picture"), prop.drawing, listOf(furnishings(), &Furnishing::name));
    number("x", tr("Across"), prop.x, limit::kX, tr("px"), tr("Of its middle. The stage is 1280 wide."), 10);
    number("y", tr("Down"), prop.y, limit::kY, tr("px"), tr("Of its foot. The ground is at 610."), 10);
    number("width", tr("Width"), prop.size().x, limit::kWidth, tr("px"), {}, 10);
    add("motion",
        choiceProperty(tr("Motion"), "still", listOf(kMotionNames), {},
                       {tr("Still"), tr("Drifts"), tr("Spins"), tr("Bobs"), tr("Rolls")}),
        tr("A prop that stands still stops shots, and targets hide behind it. One that moves is "
           "decoration."));
}

void Sheet::target(int index)
{
    const TargetKind& kind = m_booth.kinds[index];
    properties.push_back(headingProperty(tr("Target")));
    properties.push_back(textProperty(
        tr("Name"), QString::fromStdString(kind.name),
        [&document = m_document, index](const QString& name) { document.renameTarget(index, name); }));
    picture("picture", tr("Picture"), kind.drawing, listOf(characters(), &Character::name));
    if (kind.drawing.isFile()) {
        number("frames", tr("Frames"), kind.frames, limit::kFrames, {},
               tr("Side by side in the picture. Of three or more, the last two show it hit and falling."));
    }
    number("size", tr("Size"), kind.size, limit::kSize, tr("px"), {}, 5);
    number("points", tr("Points"), kind.points, limit::kPoints, {},
           tr("In Versus every target is worth one."), 50);
    add("forbidden",
        choiceProperty(tr("To be"), kind.forbidden ? "yes" : "no", {"no", "yes"}, {},
                       {tr("Shot"), tr("Spared")}),
        tr("Hitting one that is to be spared costs its points."));
    sound("call", tr("On appearing"), kind.call);
    sound("sound", tr("On being hit"), kind.sound);
}

void Sheet::wave(const Wave& wave)
{
    properties.push_back(headingProperty(tr("Wave")));
    const QStringList targets = listOf(m_booth.kinds, &TargetKind::name);
    add("wave", choiceProperty(tr("Target"), {}, targets, {}, labelsOf(targets)));
    add("path", choiceProperty(tr("Path"), "flutter", listOf(kPathNames), {},
                               {tr("Pops up"), tr("Flutters"), tr("Zigzags"), tr("Dives"),
                                tr("Hides behind props"), tr("Is tossed up"), tr("Marches past")}));
    number("speed", tr("Speed"), wave.speed, limit::kSpeed, tr("%"), tr("A quicker target is gone sooner."),
           5);
    seconds("start", tr("Starts at"), wave.start, 0, limit::kLatestStart,
            tr("From the end of the countdown."));
    number("count", tr("Times"), wave.count, limit::kCount);
    seconds("every", tr("Every"), wave.every, limit::kLeastEvery, limit::kMostEvery,
            tr("On average: the moments vary by chance."));
    number("together", tr("At a time"), wave.together, limit::kTogether);
}

} // namespace

Properties propertiesOf(BoothDocument& document, BoothItem item,
                        const std::function<void(const std::string&)>& listen)
{
    Sheet sheet(document, item, listen);
    if (item.type == Type::Level)
        sheet.level();
    else if (item.type == Type::Prop)
        sheet.prop(document.booth().props[item.index]);
    else if (item.type == Type::Target)
        sheet.target(item.index);
    else
        sheet.wave(document.booth().waves[item.index]);
    return std::move(sheet.properties);
}

} // namespace fracas::editor
