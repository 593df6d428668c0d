#include "editor/map/generator.h"

#include "editor/map/terrain_painter.h"
#include "editor/map/things.h"
#include "editor/widgets/kind.h"
#include "game/engine/content/tiled/xml_format.h"
#include "game/engine/core/phrase.h"

#include <QBuffer>
#include <QFileInfo>
#include <numbers>

namespace fracas::editor {
namespace {

constexpr int kBorder = 2;

// `model` gives the tilesets and the look.
Element bareMap(const Element& model, QSize size)
{
    Element map = newMap(size, {model.value("tilewidth").toInt(), model.value("tileheight").toInt()});
    if (model.has("backgroundcolor"))
        map.set("backgroundcolor", model.value("backgroundcolor"));
    std::ranges::copy_if(model.children, std::back_inserter(map.children), std::not_fn(tiled::isLayer));
    addLayer(map, newTileLayer(map, "ground"));
    return map;
}

class Generator {
public:
    Generator(MapDocument& map, const Recipe& recipe, Gesture gesture)
        : m_map(map), m_recipe(recipe), m_gesture(gesture), m_size(map.size()), m_random(recipe.seed),
          m_mirrors(reflectionsOf(recipe.symmetry))
    {
    }

    Result<> run()
    {
        const std::vector<Material> grounds = materialsOf(Terrain::Ground);
        m_map.paint(
            label(),
            [&](CellWriter& cells) {
                TerrainPainter(m_map, cells).paint(grounds[0], 0, Region(m_map.bounds()));
            },
            m_gesture);
        if (m_map.library().shadowSet() >= 0)
            addShadowLayer();
        const std::vector<NewThing> things = placeThings();
        layLanes(things);

        std::vector<Material> soft(grounds.begin() + 1, grounds.end());
        std::erase_if(soft, [&](const Material& each) { return narrowestStroke(m_map, each) == 1; });
        for (std::size_t i = 0; i < std::min<std::size_t>(2, soft.size()); ++i)
            paint(soft[i], blobs(i == 0 ? 0.34 : 0.2, 7, Region(m_map.bounds())));
        if (soft.size() > 2)
            paint(soft[2], m_lanes);
        scatter(Terrain::Mud, m_recipe.water * 0.0012, 5);
        scatter(Terrain::Water, m_recipe.water * 0.005, 9);
        scatter(Terrain::Trees, m_recipe.trees * 0.004, 4);
        scatter(Terrain::Wall, m_recipe.rock * 0.004, 5);
        build();
        fence();
        addDetailLayer();
        return addThings(m_map, things, label(), m_gesture);
    }

    static QString label() { return MapDocument::tr("Generate a map"); }

private:
    std::vector<Material> materialsOf(Terrain terrain) const
    {
        std::vector<Material> found = m_map.library().materials();
        std::erase_if(found, [&](const Material& material) { return material.terrain != terrain; });
        return found;
    }

    void paint(const Material& material, const Region& region)
    {
        int layer = hasOwnLayer(m_map, material) ? findLayer(m_map, material) : 0;
        if (layer < 0 && !region.isEmpty())
            layer = addLayerFor(m_map, material, label(), m_gesture).value_or(-1);
        if (layer >= 0)
            m_map.paint(
                label(),
                [&](CellWriter& cells) { TerrainPainter(m_map, cells).paint(material, layer, region); },
                m_gesture);
    }

    void addShadowLayer()
    {
        const auto add = [&](Element& root) {
            Element layer = newTileLayer(root, "shadows");
            layer.set("opacity", "0.3");
            layer.set("offsetx", QString::number(m_map.tileSize().width() / 4));
            layer.set("offsety", QString::number(m_map.tileSize().height() / 4));
            addLayer(root, std::move(layer));
        };
        m_map.reshape(label(), add, m_gesture);
    }

    // For single tiles, such as buildings.
    void addDetailLayer()
    {
        m_map.reshape(
            label(), [](Element& root) { addLayer(root, newTileLayer(root, "details")); }, m_gesture);
    }

    QRect inner() const { return m_map.bounds().adjusted(kBorder, kBorder, -kBorder, -kBorder); }

    Region mirrored(const Region& region) const
    {
        Region all;
        for (const Reflection mirror : m_mirrors)
            all = all.united(mirror.of(region.within(m_map.bounds()), m_size));
        return all;
    }

    // Round an ellipse, in the part of it that the mirrors repeat.
    std::vector<NewThing> placeThings() const
    {
        const int copies = static_cast<int>(m_mirrors.size());
        const int count = std::max(1, (m_recipe.starts + copies - 1) / copies);
        const double arc = 2 * std::numbers::pi / copies;
        const bool fromTheLeft = copies == 4 || m_recipe.symmetry == Symmetry::TopBottom;
        const auto cellAt = [&](double angle, double reach) {
            return QRect(
                std::floor(m_size.width() / 2.0 - std::cos(angle) * reach * (m_size.width() / 2.0 - 5)),
                std::floor(m_size.height() / 2.0 - std::sin(angle) * reach * (m_size.height() / 2.0 - 5)), 1,
                1);
        };
        std::vector<NewThing> things;
        for (int i = 0; i < count; ++i) {
            const double angle = (fromTheLeft ? 0 : -arc / 2) + arc * (i + 0.5) / count;
            std::ranges::copy(withTwins({kStartType, cellAt(angle, 1)}, m_recipe.symmetry, m_size),
                              std::back_inserter(things));
        }
        const double home = m_recipe.symmetry == Symmetry::TopBottom ? std::numbers::pi / 2 : 0;
        const Symmetry sides = copies == 2 ? m_recipe.symmetry : Symmetry::LeftRight;
        std::ranges::copy(withTwins({kFlagType, cellAt(home, 0.8), "red"}, sides, m_size),
                          std::back_inserter(things));
        return things;
    }

    // Nothing is put on these, and they all meet in the middle.
    void layLanes(const std::vector<NewThing>& things)
    {
        const QPoint middle(m_size.width() / 2 - 1, m_size.height() / 2 - 1);
        std::vector<QPoint> served;
        for (const NewThing& thing : things) {
            const QPoint cell = thing.cells.topLeft();
            m_clear = m_clear.united(mirrored(nibOf(5).translated(cell - QPoint(2, 2))));
            if (std::ranges::count(served, cell) > 0)
                continue;
            for (const Reflection mirror : m_mirrors)
                served.push_back(mirror.of(cell, m_size));
            const int sway = std::min(m_size.width(), m_size.height()) / 8;
            const QPoint bend =
                (cell + middle) / 2 + QPoint{m_random.between(-sway, sway), m_random.between(-sway, sway)};
            const Region lane =
                sweep(nibOf(3), cell - QPoint(1, 1), bend).united(sweep(nibOf(3), bend, middle));
            m_clear = m_clear.united(mirrored(lane));
            if (thing.type == kStartType)
                m_lanes = m_lanes.united(mirrored(lane));
        }
    }

    // Smooth noise, summed over the mirror images, and cut off so that it covers that share of the region.
    Region blobs(double share, int grain, Region region)
    {
        const int columns = m_size.width() / grain + 2;
        std::vector<float> knots(static_cast<std::size_t>(columns) * (m_size.height() / grain + 2));
        std::ranges::generate(knots, [&] { return m_random.unit(); });
        const auto noise = [&](QPoint cell) {
            const auto eased = [&](int along) {
                const float t = static_cast<float>(along % grain) / static_cast<float>(grain);
                return t * t * (3 - 2 * t);
            };
            const float* knot = &knots[cell.y() / grain * columns + cell.x() / grain];
            return std::lround(4096 * std::lerp(std::lerp(knot[0], knot[1], eased(cell.x())),
                                                std::lerp(knot[columns], knot[columns + 1], eased(cell.x())),
                                                eased(cell.y())));
        };
        std::vector<long> heights;
        region.forEach([&](int x, int y) {
            heights.push_back(0);
            for (const Reflection mirror : m_mirrors)
                heights.back() += noise(mirror.of(QPoint(x, y), m_size));
        });
        if (heights.empty())
            return region;
        std::vector<long> sorted = heights;
        const auto level = sorted.begin() + static_cast<int>(share * static_cast<double>(sorted.size() - 1));
        std::ranges::nth_element(sorted, level);
        auto height = heights.begin();
        region.forEach([&](int x, int y) { region.set(x, y, *height++ < *level); });
        return region;
    }

    void scatter(Terrain terrain, double share, int grain)
    {
        const Region region = blobs(share, grain, Region(inner()).without(m_clear).without(m_taken));
        if (const std::vector<Material> fitting = materialsOf(terrain); !fitting.empty()) {
            paint(fitting.front(), region);
            m_taken = m_taken.united(region);
        }
    }

    // Short walls and corners of whatever there is to build with, and fire pits.
    void build()
    {
        std::vector<Material> kinds;
        for (const Terrain terrain : {Terrain::Wall, Terrain::Brick, Terrain::Cover, Terrain::Fire}) {
            const std::vector<Material> fitting = materialsOf(terrain);
            const auto thin =
                std::ranges::find(fitting, 1, [&](const Material& m) { return narrowestStroke(m_map, m); });
            if (!fitting.empty())
                kinds.push_back(thin == fitting.end() ? fitting.front() : *thin);
        }
        std::vector<Region> built(kinds.size());
        const QRect site = inner().adjusted(2, 2, -2, -2);
        int left = m_recipe.walls * site.width() * site.height() / 2000 / static_cast<int>(m_mirrors.size());
        for (int tries = left * 30; left > 0 && tries > 0 && !kinds.empty(); --tries) {
            const std::size_t kind = left % kinds.size();
            const QPoint corner{m_random.between(site.left(), site.right()),
                                m_random.between(site.top(), site.bottom())};
            const int arm = kinds[kind].terrain == Terrain::Fire ? 0 : m_random.between(1, 3);
            const Region nib = nibOf(narrowestStroke(m_map, kinds[kind]));
            const Region piece =
                sweep(nib, corner, corner + QPoint(m_random.percent(50) ? arm : -arm, 0))
                    .united(sweep(nib, corner, corner + QPoint(0, m_random.between(-arm, arm))));
            const Region room(piece.bounds().adjusted(-1, -1, 1, 1));
            if (!site.contains(piece.bounds()) || !piece.intersected(m_clear).isEmpty() ||
                !room.intersected(m_taken).isEmpty())
                continue;
            const Region pieces = mirrored(piece);
            built[kind] = built[kind].united(pieces);
            m_taken = m_taken.united(pieces);
            --left;
        }
        for (std::size_t kind = 0; kind < kinds.size(); ++kind)
            paint(kinds[kind], built[kind]);
    }

    void fence()
    {
        const std::vector<Material> walls = materialsOf(Terrain::Wall);
        const auto ring = [&](int depth) {
            return Region(m_map.bounds())
                .without(Region(m_map.bounds().adjusted(depth, depth, -depth, -depth)));
        };
        const Region bulges = blobs(m_recipe.rock > 0 ? 0.45 : 0, 4, ring(kBorder + 1).without(m_clear));
        if (!walls.empty())
            paint(walls.front(), ring(kBorder).united(bulges));
    }

    MapDocument& m_map;
    const Recipe& m_recipe;
    Gesture m_gesture;
    QSize m_size;
    Random m_random;
    std::vector<Reflection> m_mirrors;
    Region m_lanes;
    Region m_clear;
    Region m_taken;
};

} // namespace

std::vector<Theme> themesOf(const Rules& game)
{
    std::vector<Theme> themes;
    for (const BuiltInFile& level : builtInLevelsOf(game.info())) {
        Result<tiled::TiledFile> file = tiled::loadFile(level.path);
        if (!file || !file->root.child("tileset"))
            continue;
        anchorTilesets(*file);
        std::erase_if(file->root.children, tiled::isLayer);
        tiled::setCustomProperty(file->root, "game", game.info().id.c_str());
        // From a name such as "tanks_meadow".
        const QString look =
            QFileInfo(file->root.child("tileset")->value("source")).baseName().section('_', 1);
        QString title = Phrase::ofLevel(look.toStdString());
        title = title.left(1).toUpper() + title.mid(1);
        if (std::ranges::count(themes, title, &Theme::title) == 0)
            themes.push_back({title, std::move(file->root)});
    }
    return themes;
}

QByteArray blankMap(const Theme& theme, QSize size)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    tiled::writeXml(buffer, bareMap(theme.map, size));
    return buffer.data();
}

Result<> generate(MapDocument& map, const Recipe& recipe, Gesture gesture)
{
    const auto clear = [&](Element& root) {
        root = bareMap(recipe.theme ? recipe.theme->map : root, recipe.size);
    };
    const auto isGround = [](const Material& material) { return material.terrain == Terrain::Ground; };
    if (!recipe.theme && std::ranges::none_of(map.library().materials(), isGround))
        return failure(
            MapDocument::tr("no tile has the terrain “ground”; choose a built-in look").toStdString());
    return map.reshape(Generator::label(), clear, gesture).and_then([&] {
        return Generator(map, recipe, gesture).run();
    });
}

} // namespace fracas::editor
