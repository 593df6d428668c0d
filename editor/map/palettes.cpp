#include "editor/map/palettes.h"

#include "editor/widgets/keyboard.h"
#include "game/engine/core/phrase.h"
#include "game/engine/render/tile_painter.h"
#include "server/panel/widget_kit.h"

#include <QComboBox>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollArea>
#include <QToolButton>

namespace fracas::editor {
namespace {

constexpr int kSampleSide = 3;  // cells
constexpr int kSamplePitch = 6; // so that no tree reaches into the next
constexpr int kSampleCellPixels = 16;
constexpr int kLeastItemWidth = 62;

// The map's art on empty layers of another size.
std::shared_ptr<TileWorld> showcaseOf(const MapDocument& map, QSize size, int layers)
{
    const tiled::UsedTiles& art = map.library().art();
    auto world = std::make_shared<TileWorld>(
        TileWorld{{size.width(), size.height(), map.tileSize().width(), map.tileSize().height(),
                   palette::kSlate, art.sheets, art.kinds},
                  art.images,
                  std::vector<bool>(layers),
                  std::vector<bool>(art.kinds.size())});
    world->map.layers.resize(layers, {.cells = std::vector<Cell>(size.width() * size.height())});
    return world;
}

// A patch, a short wall or a few tiles of it.
quint32 sampleAt(const TerrainSet& set, const Material& material, int x, int y)
{
    WangId id = 0;
    const auto mark = [&](int slot, bool inside) {
        const int other = set.colours == 1 ? 0 : material.colour == 1 ? 2 : 1;
        id |= WangId(inside ? material.colour : other) << 8 * slot;
    };
    if (set.shape == TerrainSet::Shape::Patches) {
        const std::array inside{x == 1 && y > 0,
                                x < 2 && y > 0,
                                x < 2 && y == 1,
                                x < 2 && y < 2,
                                x == 1 && y<2, x> 0 && y<2, x> 0 && y == 1,
                                x > 0 && y > 0};
        for (int slot = 0; slot < 8; ++slot)
            mark(slot, inside[slot]);
    } else if (set.shape == TerrainSet::Shape::Joins) {
        mark(2, x < 2);
        mark(6, x > 0);
    }
    const bool lone = material.terrain == Terrain::Trees || material.terrain == Terrain::Fire;
    const bool everywhere = set.shape == TerrainSet::Shape::Patches || material.terrain == Terrain::Ground;
    if (!everywhere && (y != 1 || (lone && x != 1)))
        return 0;
    const Variants& variants = set.nearest(id & set.used, 0);
    return variants[(x + 3 * y) * variants.size() / 9];
}

QPixmap rounded(const QImage& image, qreal scale)
{
    QPixmap result(image.size());
    result.fill(Qt::transparent);
    QPainter painter(&result);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(image);
    painter.drawRoundedRect(image.rect(), 7 * scale, 7 * scale);
    painter.end();
    result.setDevicePixelRatio(scale);
    return result;
}

} // namespace

QString describeTerrain(std::optional<Terrain> terrain)
{
    const std::array effects{TerrainPalette::tr("Open ground"),
                             TerrainPalette::tr("Road: fast"),
                             TerrainPalette::tr("Mud: slow"),
                             TerrainPalette::tr("Trees: hide players"),
                             TerrainPalette::tr("Fire: hurts"),
                             TerrainPalette::tr("Water: stops players, not shots"),
                             TerrainPalette::tr("Cover: stops all but grenades"),
                             TerrainPalette::tr("Brick: blocks, and breaks"),
                             TerrainPalette::tr("Wall: blocks")};
    return terrain ? effects[static_cast<int>(*terrain)] : TerrainPalette::tr("Decoration");
}

TerrainPalette::TerrainPalette(MapTools& tools) : m_tools(tools)
{
    setAccessibleName(tr("Terrains"));
    setRole(this, "swatches");
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollMode(ScrollPerPixel);
    setIconSize(QSize(kSampleSide, kSampleSide) * kSampleCellPixels);
    const auto choose = [this](const QListWidgetItem* item) { m_tools.useMaterial(row(item)); };
    connect(this, &QListWidget::itemPressed, this, choose);
    connect(this, &QListWidget::itemActivated, this, choose);
    connect(&tools, &MapTools::changed, this, &TerrainPalette::follow);
    follow();
}

void TerrainPalette::resizeEvent(QResizeEvent* event)
{
    const int room = viewport()->width() - 16; // the view keeps room for one more scroll bar
    setGridSize({room / std::max(1, room / kLeastItemWidth), iconSize().height() + 23});
    for (int i = 0; i < count(); ++i)
        item(i)->setSizeHint(gridSize());
    QListWidget::resizeEvent(event);
}

void TerrainPalette::follow()
{
    const MapDocument& map = m_tools.map();
    const TileLibrary& library = map.library();
    const std::vector<Material>& materials = library.materials();
    if (std::exchange(m_shown, map.world()).lock() != map.world()) {
        clear();
        const int count = static_cast<int>(materials.size());
        const std::shared_ptr<TileWorld> world = showcaseOf(map, {kSampleSide, kSamplePitch * count}, 2);
        TilePainter painter(world, qRound(kSampleCellPixels * devicePixelRatioF()));
        for (int i = 0; i < count; ++i) {
            for (int cell = 0; cell < kSampleSide * kSampleSide * 2; ++cell) {
                const int layer = cell % 2, place = cell / 2;
                const Material& shown = materials[layer * i];
                world->map.layers[layer].cells[i * kSamplePitch * kSampleSide + place] = library.cellOf(
                    sampleAt(library.sets()[shown.set], shown, place % kSampleSide, place / kSampleSide));
            }
            const QPixmap picture =
                rounded(painter.paint({0, i * kSamplePitch, kSampleSide, kSampleSide}, {}, 0).ground,
                        devicePixelRatioF());
            QIcon icon(picture);
            icon.addPixmap(picture, QIcon::Selected);
            const QString name = Phrase::ofLevel(materials[i].name.toStdString());
            auto* item = new QListWidgetItem(icon, name, this);
            item->setSizeHint(gridSize());
            item->setStatusTip(name + " – " + describeTerrain(materials[i].terrain));
            item->setToolTip(describeTerrain(materials[i].terrain));
        }
    }
    setAutoScroll(isVisible());
    setCurrentRow(m_tools.material() ? m_tools.material() - materials.data() : -1);
}

// A tileset's tiles in their rows, each with a dot in the colour of its terrain.
class TilePalette::Sheet : public QWidget {
public:
    explicit Sheet(MapTools& tools) : m_tools(tools)
    {
        setAccessibleName(TilePalette::tr("Tiles"));
        setAccessibleDescription(TilePalette::tr("The arrows pick a tile, and with Shift several."));
        setFocusPolicy(Qt::TabFocus);
    }

    void show(const tiled::Tileset* tileset)
    {
        const MapDocument& map = m_tools.map();
        m_gids = tileset ? map.library().gidsOf(*tileset) : std::vector<quint32>();
        const auto kindOfTile = [&](quint32 gid) {
            return map.library().art().kinds[kindOf(map.library().cellOf(gid))];
        };
        const auto inFirstRow = [&](quint32 gid) { return kindOfTile(gid).y == kindOfTile(m_gids[0]).y; };
        m_columns = tileset && tileset->root.child("image")
                        ? std::max<int>(1, std::ranges::count_if(m_gids, inFirstRow))
                        : 4;
        m_world =
            showcaseOf(map, {m_columns, static_cast<int>(m_gids.size() + m_columns - 1) / m_columns}, 1);
        TileMap& shown = m_world->map;
        shown.tileWidth = 1;
        for (std::size_t i = 0; i < m_gids.size(); ++i) {
            shown.layers[0].cells[i] = map.library().cellOf(m_gids[i]);
            shown.tileWidth =
                std::max({shown.tileWidth, kindOfTile(m_gids[i]).width, kindOfTile(m_gids[i]).height});
        }
        shown.tileHeight = shown.tileWidth;
        for (TileKind& kind : shown.kinds)
            kind = {kind.sheet, kind.x, kind.y, std::min(kind.width, shown.tileWidth),
                    std::min(kind.height, shown.tileWidth)};
        fitTo(m_room);
    }

    void fitTo(int room)
    {
        m_room = room;
        m_side = std::clamp(qRound(room * m_zoom) / m_columns, 12, 128);
        m_painter.reset();
        resize(m_world ? QSize(m_world->map.width, m_world->map.height) * m_side : QSize());
        update();
    }

    Stamp stamp() const
    {
        Stamp stamp{m_box.size(), {{}}};
        Region(m_box).forEach([&](int x, int y) {
            const std::size_t index = y * m_columns + x;
            stamp.sheets[0].gids << (index < m_gids.size() ? m_gids[index] : 0);
        });
        return stamp;
    }

    bool isInUse() const
    {
        return m_tools.stamp().sheets.size() == 1 && m_tools.stamp().sheets[0].gids == stamp().sheets[0].gids;
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        if (!m_painter)
            m_painter.emplace(m_world, qRound(m_side * devicePixelRatioF()));
        const QRect cells(cellAt(event->rect().topLeft()), cellAt(event->rect().bottomRight()));
        const auto pixelsOf = [&](QRect box) { return QRect(box.topLeft() * m_side, box.size() * m_side); };
        QPainter painter(this);
        painter.drawImage(pixelsOf(cells), m_painter->paint(cells, {}, 0).ground);
        painter.setRenderHint(QPainter::Antialiasing);
        if (!isInUse())
            return;
        painter.setPen(QColor(palette::kPaper));
        Region(cells).forEach([&](int x, int y) {
            const std::size_t index = y * m_columns + x;
            const auto terrain =
                index < m_gids.size() ? m_tools.map().library().factsOf(m_gids[index]).terrain : std::nullopt;
            painter.setBrush(QColor(topdown::terrainArgb(terrain.value_or(Terrain::Ground))));
            if (terrain && m_side >= kLeastDottedSide)
                painter.drawEllipse(QPointF(x, y) * m_side + QPointF(6, 6), 3.5, 3.5);
        });
        painter.setBrush(QColor::fromRgba(faded(palette::kAmber, 0.25F)));
        painter.setPen(QPen(QColor(palette::kAmber), 2));
        painter.drawRect(pixelsOf(m_box).adjusted(1, 1, -1, -1));
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        m_anchor = cellAt(event->pos());
        mouseMoveEvent(event);
    }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        m_box = QRect::span(m_anchor, cellAt(event->pos()));
        m_tools.useStamp(stamp());
    }

    void keyPressEvent(QKeyEvent* event) override
    {
        const QPoint way = arrowOf(*event);
        if (way.isNull() || m_gids.empty())
            return QWidget::keyPressEvent(event);
        const QPoint end = m_box.topLeft() + m_box.bottomRight() - m_anchor;
        const QPoint cell = cellAt(m_box.isEmpty() ? QPoint() : (end + way) * m_side);
        m_anchor = event->modifiers() & Qt::ShiftModifier ? cellAt(m_anchor * m_side) : cell;
        m_box = QRect::span(m_anchor, cell);
        m_tools.useStamp(stamp());
        auto* scroller = static_cast<QScrollArea*>(parentWidget()->parentWidget());
        scroller->ensureVisible(cell.x() * m_side, cell.y() * m_side, m_side, m_side);
    }

    void wheelEvent(QWheelEvent* event) override
    {
        if (!(event->modifiers() & Qt::ControlModifier))
            return event->ignore();
        m_zoom = std::clamp(m_zoom * std::pow(1.002, event->angleDelta().y()), 0.5, 8.0);
        fitTo(m_room);
    }

    bool eventFilter(QObject* viewport, QEvent* event) override
    {
        if (event->type() == QEvent::Resize)
            fitTo(static_cast<QWidget*>(viewport)->width());
        return false;
    }

private:
    static constexpr int kLeastDottedSide = 24;

    QPoint cellAt(QPoint pixel) const
    {
        return {std::clamp(pixel.x() / m_side, 0, m_columns - 1),
                std::clamp(pixel.y() / m_side, 0, std::max(0, m_world->map.height - 1))};
    }

    MapTools& m_tools;
    std::vector<quint32> m_gids;
    std::shared_ptr<TileWorld> m_world;
    std::optional<TilePainter> m_painter;
    int m_columns = 1;
    int m_room = 0;
    int m_side = 16;
    double m_zoom = 1;
    QPoint m_anchor;
    QRect m_box;
};

TilePalette::TilePalette(MapTools& tools, QAction* import)
    : m_tools(tools), m_tilesets(makeComboBox(tr("Tileset"))), m_sheet(new Sheet(tools))
{
    auto* scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    scroller->setWidget(m_sheet);
    scroller->viewport()->installEventFilter(m_sheet);
    m_tilesets->setFocusPolicy(Qt::TabFocus);
    auto* button = new QToolButton;
    button->setDefaultAction(import);
    setLayout(makeColumn({makeRow({{m_tilesets, 1}, button}, 4), {scroller, 1}}, 6));
    layout()->setContentsMargins(6, 6, 2, 4);
    connect(m_tilesets, &QComboBox::currentIndexChanged, this, [this] {
        m_sheet->show(m_tools.map().library().catalog().tilesetOf(m_tilesets->currentData().toUInt()));
    });
    connect(&tools, &MapTools::changed, this, &TilePalette::follow);
    follow();
}

std::vector<quint32> TilePalette::picked() const
{
    const Gids gids = m_sheet->isInUse() ? m_sheet->stamp().sheets[0].gids : Gids();
    std::vector<quint32> tiles;
    std::ranges::remove_copy(gids, std::back_inserter(tiles), 0U);
    return tiles;
}

void TilePalette::follow()
{
    m_sheet->update();
    if (std::exchange(m_shown, m_tools.map().world()).lock() == m_tools.map().world())
        return;
    const tiled::TileCatalog& catalog = m_tools.map().library().catalog();
    const int count = m_tilesets->count(), current = m_tilesets->currentIndex();
    const QSignalBlocker quiet(m_tilesets);
    m_tilesets->clear();
    for (const auto& [firstGid, tileset] : catalog.tilesets())
        m_tilesets->addItem(tileset.root.value("name"), firstGid);
    // One that has just been added comes to the front.
    const int last = m_tilesets->count() - 1;
    m_tilesets->setCurrentIndex(count > 0 && last >= count ? last : std::min(std::max(current, 0), last));
    m_sheet->show(catalog.tilesetOf(m_tilesets->currentData().toUInt()));
}

} // namespace fracas::editor
