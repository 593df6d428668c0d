// The tools that pick, select and move cells and objects.
#include "editor/document/key_value_text.h"
#include "editor/map/things.h"
#include "editor/map/tools.h"

#include <QtMath>

namespace fracas::editor {

std::vector<int> MapTools::layersInReach() const
{
    std::vector<int> layers;
    for (int layer = 0; layer < m_map.tileLayerCount(); ++layer) {
        if (m_options.allLayers ? m_map.tileLayer(layer).isOpen() : layer == tileLayer())
            layers.push_back(layer);
    }
    return layers;
}

// On all layers, those of the same terrain. On one, those with the same tile or a variant of it.
Region MapTools::similarCells(QPoint seed) const
{
    const TileLibrary& library = m_map.library();
    const bool byTerrain = m_options.allLayers;
    std::vector<const quint32*> layers;
    for (int layer = m_map.tileLayerCount() - 1; layer >= 0; --layer) {
        if (byTerrain ? m_map.tileLayer(layer).visible : layer == tileLayer())
            layers.push_back(m_map.gidsOf(layer).constData());
    }
    const auto kindAt = [&](int index) -> quint32 {
        for (const quint32* gids : layers) {
            if (gids[index] == 0)
                continue;
            const TileFacts& facts = library.factsOf(gids[index]);
            if (!byTerrain || facts.terrain)
                return byTerrain ? static_cast<quint32>(*facts.terrain) : facts.kin;
        }
        return 0;
    };
    const quint32 kind = kindAt(seed.y() * m_map.size().width() + seed.x());
    std::vector<std::uint8_t> alike(m_map.gidsOf(0).size());
    for (int index = 0; index < std::ssize(alike); ++index)
        alike[index] = kindAt(index) == kind ? 1 : 0;
    return flood(m_map.size(), std::move(alike), seed);
}

void MapTools::select(const Region& region)
{
    m_selection = region.within(m_map.bounds()).trimmed();
    emit changed();
}

void MapTools::chooseThings(std::vector<int> things)
{
    m_things = std::move(things);
    emit changed();
}

// With Tiled's keys: Shift adds, Ctrl takes away, and both keep what is in both.
void MapTools::combine(const Region& region)
{
    const bool shift = m_keys & Qt::ShiftModifier, control = m_keys & Qt::ControlModifier;
    if (m_tool >= Tool::Move) {
        std::vector<int> things = shift ? m_things : std::vector<int>();
        for (int i = 0; i < std::ssize(m_map.things()); ++i) {
            const MapThing& thing = m_map.things()[i];
            if (QRectF(region.bounds()).contains(thing.box.center()) &&
                m_map.layers()[thing.layer].isOpen() && std::ranges::count(things, i) == 0)
                things.push_back(i);
        }
        if (m_tool == Tool::Objects)
            return chooseThings(things);
    }
    select(shift && control ? m_selection.intersected(region)
           : shift          ? m_selection.united(region)
           : control        ? m_selection.without(region)
                            : region);
}

// One cell gives its terrain if it has one, and otherwise its tile with its layer.
void MapTools::pick()
{
    const QRect box = dragBox() & m_map.bounds();
    if (box.isEmpty())
        return;
    if (box.size() != QSize(1, 1) || !m_options.allLayers)
        return useStamp(capture(m_map, Region(box), layersInReach()));
    const int solid = topLayerAt(m_map, box.topLeft(), true);
    const int layer = solid >= 0 ? solid : topLayerAt(m_map, box.topLeft(), false);
    if (layer < 0)
        return;
    const TileFacts& facts = m_map.library().factsOf(m_map.gidAt(layer, box.x(), box.y()));
    const std::vector<Material>& materials = m_map.library().materials();
    const auto found = std::ranges::find_if(materials, [&](const Material& each) {
        return each.set == facts.set &&
               (hasOwnLayer(m_map, each) || each.colour == int(facts.id >> 8 & 0xff));
    });
    if (found != materials.end())
        return useMaterial(found - materials.begin());
    setLayer(&m_map.tileLayer(layer) - m_map.layers().data());
    useStamp(capture(m_map, Region(box), {layer}));
}

// From the selection, which on all layers leaves the ground behind. The region must outlive the painting.
MapDocument::Painting MapTools::carried(const Stamp& stamp, const Region& to) const
{
    return [this, stamp, &to](CellWriter& cells) {
        const std::vector<int> layers = layersInReach();
        for (const int layer : layers) {
            if (!m_map.tileLayer(layer).isOpen() || (layer == 0 && layers.size() > 1))
                continue;
            for (const Region& region : {m_selection, to.within(m_map.bounds())})
                region.forEach([&](int x, int y) { cells.set(layer, x, y, 0); });
        }
        putDown(m_map, cells, stamp, layers.size() == 1 ? layers[0] : -1, to.within(m_map.bounds()),
                to.bounds().topLeft());
    };
}

void MapTools::copy() const
{
    copyToClipboard(m_map, capture(m_map, m_selection, layersInReach()));
}

// As in Tiled, what is pasted becomes the stamp.
void MapTools::paste()
{
    Stamp stamp = stampFromClipboard(m_map);
    if (stamp.isEmpty())
        return emit failed(tr("This map has none of the tilesets that those tiles are from."));
    select({});
    useStamp(std::move(stamp));
    emit toolWanted(Tool::Brush);
}

void MapTools::remove()
{
    if (!m_things.empty())
        report(removeThings(m_map, m_things, tr("Delete")));
    else
        m_map.paint(tr("Delete"), erased(m_selection));
}

void MapTools::turn(Turn turn)
{
    if (m_tool >= Tool::Select && !m_selection.isEmpty()) {
        const Region to = turnedInPlace(m_selection, turn);
        m_map.paint(turn >= Turn::Right ? tr("Rotate") : tr("Flip"),
                    carried(capture(m_map, m_selection, layersInReach()).turned(turn), to));
        return select(to);
    }
    m_stamp = m_stamp.turned(turn);
    aimAgain();
}

void MapTools::placeThing(const QString& type, QRect cells)
{
    if (cells.isEmpty())
        return;
    // A flag is for a team that has none, or else for that of the nearer one.
    QString team;
    double nearest = qInf();
    for (const char* each : {"red", "blue"}) {
        const auto flag = std::ranges::find_if(m_map.things(), [&](const MapThing& thing) {
            return thing.type == kFlagType && thing.team == each;
        });
        const double distance =
            flag == m_map.things().end() ? -1 : (flag->box.center() - cells.topLeft()).manhattanLength();
        if (type == kFlagType && distance < nearest) {
            nearest = distance;
            team = each;
        }
    }
    const QString label = type == kDropType   ? tr("Add a drop zone")
                          : type == kFlagType ? tr("Place a flag")
                                              : tr("Add a start");
    if (report(addThings(m_map, withTwins({type, cells, team}, m_options.symmetry, m_map.size()), label,
                         m_gesture))) {
        const auto placed = std::ranges::find_if(m_map.things(), [&](const MapThing& thing) {
            return thing.type == type && thing.box.toRect() == cells;
        });
        chooseThings(placed == m_map.things().end() ? std::vector<int>()
                                                    : std::vector<int>{int(placed - m_map.things().begin())});
    }
}

void MapTools::pressThing()
{
    const QString own = m_tool == Tool::Start  ? kStartType
                        : m_tool == Tool::Flag ? kFlagType
                        : m_tool == Tool::Drop ? kDropType
                                               : "";
    const int hit = thingAt(m_map, m_pressed);
    if (hit >= 0 && (own.isEmpty() || m_map.things()[hit].type == own)) {
        if (std::ranges::count(m_things, hit) == 0) {
            std::vector<int> things = m_keys & Qt::ShiftModifier ? m_things : std::vector<int>();
            things.push_back(hit);
            chooseThings(things);
        }
        const QRectF box = m_map.things()[hit].box;
        const bool atCorner =
            m_map.things()[hit].type == kDropType && (box.bottomRight() - m_pressed).manhattanLength() < 1;
        m_drag = atCorner && m_things.size() == 1 ? Drag::Stretch : Drag::Shift;
    } else if (own.isEmpty() || own == kDropType) {
        chooseThings({});
        m_drag = Drag::Marquee;
    } else {
        placeThing(own, QRect(cell(), cell()) & m_map.bounds());
    }
}

// By whole cells, and never off the map.
void MapTools::dragThings()
{
    const QPoint from(qFloor(m_pressed.x()), qFloor(m_pressed.y()));
    const QPoint to(std::clamp(cell().x(), 0, m_map.size().width() - 1),
                    std::clamp(cell().y(), 0, m_map.size().height() - 1));
    if (from == to)
        return;
    m_pressed = to;
    const QSize tile = m_map.tileSize();
    const auto change = [&](Element& root) {
        for (const int index : m_things) {
            const MapThing& thing = m_map.things()[index];
            Element& object = elementAt(root, thing.place);
            if (m_drag == Drag::Shift) {
                shiftObject(object,
                            QPointF((to.x() - from.x()) * tile.width(), (to.y() - from.y()) * tile.height()));
                continue;
            }
            object.set("width", numberText(std::max(1.0, to.x() + 1 - thing.box.x()) * tile.width()));
            object.set("height", numberText(std::max(1.0, to.y() + 1 - thing.box.y()) * tile.height()));
        }
    };
    report(m_map.reshape(m_drag == Drag::Shift ? tr("Move") : tr("Resize a zone"), change, m_gesture));
}

} // namespace fracas::editor
