#include "editor/map/map_view.h"

#include "editor/document/bot_trial.h"
#include "editor/map/overlays.h"

#include <QMouseEvent>
#include <QtMath>

namespace fracas::editor {
namespace {

constexpr std::array kZooms{1, 2, 3, 4, 6, 8, 12, 16, 20, 24, 32, 48, 64, 96, 128};
constexpr int kNotch = QWheelEvent::DefaultDeltasPerStep;
// Just past the middle of a cell, so that the cursor is on a zone's handle in the zone's last cell.
constexpr QPointF kWithinCell(0.51, 0.51);
constexpr int kFitMargin = 16;

} // namespace

MapView::MapView(MapTools& tools) : m_tools(tools), m_map(tools.map()), m_cursor(cursorHand())
{
    setAccessibleName(tr("The map"));
    setAccessibleDescription(CellCursor::help());
    connect(&tools, &MapTools::changed, this, qOverload<>(&QWidget::update));
    connect(&tools, &MapTools::aimed, this, qOverload<>(&QWidget::update));
    connect(&m_map, &Document::changed, this, [this] {
        m_terrain.reset();
        m_fitting ? fit() : update();
    });
}

CellCursor::Hand MapView::cursorHand()
{
    return {.bounds = [this] { return m_map.bounds(); },
            .start = [this] { return QPoint(qFloor(m_centre.x()), qFloor(m_centre.y())); },
            .press =
                [this](QPoint cell, Qt::MouseButton button, Qt::KeyboardModifiers keys) {
                    m_pointedOut = {};
                    m_tools.press(cell + kWithinCell, button, keys);
                },
            .move =
                [this](QPoint cell, Qt::KeyboardModifiers keys) {
                    const QRectF shown = visibleCells().adjusted(1, 1, -2, -2);
                    const QPointF nearest(
                        qBound(shown.left(), qreal(cell.x()), std::max(shown.left(), shown.right())),
                        qBound(shown.top(), qreal(cell.y()), std::max(shown.top(), shown.bottom())));
                    if (nearest != cell && !m_fitting)
                        centreOn(m_centre + cell - nearest);
                    m_tools.move(cell + kWithinCell, keys);
                    emit pointedAt(cell);
                },
            .release = [this] { m_tools.release(); }};
}

bool MapView::event(QEvent* event)
{
    // Esc is a shortcut of the menu's, and gives up the drag.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
        m_cursor.letGo();
    return SceneView::event(event);
}

void MapView::setShown(bool Shown::*what, bool shown)
{
    m_shown.*what = shown;
    update();
}

void MapView::setDeaths(const TrialReport& report)
{
    m_heat.clear();
    for (const auto& [x, y, z] : report.deaths) {
        const QPoint cell = QPoint(qFloor(x), qFloor(y)) + m_map.playedCorner();
        for (int i = 0; i < 9; ++i) {
            const QPoint step(i % 3 - 1, i / 3 - 1);
            m_heat[cell + step] += static_cast<float>(4 >> step.manhattanLength());
        }
    }
    update();
}

void MapView::pointOut(QRectF cells)
{
    m_pointedOut = cells.adjusted(-1, -1, 1, 1);
    if (!visibleCells().contains(m_pointedOut))
        centreOn(cells.center());
    update();
}

QPointF MapView::cellAt(QPointF pixel) const
{
    return m_centre + (pixel - QRectF(rect()).center()) / cellSize();
}

QPointF MapView::pixelOf(QPointF cell) const
{
    return (cell - m_centre) * cellSize() + QRectF(rect()).center();
}

void MapView::centreOn(QPointF cell)
{
    m_centre = {std::clamp<qreal>(cell.x(), 0, m_map.size().width()),
                std::clamp<qreal>(cell.y(), 0, m_map.size().height())};
    m_fitting = false;
    update();
    emit moved();
}

void MapView::zoomAbout(int steps, QPointF pixel)
{
    const QPointF held = cellAt(pixel);
    const auto next = steps > 0 ? std::ranges::upper_bound(kZooms, m_cellPixels) - 1
                                : std::ranges::lower_bound(kZooms, m_cellPixels);
    m_cellPixels = kZooms[std::clamp<int>(next - kZooms.begin() + steps, 0, kZooms.size() - 1)];
    centreOn(m_centre + held - cellAt(pixel));
}

void MapView::zoomToTiles()
{
    m_cellPixels = std::clamp(qRound(m_map.tileSize().width() * devicePixelRatioF()), 1, kZooms.back());
    centreOn(m_centre);
}

void MapView::fit()
{
    const QSizeF room = QSizeF(width() - kFitMargin, height() - kFitMargin) * devicePixelRatioF();
    m_cellPixels = std::clamp(
        qFloor(std::min(room.width() / m_map.size().width(), room.height() / m_map.size().height())), 1, 64);
    centreOn(QRectF(m_map.bounds()).center());
    m_fitting = true;
}

void MapView::compose(Scene& scene)
{
    Playfield& field = scene.field;
    field.world = m_map.world();
    field.window = box();
    field.centre = {static_cast<float>(m_centre.x()), static_cast<float>(m_centre.y())};
    field.cellSize = static_cast<float>(cellSize());

    Overlays over(field.sky, visibleCells().adjusted(-1, -1, 1, 1), 1 / field.cellSize);
    if (m_shown.terrain)
        over.drawTerrain(m_terrain ? *m_terrain : m_terrain.emplace(m_map.world()->map));
    if (m_shown.grid)
        over.drawGrid(m_map.size());
    if (m_shown.deaths)
        over.drawHeat(m_heat);
    over.drawSurround(m_map.size());
    over.drawMirrors(m_tools.options().symmetry, m_map.size());
    over.drawRegion(m_tools.selection(), palette::kAmber, 0.2F);
    over.drawThings(m_map, m_tools.chosenThings());
    over.drawRegion(Region(m_pointedOut.toAlignedRect() & m_map.bounds()), palette::kBad, 0.25F);
    const bool erases = m_tools.tool() == Tool::Eraser;
    for (const Region& aim : m_tools.aim())
        over.drawRegion(aim, erases ? palette::kBad : palette::kPaper, erases ? 0.25F : 0);
    if (const std::optional<QPoint> cell = m_cursor.cell(); cell && hasFocus())
        over.drawRegion(Region(QRect(*cell, *cell)), palette::kAmber, m_cursor.isHolding() ? 0.8F : 0.3F);
}

void MapView::resizeEvent(QResizeEvent* event)
{
    SceneView::resizeEvent(event);
    m_fitting ? fit() : emit moved();
}

void MapView::mousePressEvent(QMouseEvent* event)
{
    m_cursor.putAway();
    m_pointedOut = {};
    if (event->button() == Qt::MiddleButton || m_spaceHeld)
        m_grabbed = cellAt(event->position());
    else if (event->button() == Qt::LeftButton || event->button() == Qt::RightButton)
        m_tools.press(cellAt(event->position()), event->button(), event->modifiers());
}

void MapView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_cursor.isHolding())
        return;
    m_cursor.putAway();
    const QPointF place = cellAt(event->position());
    if (m_grabbed)
        return centreOn(m_centre + *m_grabbed - place);
    // Far enough for a shape that leaves the map, and near enough for its cells to be few.
    const QRectF reach = QRectF(m_map.bounds()).adjusted(-64, -64, 64, 64);
    m_tools.move({std::clamp(place.x(), reach.left(), reach.right()),
                  std::clamp(place.y(), reach.top(), reach.bottom())},
                 event->modifiers());
    emit pointedAt({qFloor(place.x()), qFloor(place.y())});
}

void MapView::mouseReleaseEvent(QMouseEvent* event)
{
    m_grabbed.reset();
    if (event->button() != Qt::MiddleButton)
        m_tools.release();
}

void MapView::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers() & Qt::ControlModifier) {
        m_wheel += event->angleDelta().y();
        if (const int notches = m_wheel / kNotch; notches != 0)
            zoomAbout(notches, event->position());
        m_wheel %= kNotch;
        return;
    }
    const QPoint turned = event->pixelDelta().isNull() ? event->angleDelta() : event->pixelDelta();
    centreOn(m_centre -
             QPointF(event->modifiers() & Qt::ShiftModifier ? turned.transposed() : turned) / cellSize());
}

void MapView::holdSpace(bool held)
{
    m_spaceHeld = held;
    setCursor(held ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

void MapView::keyPressEvent(QKeyEvent* event)
{
    if (m_cursor.take(*event))
        update();
    else if (event->key() == Qt::Key_Space)
        holdSpace(true);
    else
        SceneView::keyPressEvent(event);
}

void MapView::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        holdSpace(false);
}

// The button's release may go to whatever has taken over.
void MapView::focusOutEvent(QFocusEvent*)
{
    holdSpace(false);
    m_cursor.letGo();
    m_grabbed.reset();
    m_tools.release();
}

void MapView::leaveEvent(QEvent*)
{
    m_tools.leave();
}

} // namespace fracas::editor
