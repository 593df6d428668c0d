// Any set of a map's cells, and the shapes that the tools make.
#pragma once

#include <QRect>
#include <vector>

namespace fracas::editor {

class Region {
public:
    Region() = default;
    explicit Region(QRect bounds, bool filled = true);

    // It may be larger than the cells need, unless the region is trimmed().
    QRect bounds() const { return m_bounds; }
    bool isEmpty() const;
    bool has(int x, int y) const
    {
        const auto column = static_cast<unsigned>(x - m_bounds.x()),
                   row = static_cast<unsigned>(y - m_bounds.y());
        return column < static_cast<unsigned>(m_bounds.width()) &&
               row < static_cast<unsigned>(m_bounds.height()) && m_mask[row * m_bounds.width() + column] != 0;
    }
    bool has(QPoint cell) const { return has(cell.x(), cell.y()); }
    // Within the bounds.
    void set(int x, int y, bool in = true)
    {
        m_mask[(y - m_bounds.y()) * m_bounds.width() + x - m_bounds.x()] = in ? 1 : 0;
    }
    void setRow(int x, int y, int length)
    {
        std::fill_n(m_mask.begin() + (y - m_bounds.y()) * m_bounds.width() + x - m_bounds.x(), length, 1);
    }
    void forEach(const auto& visit) const
    {
        const std::uint8_t* in = m_mask.data();
        for (int y = m_bounds.top(); y <= m_bounds.bottom(); ++y) {
            for (int x = m_bounds.left(); x <= m_bounds.right(); ++x) {
                if (*in++ != 0)
                    visit(x, y);
            }
        }
    }

    Region trimmed() const;
    Region translated(QPoint by) const;
    Region within(QRect rect) const;
    Region united(const Region& other) const;
    Region intersected(const Region& other) const;
    Region without(const Region& other) const;

private:
    QRect m_bounds;
    std::vector<std::uint8_t> m_mask;
};

Region ellipseIn(QRect box);
// A square when it is small and a disc when it is large, with its top left corner at 0,0.
Region nibOf(int size);
// The nib at each place from one to the other, in steps that are never diagonal, so that a wall has no gap.
Region sweep(const Region& nib, QPoint from, QPoint to);
// All that is joined to the seed, side to side, by open cells. `open` is 1 or 0 for each cell of the map.
Region flood(QSize map, std::vector<std::uint8_t> open, QPoint seed);

// How a fair map repeats itself.
enum class Symmetry : std::uint8_t { None, LeftRight, TopBottom, FourWays, HalfTurn };

struct Reflection {
    bool across = false; // left and right change places
    bool down = false;

    QPoint of(QPoint cell, QSize map) const;
    QRect of(QRect cells, QSize map) const;
    Region of(const Region& cells, QSize map) const;
};

// The first changes nothing.
std::vector<Reflection> reflectionsOf(Symmetry symmetry);

} // namespace fracas::editor
