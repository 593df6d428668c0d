// The tools' state, and the ones that paint. Those that select are in tools_selection.cpp.
#include "editor/map/tools.h"

#include "editor/map/things.h"
#include "game/engine/core/phrase.h"

#include <QScopedValueRollback>
#include <QtMath>

namespace fracas::editor {

MapTools::MapTools(MapDocument& map) : m_map(map)
{
    // The highest layer on which a stamp lands in its cells and under the players.
    for (int layer = 0; layer < std::ssize(map.layers()); ++layer) {
        const MapLayer& each = map.layers()[layer];
        const TileLayer* look = each.tileLayer < 0 ? nullptr : &map.world()->map.layers[each.tileLayer];
        if (each.tileLayer == 0 || (look && each.isOpen() && look->offsetX == 0 && look->offsetY == 0 &&
                                    look->opacity == 1 && !each.name.contains("canopy", Qt::CaseInsensitive)))
            setLayer(layer);
    }
    const std::vector<Material>& materials = map.library().materials();
    const auto water = std::ranges::find(materials, Terrain::Water, &Material::terrain);
    if (!materials.empty())
        useMaterial(water == materials.end() ? 0 : water - materials.begin());
    m_thingCount = map.things().size();
    connect(&map, &MapDocument::reshaped, this, &MapTools::followMap);
    // An undo in the middle of a drag ends the drag.
    connect(&map, &Document::changed, this, [this] { m_acting ? void() : stopDrag(); });
}

void MapTools::followMap()
{
    const std::vector<MapLayer>& layers = m_map.layers();
    m_layer = std::min<int>(m_layer, layers.size() - 1);
    const auto named = std::ranges::find(layers, m_layerName, &MapLayer::name);
    if (layers[m_layer].name != m_layerName && named != layers.end())
        m_layer = named - layers.begin();

    const std::vector<Material>& materials = m_map.library().materials();
    if (m_material >= std::ssize(materials) ||
        (m_material >= 0 && materials[m_material].name != m_materialName)) {
        const auto found = std::ranges::find(materials, m_materialName, &Material::name);
        m_material = found == materials.end() ? -1 : found - materials.begin();
    }
    m_materialLayer.reset();
    for (Stamp::Sheet& sheet : m_stamp.sheets)
        std::ranges::replace_if(
            sheet.gids, [&](quint32 gid) { return m_map.library().cellOf(gid) == 0; }, 0);
    m_selection = m_selection.within(m_map.bounds());
    if (std::exchange(m_thingCount, m_map.things().size()) != m_map.things().size())
        m_things.clear();
    emit changed();
}

void MapTools::setTool(Tool tool)
{
    m_tool = tool;
    m_things.clear();
    stopDrag();
    aimAgain();
    emit changed();
}

void MapTools::setOptions(const Options& options)
{
    m_options = options;
    aimAgain();
    emit changed();
}

const Material* MapTools::material() const
{
    return m_material < 0 ? nullptr : &m_map.library().materials()[m_material];
}

void MapTools::useMaterial(int material)
{
    const int before = m_material < 0 ? 0 : narrowestStroke(m_map, *this->material());
    m_material = material;
    m_materialName = this->material()->name;
    m_materialLayer.reset();
    m_stamp = {};
    if (m_options.size <= before)
        m_options.size = narrowestStroke(m_map, *this->material());
    m_options.allLayers = hasOwnLayer(m_map, *this->material());
    emit toolWanted(m_tool > Tool::Fill ? Tool::Brush : m_tool);
    setOptions(m_options);
}

void MapTools::useStamp(Stamp stamp)
{
    m_material = -1;
    m_stamp = std::move(stamp);
    m_options.allLayers = m_stamp.sheets.size() > 1;
    m_options.size = 1;
    emit toolWanted(m_tool > Tool::Fill ? Tool::Brush : m_tool);
    setOptions(m_options);
}

void MapTools::setLayer(int layer)
{
    m_layer = layer;
    m_layerName = m_map.layers()[layer].name;
    emit changed();
}

bool MapTools::report(const Result<>& outcome)
{
    if (!outcome)
        emit failed(QString::fromStdString(outcome.error().text()));
    return outcome.has_value();
}

QPoint MapTools::cell() const
{
    return {qFloor(m_pointer->x()), qFloor(m_pointer->y())};
}

QRect MapTools::dragBox() const
{
    const QPoint from(qFloor(m_pressed.x()), qFloor(m_pressed.y()));
    QPoint span = cell() - from;
    if (m_keys & Qt::ShiftModifier && m_drag == Drag::Shape) {
        const int side = std::max(std::abs(span.x()), std::abs(span.y()));
        span = {span.x() < 0 ? -side : side, span.y() < 0 ? -side : side};
    }
    return QRect::span(from, from + span);
}

Region MapTools::nib() const
{
    const bool inks = m_tool != Tool::Eraser;
    if (inks && m_stamp.size.width() * m_stamp.size.height() > 1 && !m_options.random)
        return Region(QRect({}, m_stamp.size));
    return nibOf(std::max(m_options.size, inks && material() ? narrowestStroke(m_map, *material()) : 1));
}

QPoint MapTools::nibCorner(QPointF place) const
{
    const QSize size = nib().bounds().size();
    return {qRound(place.x() - size.width() / 2.0), qRound(place.y() - size.height() / 2.0)};
}

// Images that touch are one, or a terrain would have a rim between them.
std::vector<Region> MapTools::imagesOf(const Region& region) const
{
    std::vector<Region> images;
    for (const Reflection mirror : reflectionsOf(m_options.symmetry)) {
        Region image = mirror.of(region.within(m_map.bounds()), m_map.size());
        if (!m_selection.bounds().isEmpty())
            image = image.intersected(m_selection);
        std::erase_if(images, [&](const Region& other) {
            const bool touches = other.bounds().adjusted(-1, -1, 1, 1).intersects(image.bounds());
            if (touches)
                image = image.united(other);
            return touches;
        });
        images.push_back(std::move(image));
    }
    return images;
}

Region MapTools::shape() const
{
    if (m_tool == Tool::Line)
        return sweep(nib(), nibCorner(m_pressed), nibCorner(*m_pointer));
    const int least = material() ? narrowestStroke(m_map, *material()) : 1;
    const QRect box(dragBox().topLeft(), dragBox().size().expandedTo({least, least}));
    const auto filled = [&](QRect area) { return m_tool == Tool::Ellipse ? ellipseIn(area) : Region(area); };
    // A curve needs one more, or its cells would touch only at their corners.
    const int rim = std::max(m_options.size, least) + (m_tool == Tool::Ellipse ? 1 : 0);
    return m_options.hollow ? filled(box).without(filled(box.adjusted(rim, rim, -rim, -rim))) : filled(box);
}

// -1 while a terrain has no layer yet, or the current one holds no tiles.
int MapTools::inkLayer()
{
    if (!material() || !hasOwnLayer(m_map, *material()))
        return tileLayer();
    if (!m_materialLayer)
        m_materialLayer = findLayer(m_map, *material());
    return *m_materialLayer;
}

bool MapTools::readyInk()
{
    if (!material() && m_stamp.isEmpty()) {
        emit advised(tr("Choose a terrain or some tiles first."));
        return false;
    }
    if (inkLayer() < 0 && material() && hasOwnLayer(m_map, *material()))
        return report(addLayerFor(m_map, *material(),
                                  tr("Paint %1").arg(Phrase::ofLevel(m_materialName.toStdString())),
                                  m_gesture)
                          .map([](int) {}));
    if (m_stamp.sheets.size() > 1 || (inkLayer() >= 0 && m_map.tileLayer(inkLayer()).isOpen()))
        return true;
    const QString name = inkLayer() < 0 ? m_map.layers()[m_layer].name : m_map.tileLayer(inkLayer()).name;
    return report(failure(tr("The layer “%1” is hidden, locked or not for tiles.").arg(name).toStdString()));
}

// The region must outlive the painting.
MapDocument::Painting MapTools::inked(const Region& region, QPoint corner, Rim rim)
{
    return [this, &region, corner, rim, layer = inkLayer()](CellWriter& cells) {
        if (material() && layer >= 0 && m_map.tileLayer(layer).isOpen()) {
            for (const Region& image : imagesOf(region))
                TerrainPainter(m_map, cells).paint(*material(), layer, image, rim);
        }
        if (m_stamp.isEmpty())
            return;
        // A single barrel or rock stays upright.
        const bool upright =
            m_stamp.size == QSize(1, 1) && m_map.library().factsOf(m_stamp.sheets[0].gids[0]).id == 0;
        for (const Reflection mirror : reflectionsOf(m_options.symmetry)) {
            const Region image = mirror.of(region.within(m_map.bounds()), m_map.size());
            putDown(m_map, cells, upright ? m_stamp : m_stamp.reflected(mirror), layer,
                    m_selection.bounds().isEmpty() ? image : image.intersected(m_selection),
                    mirror.of(QRect(corner, m_stamp.size), m_map.size()).topLeft(), m_options.random);
        }
    };
}

MapDocument::Painting MapTools::erased(const Region& region) const
{
    return [this, &region](CellWriter& cells) {
        for (const Region& image : imagesOf(region)) {
            if (m_options.allLayers)
                TerrainPainter(m_map, cells).erase(image);
            else if (tileLayer() >= 0 && m_map.layers()[m_layer].isOpen())
                image.forEach([&](int x, int y) { cells.set(tileLayer(), x, y, 0); });
        }
    };
}

void MapTools::aimAgain()
{
    Region region;
    MapDocument::Painting preview;
    const bool hasNib = m_tool <= Tool::Line || m_tool == Tool::Eraser;
    if (!m_pointer || m_drag >= Drag::Shift || (m_tool == Tool::Objects && m_drag == Drag::None)) {
        region = {};
    } else if (m_drag == Drag::Carry) {
        region = m_selection.translated(cell() - QPoint(qFloor(m_pressed.x()), qFloor(m_pressed.y())));
        preview = carried(capture(m_map, m_selection, layersInReach()), region);
    } else if (m_drag == Drag::Capture || m_drag == Drag::Marquee) {
        region = Region(dragBox());
    } else if (m_drag == Drag::Shape) {
        region = shape();
        preview = inked(region, m_tool == Tool::Line ? nibCorner(m_pressed) : region.bounds().topLeft());
    } else {
        region = hasNib ? nib().translated(nibCorner(*m_pointer)) : Region(QRect(cell(), cell()));
        if (m_tool <= Tool::Line && m_drag == Drag::None)
            preview = inked(region, region.bounds().topLeft());
    }
    m_map.preview(preview);
    const bool mirrored = (m_tool <= Tool::Eraser || m_tool >= Tool::Start) && m_drag != Drag::Capture;
    m_aim = mirrored ? imagesOf(region) : std::vector{region.within(m_map.bounds())};
    emit aimed();
}

void MapTools::stroke(QPointF from, QPointF to)
{
    const Region tip = nib();
    const QPoint anchor = nibCorner(m_pressed);
    Region region = sweep(tip, nibCorner(from), nibCorner(to));
    if (m_tool == Tool::Eraser)
        return m_map.paint(tr("Erase"), erased(region), m_gesture);
    // A building is put down whole, next to the last one.
    if (!material() && tip.bounds().size() == m_stamp.size && m_stamp.size != QSize(1, 1)) {
        const QPoint moved = nibCorner(to) - anchor;
        const auto snapped = [](int length, int step) { return qRound(1.0 * length / step) * step; };
        region = tip.translated(anchor + QPoint(snapped(moved.x(), m_stamp.size.width()),
                                                snapped(moved.y(), m_stamp.size.height())));
    }
    m_map.paint(material() ? tr("Paint %1").arg(Phrase::ofLevel(m_materialName.toStdString())) : tr("Stamp"),
                inked(region, anchor), m_gesture);
}

void MapTools::pressPainter()
{
    if (!m_selection.bounds().isEmpty() && !m_selection.has(cell()))
        emit advised(tr("The tools work only inside the selection. Press Esc to select nothing."));
    if (m_tool != Tool::Eraser && !readyInk())
        return;
    if (m_tool == Tool::Brush || m_tool == Tool::Eraser) {
        m_drag = Drag::Stroke;
        stroke(m_keys & Qt::ShiftModifier ? m_strokeEnd.value_or(m_pressed) : m_pressed, m_pressed);
    } else if (m_tool != Tool::Fill) {
        m_drag = Drag::Shape;
    } else if (m_map.bounds().contains(cell())) {
        const bool whole = m_keys & Qt::ShiftModifier;
        const Region region = whole ? Region(m_map.bounds()) : similarCells(cell());
        m_map.paint(tr("Fill"), inked(region, {}, Rim::Outside), m_gesture);
    }
}

void MapTools::press(QPointF place, Qt::MouseButton button, Qt::KeyboardModifiers keys)
{
    if (m_drag != Drag::None)
        return escape();
    const QScopedValueRollback acting(m_acting, true);
    m_pointer = m_pressed = place;
    m_keys = keys;
    m_gesture = m_map.newGesture();
    if (button == Qt::RightButton && m_tool > Tool::Picker)
        escape();
    else if (button == Qt::RightButton || m_tool == Tool::Picker)
        m_drag = Drag::Capture;
    else if (m_tool <= Tool::Eraser)
        pressPainter();
    else if (m_tool == Tool::Select)
        m_drag = Drag::Marquee;
    else if (m_tool == Tool::Wand && m_map.bounds().contains(cell()))
        combine(similarCells(cell()));
    else if (m_tool == Tool::Move && m_selection.has(cell()))
        m_drag = Drag::Carry;
    else if (m_tool != Tool::Wand)
        pressThing();
    aimAgain();
}

void MapTools::move(QPointF place, Qt::KeyboardModifiers keys)
{
    const QScopedValueRollback acting(m_acting, true);
    const std::optional<QPointF> before = std::exchange(m_pointer, place);
    // A nib of an even size moves at the middle of a cell, and any other at its edge.
    const auto halves = [](QPointF at) { return QPoint(qFloor(at.x() * 2), qFloor(at.y() * 2)); };
    if (std::exchange(m_keys, keys) == keys && before && halves(*before) == halves(place))
        return;
    if (m_drag == Drag::Stroke)
        stroke(before.value_or(place), place);
    else if (m_drag >= Drag::Shift)
        dragThings();
    aimAgain();
}

void MapTools::release()
{
    const QScopedValueRollback acting(m_acting, true);
    if (m_drag == Drag::Stroke) {
        m_strokeEnd = m_pointer;
    } else if (m_drag == Drag::Shape) {
        const Region region = shape();
        const QPoint corner = m_tool == Tool::Line ? nibCorner(m_pressed) : region.bounds().topLeft();
        m_map.paint(m_tool == Tool::Line ? tr("Draw a line") : tr("Draw a shape"), inked(region, corner),
                    m_gesture);
    } else if (m_drag == Drag::Capture) {
        pick();
    } else if (m_drag == Drag::Carry) {
        const Region to =
            m_selection.translated(cell() - QPoint(qFloor(m_pressed.x()), qFloor(m_pressed.y())));
        m_map.paint(tr("Move"), carried(capture(m_map, m_selection, layersInReach()), to));
        select(to);
    } else if (m_drag == Drag::Marquee && m_tool == Tool::Drop) {
        placeThing(kDropType, dragBox() & m_map.bounds());
    } else if (m_drag == Drag::Marquee) {
        combine(dragBox().size() == QSize(1, 1) && m_keys == Qt::NoModifier ? Region() : Region(dragBox()));
    }
    m_drag = Drag::None;
    aimAgain();
}

void MapTools::leave()
{
    if (m_drag != Drag::None)
        return;
    m_pointer.reset();
    aimAgain();
}

void MapTools::stopDrag()
{
    m_drag = Drag::None;
    m_aim.clear();
    m_map.preview({});
    emit aimed();
}

void MapTools::escape()
{
    if (m_drag != Drag::None)
        return stopDrag();
    m_things.clear();
    select({});
}

} // namespace fracas::editor
