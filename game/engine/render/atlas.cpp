#include "game/engine/render/atlas.h"

namespace fracas {
namespace {

// Not a power of two, like the other surfaces, so that a software rasteriser compiles one sampler for all.
constexpr int kFirstSide = 1000;

} // namespace

std::size_t Atlas::Hash::operator()(const PatchKey& key) const
{
    std::size_t hash = std::hash<std::string_view>{}(key.name) + static_cast<std::size_t>(key.kind);
    for (const std::uint32_t number : key.numbers)
        hash = hash * 1'000'003 + number;
    return hash;
}

void Atlas::clear()
{
    m_batch.flush();
    m_patches.clear();
    m_shelves.clear();
    m_framesSinceClear = 0;
}

// One that took long to fill is mostly holding what is no longer drawn, and need not grow.
void Atlas::makeRoom()
{
    const bool tooSmall = m_framesSinceClear < 600;
    clear();
    const int side = std::min(m_surface->size().width() * 3 / 2, m_largestSide);
    if (tooSmall)
        m_surface.emplace(m_gl, QSize(side, side));
}

Patch Atlas::add(const PatchKey& key, const QImage& image)
{
    if (!m_surface)
        m_surface.emplace(m_gl, QSize(kFirstSide, kFirstSide));
    const QRect inked = inkedPart(image, image.rect());
    // Of the two clear pixels round it, the outer one keeps the filter away from its neighbours.
    const QRect padded = inked.adjusted(-2, -2, 2, 2);
    if (inked.isEmpty() || std::max(padded.width(), padded.height()) > m_largestSide)
        return m_patches[key] = {};

    std::optional<QPoint> place = allocate(padded.size());
    while (!place) {
        makeRoom();
        place = allocate(padded.size());
    }
    m_surface->write(*place, image.copy(padded));
    return m_patches[key] = {QRect(*place, padded.size()).adjusted(1, 1, -1, -1),
                             image.offset() + padded.topLeft() + QPoint(1, 1)};
}

std::optional<QPoint> Atlas::allocate(QSize size)
{
    const int side = m_surface->size().width();
    auto shelf = std::ranges::find_if(m_shelves, [&](const Shelf& candidate) {
        return candidate.height >= size.height() && candidate.height <= size.height() * 3 / 2 &&
               candidate.used + size.width() <= side;
    });
    if (shelf == m_shelves.end()) {
        const int top = m_shelves.empty() ? 0 : m_shelves.back().y + m_shelves.back().height;
        if (top + size.height() > side || size.width() > side)
            return std::nullopt;
        shelf = m_shelves.insert(m_shelves.end(), {top, size.height(), 0});
    }
    const QPoint place(shelf->used, shelf->y);
    shelf->used += size.width();
    return place;
}

} // namespace fracas
