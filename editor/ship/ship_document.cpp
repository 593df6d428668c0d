#include "editor/ship/ship_document.h"

#include "editor/ship/hull_text.h"
#include "editor/space/key_properties.h"
#include "game/engine/content/built_in.h"
#include "game/engine/content/files.h"
#include "game/engine/content/level_folder.h"
#include "game/engine/content/models.h"
#include "game/engine/core/field_codec.h"
#include "game/titles/dogfight/hull/hull_model.h"

#include <QDataStream>
#include <QDir>
#include <ranges>

namespace fracas::editor {
namespace {

using namespace dogfight;
using SharedModel = std::shared_ptr<const std::optional<ModelData>>;

SharedModel shared(std::optional<ModelData> model)
{
    return std::make_shared<const std::optional<ModelData>>(std::move(model));
}

QByteArray joined(const QByteArray& text, const QByteArray& hull, const QByteArray& imported)
{
    QByteArray content;
    QDataStream stream(&content, QIODevice::WriteOnly);
    stream << text << hull << imported;
    return content;
}

Assignments placeKeys(FileKind weapon, Vec3 place)
{
    Assignments keys;
    for (int axis = 0; axis < 3; ++axis)
        keys.emplace_back(toQt(portKeys(weapon)[2 + axis].key),
                          numberText(std::round(place[axis] * 100.0) / 100));
    return keys;
}

// The line that says how many there are is kept true, if the file has one.
void recount(KeyValueText& text, FileKind weapon, std::size_t count)
{
    text.setAt(text.find(weapon == FileKind::Laser ? "num_laser_ports" : "num_eball_ports"),
               QString::number(count));
}

Vec3 mirrored(Vec3 place)
{
    return place * Vec3{-1, 1, 1};
}

} // namespace

Keys<PortRecord> portKeys(FileKind weapon)
{
    return weapon == FileKind::Laser ? laserPortKeys() : ballPortKeys();
}

class ShipDocument::Reshape : public QUndoCommand {
public:
    Reshape(ShipDocument& document, const QString& label, Shape after, Gesture gesture)
        : QUndoCommand(label), m_document(document), m_before(document.m_shape), m_after(std::move(after)),
          m_gesture(gesture)
    {
    }

    int id() const override { return static_cast<int>(m_gesture); }
    void redo() override { show(m_after); }
    void undo() override { show(m_before); }
    bool mergeWith(const QUndoCommand* other) override
    {
        m_after = static_cast<const Reshape*>(other)->m_after;
        return true;
    }

private:
    void show(const Shape& shape)
    {
        m_document.setShape(shape);
        emit m_document.changed();
    }

    ShipDocument& m_document;
    Shape m_before;
    Shape m_after;
    Gesture m_gesture;
};

ShipDocument::ShipDocument() : ClassDocument(FileKind::Ship), m_model(shared({}))
{
    connect(this, &Document::changed, this, [this] { m_ship = leniently(readShip, text()); });
}

const std::vector<PortRecord>& ShipDocument::ports(FileKind weapon) const
{
    return weapon == FileKind::Laser ? m_ship.laserPorts : m_ship.ballPorts;
}

Firepower ShipDocument::firepower(FileKind weapon) const
{
    const auto ofAll = [&]<class File>(File (*reader)(std::string_view, Problems&)) {
        std::vector<File> files;
        for (const PortRecord& port : ports(weapon)) {
            if (const QByteArray file = classText(weapon, toQt(port.weapon)); !file.isEmpty())
                files.push_back(leniently(reader, file));
        }
        return firepowerOf(files);
    };
    return weapon == FileKind::Laser ? ofAll(readLaser) : ofAll(readBall);
}

std::optional<PortId> ShipDocument::twinOf(PortId port) const
{
    const std::vector<PortRecord>& all = ports(port.weapon);
    for (int other = 0; other < std::ssize(all); ++other) {
        if (other != port.index && placeOf(all[other]) == mirrored(placeOf(all[port.index])))
            return PortId{port.weapon, other};
    }
    return std::nullopt;
}

Result<PortId> ShipDocument::addPorts(FileKind weapon, Vec3 place, bool inPair)
{
    const std::vector<PortRecord> present = ports(weapon);
    const std::vector<Vec3> places =
        inPair && place.x != 0 ? std::vector{place, mirrored(place)} : std::vector{place};
    const bool laser = weapon == FileKind::Laser;
    const int most = laser ? kMaxLaserPorts : kMaxBallPorts;
    if (std::ssize(present) + std::ssize(places) > most)
        return failure(tr("A ship has at most %1 ports of this sort.").arg(most).toStdString());
    const QString weaponClass = !present.empty() ? toQt(present.back().weapon)
                                : laser          ? "E-Laser Cannon (Katana)"
                                                 : "E-Energy Cannon (Shuriken)";
    edit(tr("Add a Port"), [&](KeyValueText& text) {
        const Keys<PortRecord> keys = portKeys(weapon);
        int after = present.empty() ? text.lineCount() : 0;
        for (const PortRecord& port : present)
            after = std::max(after, port.source.last);
        // Ports that were told apart by their classes alone would take the new one's number for theirs.
        const bool numbered = present.empty() || present.back().source.lineOf(keys[0].key) != 0;
        for (int number = present.empty() ? 0 : present.back().number + 1; const Vec3 each : places) {
            if (numbered)
                text.insert(++after, toQt(keys[0].key), QString::number(std::min(number++, most)));
            text.insert(++after, toQt(keys[1].key), weaponClass);
            for (const auto& [key, value] : placeKeys(weapon, each))
                text.insert(++after, key, value);
        }
        recount(text, weapon, present.size() + places.size());
    });
    return PortId{weapon, static_cast<int>(present.size())};
}

void ShipDocument::movePort(PortId port, Vec3 place, std::optional<PortId> twin, Gesture gesture)
{
    const auto change = [&](KeyValueText& text) {
        for (const auto& [id, to] : {std::pair{std::optional(port), place}, {twin, mirrored(place)}}) {
            // The first may have gained lines.
            const ShipFile now = leniently(readShip, text.bytes());
            const std::vector<PortRecord>& all =
                port.weapon == FileKind::Laser ? now.laserPorts : now.ballPorts;
            if (id && id->index < std::ssize(all))
                assign(text, all[id->index].source, placeKeys(port.weapon, to));
        }
    };
    edit(tr("Move a Port"), change, gesture);
}

void ShipDocument::removePort(PortId port)
{
    edit(tr("Delete a Port"), [&](KeyValueText& text) {
        for (const Source::Line& line : ports(port.weapon)[port.index].source.lines | std::views::reverse)
            text.remove({line.line, line.line});
        recount(text, port.weapon, ports(port.weapon).size() - 1);
    });
}

void ShipDocument::setShape(Shape shape)
{
    m_shape = std::move(shape);
    m_hull = readHull(m_shape.hull.toStdString()).value_or(Hull());
    m_model = m_shape.imported
                  ? m_shape.imported
                  : shared(m_hull.parts.empty() ? std::nullopt : std::optional(hullModel(m_hull)));
    m_glb.reset();
}

const QByteArray& ShipDocument::glb() const
{
    if (!m_glb)
        m_glb = glbFileOf(*m_model);
    return *m_glb;
}

Result<> ShipDocument::importModel(const QString& file)
{
    return loadModel(file).map([this](ModelData&& imported) {
        history().push(
            new Reshape(*this, tr("Import a Model"), {{}, shared(std::move(imported))}, Gesture::None));
    });
}

Result<> ShipDocument::editHull(const QString& label, const std::function<void(KeyValueText&)>& change,
                                Gesture gesture)
{
    KeyValueText text(m_shape.hull.isEmpty() ? QByteArray::fromStdString(writeHull({})) : m_shape.hull);
    change(text);
    const QByteArray after = text.bytes();
    return readHull(after.toStdString()).map([&](const Hull&) {
        if (after != m_shape.hull)
            history().push(new Reshape(*this, label, {after, {}}, gesture));
    });
}

Result<> ShipDocument::addPart(const HullPart& part)
{
    return editHull(
        tr("Add a Part"), [&](KeyValueText& text) { appendPart(text, part); }, Gesture::None);
}

Result<> ShipDocument::setPart(int index, const HullPart& part, Gesture gesture)
{
    return editHull(
        tr("Change a Part"),
        [&](KeyValueText& text) { changePart(text, index, m_hull.parts.at(index), part); }, gesture);
}

void ShipDocument::deletePart(int index)
{
    editHull(
        tr("Delete a Part"), [&](KeyValueText& text) { removePart(text, index); }, Gesture::None);
}

TextDraft ShipDocument::draft() const
{
    TextDraft own = TextDocument::draft();
    if (!glb().isEmpty())
        own.unsaved[levelFolder() + "/models/" + title() + ".glb"] = glb();
    return own;
}

QByteArray ShipDocument::contentOf(const QByteArray& text, const QByteArray& hull)
{
    return joined(text, hull, {});
}

QByteArray ShipDocument::snapshot() const
{
    const Bytes imported = m_shape.imported ? saveFields(**m_shape.imported) : Bytes();
    return joined(text(), m_shape.hull, QByteArrayView(imported).toByteArray());
}

Result<> ShipDocument::restore(const QByteArray& content, const QString& origin)
{
    QByteArray own;
    QByteArray imported;
    Shape shape;
    QDataStream stream(content);
    stream >> own >> shape.hull >> imported;
    if (!imported.isEmpty()) {
        Result<ModelData> loaded = loadFields<ModelData>(asBytes(imported));
        if (!loaded || !loaded->whole())
            return failureAt(origin, 0, tr("the ship's model is damaged"));
        shape.imported = shared(std::move(*loaded));
    }
    if (stream.status() != QDataStream::Ok)
        return failureAt(origin, 0, tr("the ship is cut short"));
    setShape(std::move(shape));
    m_stored.reset();
    return TextDocument::restore(own, origin);
}

// A hull that cannot be read is left alone, and the ship has the model that the game would show.
Result<> ShipDocument::read(const QString& file)
{
    return readKeyValueFile(file).and_then([&](const QByteArray& own) {
        const QString name = "models/" + QFileInfo(file).completeBaseName();
        const LevelFolder folder(isBuiltIn(file) ? ":/data/dogfight" : levelFolderOf(format(), file));
        const QString hullFile = folder.find(name + ".hull");
        Shape shape{hullFile.isEmpty() ? QByteArray() : readFile(hullFile).value_or(QByteArray()), {}};
        if (shape.hull.isEmpty() || !readHull(shape.hull.toStdString())) {
            std::optional<ModelData> found = findModel(checkText(game().info(), format(), {file, own}).pack,
                                                       game().info().id, name.toStdString());
            shape = {{}, found ? shared(std::move(found)) : nullptr};
        }
        setShape(shape);
        m_stored.emplace(file, shape);
        return TextDocument::restore(own, file);
    });
}

Result<> ShipDocument::write(const QString& file)
{
    return writeShape(file).and_then([&] { return writeFile(file, text()); });
}

Result<> ShipDocument::writeShape(const QString& file)
{
    if (m_stored == std::pair(file, m_shape))
        return {};
    const QString folder = levelFolderOf(format(), file) + "/models/";
    const QString stem = folder + QFileInfo(file).completeBaseName();
    // Only what belonged to this very ship's former shape is removed.
    const bool hadHull = m_stored && m_stored->first == file && !m_stored->second.hull.isEmpty();
    if (!glb().isEmpty() || !m_shape.hull.isEmpty())
        QDir().mkpath(folder);
    const auto put = [&](const QString& ending, const QByteArray& bytes) -> Result<> {
        if (!bytes.isEmpty())
            return writeFile(stem + ending, bytes);
        if (hadHull)
            QFile::remove(stem + ending);
        return {};
    };
    return put(".glb", glb()).and_then([&] { return put(".hull", m_shape.hull); }).map([&] {
        m_stored.emplace(file, m_shape);
    });
}

} // namespace fracas::editor
