#include "game/engine/render/tile_cache.h"

namespace fracas {
namespace {

// Far out, blocks of a few pixels would cost more to handle than to paint.
int blockCellsFor(int cellPixels)
{
    return std::max(3, 48 / cellPixels);
}

int wrapped(int value, int period)
{
    return (value % period + period) % period;
}

int floorDivide(int value, int divisor)
{
    return (value - wrapped(value, divisor)) / divisor;
}

// The squares of a grid that a rectangle touches.
QRect touched(QRect rect, QSize square)
{
    return {QPoint(floorDivide(rect.left(), square.width()), floorDivide(rect.top(), square.height())),
            QPoint(floorDivide(rect.right(), square.width()), floorDivide(rect.bottom(), square.height()))};
}

} // namespace

TileCache::TileCache(Gl& gl, std::shared_ptr<const TileWorld> world, int cellPixels, QSize windowSize)
    : m_gl(gl), m_world(world.get()), m_painter(std::move(world), cellPixels), m_cellPixels(cellPixels),
      m_blockCells(blockCellsFor(cellPixels)), m_blockPixels(m_blockCells * cellPixels),
      m_view({}, windowSize),
      m_slotCount(touched(m_view, {m_blockPixels, m_blockPixels}).size() + QSize(1, 1)),
      m_slots(static_cast<std::size_t>(m_slotCount.width()) * m_slotCount.height()),
      m_ground(gl, m_slotCount * m_blockPixels), m_editsSeen(m_world->edits.size())
{
}

bool TileCache::suits(const TileWorld* world, int cellPixels, QSize windowSize) const
{
    return world == m_world && cellPixels == m_cellPixels && windowSize == m_view.size();
}

QPoint TileCache::slotOf(QPoint block) const
{
    return {wrapped(block.x(), m_slotCount.width()), wrapped(block.y(), m_slotCount.height())};
}

void TileCache::update(const Playfield& field, QPoint corner)
{
    m_view.moveTopLeft(corner);
    noteGaps(field.gaps);
    noteEdits();
    const QRect blocks = touched(m_view, {m_blockPixels, m_blockPixels});
    for (int y = blocks.top(); y <= blocks.bottom(); ++y) {
        for (int x = blocks.left(); x <= blocks.right(); ++x) {
            const QPoint place = slotOf({x, y});
            Slot& slot = m_slots[place.y() * m_slotCount.width() + place.x()];
            if (slot.block != QPoint(x, y) || field.milliseconds >= slot.staleAt ||
                field.milliseconds < slot.paintedAt)
                repaint(slot, {x, y}, field.milliseconds);
        }
    }
}

void TileCache::noteGaps(const std::vector<Gap>& gaps)
{
    if (gaps == m_gaps)
        return;
    std::vector<Gap> changed;
    std::ranges::set_symmetric_difference(gaps, m_gaps, std::back_inserter(changed));
    for (const Gap& gap : changed)
        markStale(m_painter.coveredBy(gap));
    m_gaps = gaps;
}

void TileCache::noteEdits()
{
    constexpr int kFar = 1 << 26;
    for (; m_editsSeen < m_world->edits.size(); ++m_editsSeen) {
        const auto [layer, first, last] = m_world->edits[m_editsSeen];
        markStale(layer == TileEdit::kAll || layer >= std::ssize(m_world->map.layers)
                      ? QRect(-kFar, -kFar, 2 * kFar, 2 * kFar)
                      : m_painter.coveredBy({layer, first}) | m_painter.coveredBy({layer, last}));
    }
}

void TileCache::markStale(QRect cells)
{
    const QRect blocks = touched(cells, {m_blockCells, m_blockCells});
    for (Slot& slot : m_slots) {
        if (blocks.contains(slot.block))
            slot.staleAt = INT64_MIN;
    }
}

void TileCache::repaint(Slot& slot, QPoint block, std::int64_t milliseconds)
{
    PaintedCells painted =
        m_painter.paint({block * m_blockCells, QSize(m_blockCells, m_blockCells)}, m_gaps, milliseconds);
    slot = {block, milliseconds, painted.staleAt};
    const QPoint place = slotOf(block) * m_blockPixels;
    m_ground.write(place, std::move(painted.ground));
    if (painted.overhead.isNull())
        return;
    for (int cell = 0; cell < m_blockCells * m_blockCells; ++cell) {
        const QPoint corner = QPoint(cell % m_blockCells, cell / m_blockCells) * m_cellPixels;
        const QRect inked = inkedPart(painted.overhead, {corner, QSize(m_cellPixels, m_cellPixels)});
        if (!inked.isEmpty())
            slot.overhead.push_back(inked);
    }
    if (!m_overhead)
        m_overhead.emplace(m_gl, m_ground.size());
    m_overhead->write(place, std::move(painted.overhead));
}

void TileCache::copyGround(Copier& copier, QPoint window, QSize targetSize) const
{
    const QSize ring = m_ground.size();
    const QRect laps = touched(m_view, ring);
    for (int y = laps.top(); y <= laps.bottom(); ++y) {
        for (int x = laps.left(); x <= laps.right(); ++x) {
            const QPoint lap(x * ring.width(), y * ring.height());
            const QRect part = m_view & QRect(lap, ring);
            copier.copy(m_ground, part.translated(-lap), window + part.topLeft() - m_view.topLeft(),
                        targetSize);
        }
    }
}

void TileCache::drawOverhead(QuadBatch& batch, QPoint window) const
{
    if (!m_overhead)
        return;
    for (const Slot& slot : m_slots) {
        for (const QRect& inked : slot.overhead) {
            const QRect onMap = inked.translated(slot.block * m_blockPixels);
            if (onMap.intersects(m_view))
                batch.add(*m_overhead, inked.translated(slotOf(slot.block) * m_blockPixels),
                          cornersOf(onMap.translated(window - m_view.topLeft())), kWhite);
        }
    }
}

} // namespace fracas
