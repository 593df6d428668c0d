#include "editor/gallery/booth_document.h"

#include "game/engine/content/files.h"
#include "game/engine/content/images.h"
#include "game/engine/core/rules_of.h"
#include "game/engine/core/text.h"
#include "game/titles/gallery/rules/catalogue.h"
#include "game/titles/gallery/rules/gallery.h"

#include <QDir>

namespace fracas::editor {
namespace {

using namespace gallery;
using Type = BoothItem::Type;

constexpr std::array<const char*, 4> kHeads{"", "prop", "target", "wave"};

bool isHead(const QString& key)
{
    return key == u"prop" || key == u"target" || key == u"wave";
}

QByteArray setting(const char* key, const QString& value)
{
    return QByteArray("    ") + key + " = " + value.toUtf8();
}

QString secondsText(Tick ticks)
{
    return numberText(std::round(100.0 * ticks / kTicksPerSecond) / 100);
}

QByteArrayList waveBlock(const QString& target, Tick start)
{
    return {"wave = " + target.toUtf8(), setting("path", "flutter"), setting("start", secondsText(start)),
            setting("count", "5"), setting("every", "2")};
}

void removeBlock(KeyValueText& text, Lines lines)
{
    if (lines.first > 1 && text.copy({lines.first - 1, lines.first - 1}).front().trimmed().isEmpty())
        --lines.first;
    text.remove(lines);
}

// Another file of that name is never replaced.
Result<> copyInto(const QString& file, const QString& copy)
{
    return readFile(file).and_then([&](const QByteArray& content) -> Result<> {
        if (!QFileInfo::exists(copy)) {
            QDir().mkpath(QFileInfo(copy).path());
            return writeFile(copy, content);
        }
        if (readFile(copy) == content)
            return {};
        return failureAt(copy, 0, BoothDocument::tr("there is already a different file of this name"));
    });
}

} // namespace

const Rules& BoothDocument::game() const
{
    return *rulesOf<Gallery>();
}

const Booth& BoothDocument::booth() const
{
    if (!m_booth || m_readText != text()) {
        m_readText = text();
        m_booth = readBooth(view()).booth;
        findPictures();
    }
    return *m_booth;
}

// Decoding takes too long to be done for each step of a drag, so only a new name starts it.
void BoothDocument::findPictures() const
{
    std::optional<ContentPack> found;
    for (Drawing* drawing : drawingsOf(*m_booth)) {
        if (!drawing->isFile())
            continue;
        const auto [entry, isNew] = m_pictures.try_emplace(drawing->name);
        if (isNew && !found)
            found = pack();
        if (std::optional<Image> image = isNew ? findImage(*found, drawing->name) : std::nullopt)
            entry->second = std::make_shared<const Image>(std::move(*image));
        drawing->pixels = entry->second;
    }
}

ContentPack BoothDocument::pack() const
{
    return checkText(game().info(), format(), draft()).pack;
}

QString BoothDocument::folder() const
{
    return QFileInfo(draft().path).path();
}

std::vector<int> BoothDocument::headsOf(Type type) const
{
    std::vector<int> heads;
    const auto gather = [&](Type of, const auto& all) {
        for (std::size_t i = 0; of == type && i < all.size(); ++i)
            heads.push_back(all[i].line);
    };
    gather(Type::Prop, booth().props);
    gather(Type::Target, booth().kinds);
    gather(Type::Wave, booth().waves);
    return heads;
}

bool BoothDocument::has(BoothItem item) const
{
    return item.type == Type::Level || (item.index >= 0 && item.index < std::ssize(headsOf(item.type)));
}

Lines BoothDocument::linesOf(BoothItem item) const
{
    const KeyValueText text = lines();
    const int head = item.type == Type::Level ? 0 : headsOf(item.type).at(item.index);
    Lines range{std::max(head, 1), head};
    for (int line = head + 1; line <= text.lineCount() && !isHead(text.keyAt(line)); ++line)
        range.last = text.keyAt(line).isEmpty() ? range.last : line;
    return range;
}

BoothItem BoothDocument::itemAt(int line) const
{
    BoothItem item;
    int nearest = 0;
    for (const Type type : {Type::Prop, Type::Target, Type::Wave}) {
        for (int index = 0; const int head : headsOf(type)) {
            if (head <= line && head > nearest) {
                nearest = head;
                item = {type, index};
            }
            ++index;
        }
    }
    return item;
}

// A file keeps the order of props, targets and waves, if it has it.
void BoothDocument::insertAfterLast(KeyValueText& text, Type type, QByteArrayList block) const
{
    BoothItem last{type};
    while (last.type != Type::Level && headsOf(last.type).empty())
        last.type = static_cast<Type>(static_cast<int>(last.type) - 1);
    last.index = std::max(0, static_cast<int>(headsOf(last.type).size()) - 1);
    block.prepend("");
    text.insert(linesOf(last).last + 1, block);
}

BoothItem BoothDocument::addProp(const QString& picture, std::optional<Vec2i> foot)
{
    const Furnishing* furnishing = findFurnishing(picture.toStdString());
    const bool isCover = !furnishing || !furnishing->solid.empty();
    const int count = static_cast<int>(booth().props.size());
    // Each in a new place, so that it is seen to have been added.
    const Vec2i place =
        foot.value_or(Vec2i{200 + count * 370 % 900, isCover ? kGround + 30 : 120 + furnishing->size.y});
    QByteArrayList block{"prop = " + picture.toUtf8(), setting("x", QString::number(place.x)),
                         setting("y", QString::number(place.y))};
    if (furnishing && furnishing->motion != Motion::Still)
        block << setting("motion",
                         QString::fromUtf8(kMotionNames[static_cast<std::size_t>(furnishing->motion)]));
    edit(tr("Add a prop"), [&](KeyValueText& text) { insertAfterLast(text, Type::Prop, block); });
    return {Type::Prop, count};
}

QString BoothDocument::freeTargetName(const QString& wanted) const
{
    QString name = wanted;
    for (int number = 2;
         std::ranges::count(booth().kinds, normalised(name.toStdString()), &TargetKind::name) > 0; ++number)
        name = wanted + ' ' + QString::number(number);
    return name;
}

BoothItem BoothDocument::addTarget(const QString& picture, Tick start)
{
    const BoothItem added{Type::Target, static_cast<int>(booth().kinds.size())};
    const QString name = freeTargetName(QFileInfo(picture).completeBaseName());
    edit(tr("Add a target"), [&](KeyValueText& text) {
        text.insert(text.lineCount() + 1, QByteArrayList{""} + waveBlock(name, start));
        insertAfterLast(text, Type::Target, {"target = " + name.toUtf8(), setting("picture", picture)});
    });
    return added;
}

BoothItem BoothDocument::addWave(int kind, Tick start)
{
    const BoothItem added{Type::Wave, static_cast<int>(booth().waves.size())};
    const QByteArrayList block = waveBlock(QString::fromStdString(booth().kinds.at(kind).name), start);
    edit(tr("Add a wave"), [&](KeyValueText& text) { insertAfterLast(text, Type::Wave, block); });
    return added;
}

// The copy is shifted, in place or in time, so that it does not hide behind the original.
BoothItem BoothDocument::duplicate(BoothItem item)
{
    const Lines range = linesOf(item);
    edit(tr("Duplicate"), [&](KeyValueText& text) {
        text.insert(range.last + 1, QByteArrayList{""} + text.copy(range));
        const Lines copy{range.last + 2, 2 * range.last + 2 - range.first};
        if (item.type == Type::Prop) {
            text.set("x", QString::number((booth().props[item.index].x + 120) % kStageWidth), copy);
        } else if (item.type == Type::Wave) {
            const auto latest = static_cast<Tick>(limit::kLatestStart * kTicksPerSecond);
            text.set("start", secondsText(std::min(booth().waves[item.index].end(), latest)), copy);
        } else {
            const TargetKind& kind = booth().kinds[item.index];
            text.set("picture", QString::fromStdString(kind.drawing.name), copy);
            text.setAt(copy.first, freeTargetName(QString::fromStdString(kind.name)));
        }
    });
    return {item.type, item.index + 1};
}

std::optional<BoothItem> BoothDocument::paste(const QByteArray& copied)
{
    KeyValueText block(copied.trimmed());
    const auto head = std::ranges::find(kHeads, block.lineCount() > 0 ? block.keyAt(1) : QString());
    if (head == kHeads.end() || head == kHeads.begin())
        return std::nullopt;
    const auto type = static_cast<Type>(head - kHeads.begin());
    const BoothItem added{type, static_cast<int>(headsOf(type).size())};
    if (const QString name = block.valueAt(1); type == Type::Target && freeTargetName(name) != name) {
        if (block.find("picture") == 0)
            block.insert(2, {setting("picture", name)});
        block.setAt(1, freeTargetName(name));
    }
    edit(tr("Paste"), [&](KeyValueText& text) { insertAfterLast(text, type, block.copy({})); });
    return added;
}

void BoothDocument::remove(BoothItem item)
{
    std::vector<Lines> doomed{linesOf(item)};
    const KeyValueText before = lines();
    for (int wave = 0; item.type == Type::Target && wave < std::ssize(booth().waves); ++wave) {
        if (normalised(before.valueAt(booth().waves[wave].line).toStdString()) ==
            booth().kinds[item.index].name)
            doomed.push_back(linesOf({Type::Wave, wave}));
    }
    std::ranges::sort(doomed, std::greater(), &Lines::first);
    edit(tr("Delete"), [&](KeyValueText& text) {
        for (const Lines range : doomed)
            removeBlock(text, range);
    });
}

// The music follows, unless the level has chosen some other.
void BoothDocument::setScenery(const QString& name)
{
    const bool hadItsMusic = booth().music == "gallery-" + booth().backdrop.name;
    const Lines range = linesOf({});
    edit(tr("Change the scenery"), [&](KeyValueText& text) {
        if (const int line = text.find("music", range); line != 0 && hadItsMusic)
            text.setAt(line, "gallery-" + name);
        if (const int line = text.find("foreground", range); line != 0)
            text.setAt(line, name);
        text.set("backdrop", name, range);
    });
}

void BoothDocument::renameTarget(int kind, const QString& name)
{
    if (name.trimmed().isEmpty() || freeTargetName(name) != name)
        return;
    const TargetKind& target = booth().kinds.at(kind);
    edit(tr("Rename a target"), [&](KeyValueText& text) {
        for (const Wave& wave : booth().waves) {
            if (normalised(text.valueAt(wave.line).toStdString()) == target.name)
                text.setAt(wave.line, name);
        }
        text.setAt(target.line, name);
        // Without the key, the old name was that of its picture too.
        if (const Lines range = linesOf({Type::Target, kind}); text.find("picture", range) == 0)
            text.set("picture", QString::fromStdString(target.drawing.name), range);
    });
}

void BoothDocument::moveProp(int prop, Vec2i foot, Gesture gesture)
{
    const auto bounded = [](int value, Range range) {
        return QString::number(std::clamp<std::int64_t>(value, range.min, range.max));
    };
    Lines range = linesOf({Type::Prop, prop});
    edit(
        tr("Move a prop"),
        [&](KeyValueText& text) {
            range.last = std::max(range.last, text.set("x", bounded(foot.x, limit::kX), range));
            text.set("y", bounded(foot.y, limit::kY), range);
        },
        gesture);
}

void BoothDocument::retimeWave(int wave, Tick start, int count, Gesture gesture)
{
    start = std::clamp(start, 0, static_cast<Tick>(limit::kLatestStart * kTicksPerSecond));
    count = std::clamp<int>(count, limit::kCount.min, limit::kCount.max);
    const Wave before = booth().waves.at(wave);
    Lines range = linesOf({Type::Wave, wave});
    edit(
        tr("Retime a wave"),
        [&](KeyValueText& text) {
            if (start != before.start)
                range.last = std::max(range.last, text.set("start", secondsText(start), range));
            if (count != before.count)
                text.set("count", QString::number(count), range);
        },
        gesture);
}

bool BoothDocument::canImport(const QString& file)
{
    return (imageEndings() + QStringList{"wav", "mid", "midi"}).contains(endingOf(file));
}

Result<BoothItem> BoothDocument::import(const QString& file, BoothItem item)
{
    const bool isPicture = imageEndings().contains(endingOf(file));
    const Result<Image> image = isPicture ? loadImage(file) : Image{};
    const QString name = QFileInfo(file).fileName();
    if (const Result<> copied =
            image.and_then([&](const Image&) { return copyInto(file, folder() + '/' + name); });
        !copied)
        return failure(copied.error());
    m_pictures.erase(name.toStdString());
    m_booth.reset();

    QString key = item.type == Type::Target ? "picture" : kHeads[static_cast<std::size_t>(item.type)];
    if (!isPicture) {
        const bool isEffect = endingOf(file) == u"wav";
        item = isEffect && item.type == Type::Target ? item : BoothItem{};
        key = !isEffect ? "music" : item.type == Type::Target ? "sound" : "cleared_sound";
    } else if (image->width >= kStageWidth / 2 && image->width < 3 * image->height) {
        item = {};
        key = "backdrop";
    } else if (item.type == Type::Level || item.type == Type::Wave) {
        return addTarget(name, 0);
    }
    edit(tr("Import %1").arg(name), [&](KeyValueText& text) { text.set(key, name, linesOf(item)); });
    return item;
}

Result<> BoothDocument::write(const QString& path)
{
    const QDir from(folder());
    const QDir to = QFileInfo(path).dir();
    for (const Reference& reference : readBooth(view()).report.references) {
        const QString name = QString::fromStdString(reference.name);
        // In any letter case, and a sound's ending may have been left out.
        const QFileInfo wanted(from.filePath(name));
        for (const QFileInfo& file :
             wanted.dir().entryInfoList({wanted.fileName(), wanted.fileName() + ".*"}, QDir::Files)) {
            const QString relative = from.relativeFilePath(file.filePath());
            if (!canImport(relative) || relative.startsWith(u".."))
                continue;
            if (Result<> copied = copyInto(file.filePath(), to.filePath(relative)); !copied)
                return copied;
        }
    }
    return TextDocument::write(path);
}

} // namespace fracas::editor
