#include "editor/arena/slice_view.h"

#include "game/titles/cycles/view/scenery.h"

#include <QMouseEvent>
#include <QPainter>

namespace fracas::editor {
namespace {

using namespace cycles;

constexpr int kRuler = 22;
constexpr int kLargestCell = 56;

QColor tint(Argb colour, float opacity = 1)
{
    return QColor::fromRgba(faded(colour, opacity));
}

} // namespace

QColor colourOf(Ground ground)
{
    return tint(ground == Ground::Wall       ? kWallColour
                : ground == Ground::Obstacle ? kObstacleColour
                                             : 0xff090b16);
}

SliceView::SliceView(Workbench& bench) : m_bench(bench), m_cursor(cursorHand())
{
    setAccessibleName(tr("Slice of the arena"));
    setMouseTracking(true);
    setAccessibleDescription(CellCursor::help());
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMinimumSize(200, 200);
    connect(&bench, &Workbench::changed, this, qOverload<>(&QWidget::update));
}

CellCursor::Hand SliceView::cursorHand()
{
    const auto bounds = [this] { return QRect(0, 0, m_bench.arena().size.x, m_bench.arena().size.y); };
    return {.bounds = bounds,
            .start = [this, bounds] { return m_pointed.value_or(bounds().center()); },
            .press =
                [this](QPoint cell, Qt::MouseButton button, Qt::KeyboardModifiers) {
                    m_bench.press(cell.x(), cell.y(), button == Qt::RightButton);
                },
            .move =
                [this](QPoint cell, Qt::KeyboardModifiers keys) {
                    m_bench.drag(cell.x(), cell.y(), keys.testFlag(Qt::ShiftModifier));
                    point(cell);
                },
            .release = [this] { m_bench.release(); }};
}

QRectF SliceView::boxOf(int x, int y) const
{
    const Vec3i size = m_bench.arena().size;
    const int side = std::clamp(std::min((width() - kRuler - 8) / size.x, (height() - kRuler - 8) / size.y),
                                2, kLargestCell);
    const QPoint corner((width() + kRuler - 8 - side * size.x) / 2,
                        (height() + kRuler - 8 - side * size.y) / 2);
    return {corner + QPoint(x, y) * side, QSizeF(side, side)};
}

QRectF SliceView::boxOf(const Shape& shape) const
{
    return boxOf(shape.low.x, shape.low.y) | boxOf(shape.high.x, shape.high.y);
}

QPoint SliceView::cellAt(QPointF pixel) const
{
    const QRectF first = boxOf(0, 0);
    const QPointF place = (pixel - first.topLeft()) / first.width();
    return {static_cast<int>(std::floor(place.x())), static_cast<int>(std::floor(place.y()))};
}

void SliceView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), tint(palette::kInk));
    painter.setOpacity(m_bench.document().isReadable() ? 1 : 0.35);
    paintCells(painter);
    paintRulers(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paintCrashes(painter);
    for (int index = 0; index < std::ssize(m_bench.arena().starts); ++index)
        paintStart(painter, index);

    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(tint(palette::kAmber), 2, Qt::DashLine));
    for (const Shape& shape : m_bench.preview())
        painter.drawRect(boxOf(shape));
    if (const Shape* shape = m_bench.selectedShape();
        shape && shape->low.z <= m_bench.slice() && m_bench.slice() <= shape->high.z)
        painter.drawRect(boxOf(*shape));
    if (m_pointed && m_bench.arena().contains({m_pointed->x(), m_pointed->y(), 0})) {
        painter.setPen(QPen(tint(m_cursor.cell() ? palette::kAmber : palette::kPaper, 0.9F),
                            m_cursor.isHolding() ? 5 : 2));
        painter.drawRect(boxOf(m_pointed->x(), m_pointed->y()));
    }
}

// What is solid in the slice below shows through, to build on.
void SliceView::paintCells(QPainter& painter) const
{
    Arena arena = m_bench.arena();
    for (const Shape& shape : m_bench.preview())
        paint(arena, shape);
    const int z = m_bench.slice();
    const QRectF whole = boxOf(0, 0) | boxOf(arena.size.x - 1, arena.size.y - 1);
    painter.fillRect(whole.adjusted(-3, -3, 2, 2), colourOf(Ground::Wall));
    painter.fillRect(whole.adjusted(-1, -1, 0, 0), tint(0xff1c2547));
    forEachCell({0, 0, z}, {arena.size.x - 1, arena.size.y - 1, z}, [&](Vec3i cell) {
        const QRectF box = boxOf(cell.x, cell.y).adjusted(0, 0, -1, -1);
        painter.fillRect(box, colourOf(arena.at(cell)));
        const Vec3i below = cell + Vec3i{0, 0, 1};
        if (arena.at(cell) != Ground::Open || !arena.contains(below) || arena.at(below) == Ground::Open)
            return;
        const qreal inset = std::floor(box.width() / 5);
        painter.fillRect(box.adjusted(inset, inset, -inset, -inset),
                         tint(colourOf(arena.at(below)).rgba(), 0.22F));
    });
}

void SliceView::paintRulers(QPainter& painter) const
{
    const Vec3i size = m_bench.arena().size;
    const qreal side = boxOf(0, 0).width();
    const int every = side >= 20 ? 1 : side >= 10 ? 2 : side >= 5 ? 5 : 10;
    QFont small = font();
    small.setPixelSize(11);
    painter.setFont(small);
    painter.setPen(tint(palette::kMist));
    for (int x = 0; x < size.x; x += every)
        painter.drawText(QRectF(boxOf(x, 0).center().x() - 15, boxOf(x, 0).top() - kRuler, 30, kRuler - 4),
                         Qt::AlignCenter, QString::number(x));
    for (int y = 0; y < size.y; y += every)
        painter.drawText(QRectF(boxOf(0, y).left() - kRuler, boxOf(0, y).center().y() - 10, kRuler - 7, 20),
                         Qt::AlignRight | Qt::AlignVCenter, QString::number(y));
}

void SliceView::paintCrashes(QPainter& painter) const
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(tint(palette::kBad, 0.22F));
    for (const Vec3i cell : m_bench.crashes()) {
        const QRectF box = boxOf(cell.x, cell.y);
        if (cell.z == m_bench.slice())
            painter.drawEllipse(box.center(), box.width() * 0.4, box.width() * 0.4);
    }
}

// An arrow, or for a start that heads up or down a disc. Those of other slices are outlines.
void SliceView::paintStart(QPainter& painter, int index) const
{
    const auto& [cell, facing] = m_bench.arena().starts[index];
    const bool here = cell.z == m_bench.slice();
    const QRectF box = boxOf(cell.x, cell.y);
    const qreal unit = std::max(box.width(), 14.0) / 2;
    const QPointF ahead = QPointF(facing.forward.x, facing.forward.y) * unit;
    const QPointF side(-ahead.y(), ahead.x());
    const QPointF middle = box.center();
    const bool selected = m_bench.selectedStart() == &m_bench.arena().starts[index];
    painter.setBrush(here ? tint(badgeColour(index)) : Qt::transparent);
    painter.setPen(QPen(selected ? tint(palette::kPaper)
                        : here   ? tint(palette::kInk)
                                 : tint(badgeColour(index), 0.35F),
                        selected ? 2.5 : 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (facing.forward.z != 0)
        painter.drawEllipse(middle, unit * 0.9, unit * 0.9);
    else
        painter.drawPolygon(QPolygonF{middle + ahead * 1.15, middle + ahead * 0.3 + side * 0.8,
                                      middle - ahead * 0.8 + side * 0.8, middle - ahead * 0.8 - side * 0.8,
                                      middle + ahead * 0.3 - side * 0.8});
    QFont bold = font();
    bold.setPixelSize(std::max(9, qRound(unit * 0.85)));
    bold.setBold(true);
    painter.setFont(bold);
    painter.setPen(here ? tint(palette::kInk) : tint(badgeColour(index), 0.45F));
    painter.drawText(box.adjusted(-20, -20, 20, 20), Qt::AlignCenter,
                     QString::number(index + 1) + (facing.forward.z > 0   ? "↓"
                                                   : facing.forward.z < 0 ? "↑"
                                                                          : ""));
}

void SliceView::point(std::optional<QPoint> cell)
{
    m_pointed = cell;
    const bool inside = cell && m_bench.arena().contains({cell->x(), cell->y(), 0});
    emit pointedAt(inside ? QString("%1, %2, %3").arg(cell->x()).arg(cell->y()).arg(m_bench.slice())
                          : QString());
    update();
}

void SliceView::mousePressEvent(QMouseEvent* event)
{
    m_cursor.putAway();
    const QPoint cell = cellAt(event->position());
    if (event->buttons() != event->button())
        m_bench.cancel();
    else if (event->button() == Qt::LeftButton || event->button() == Qt::RightButton)
        m_bench.press(cell.x(), cell.y(), event->button() == Qt::RightButton);
    mouseMoveEvent(event);
}

void SliceView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_cursor.isHolding())
        return;
    m_cursor.putAway();
    const QPoint cell = cellAt(event->position());
    m_bench.drag(cell.x(), cell.y(), event->modifiers().testFlag(Qt::ShiftModifier));
    if (cell != m_pointed)
        point(cell);
}

void SliceView::mouseReleaseEvent(QMouseEvent*)
{
    m_bench.release();
}

void SliceView::wheelEvent(QWheelEvent* event)
{
    m_wheelAngle += event->angleDelta().y();
    m_bench.setSlice(m_bench.slice() - m_wheelAngle / QWheelEvent::DefaultDeltasPerStep);
    m_wheelAngle %= QWheelEvent::DefaultDeltasPerStep;
    point(m_pointed);
}

void SliceView::keyPressEvent(QKeyEvent* event)
{
    if (m_cursor.take(*event))
        return update();
    if (event->key() != Qt::Key_Escape)
        return QWidget::keyPressEvent(event);
    m_cursor.letGo();
    m_bench.cancel();
    m_bench.select({});
}

void SliceView::focusOutEvent(QFocusEvent*)
{
    if (m_cursor.isHolding())
        m_bench.release();
    m_cursor.letGo();
    update();
}

void SliceView::leaveEvent(QEvent*)
{
    point(std::nullopt);
}

} // namespace fracas::editor
