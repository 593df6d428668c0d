// Changes the cells of tile layers, and records just enough to change them back.
#pragma once

#include "game/engine/content/tiled/element.h"

#include <QSize>

namespace fracas::editor {

struct CellPatch {
    struct Span {
        int layer = 0;
        int first = 0; // y * width + x; a span may run on into the next row
        int length = 0;
    };

    std::vector<Span> spans;
    std::vector<quint32> gids; // of all spans: those that the layers do not hold at present

    // A cell may be in several spans, so undoing goes through them backwards.
    void swapWith(const std::vector<tiled::Gids*>& layers, bool backwards)
    {
        auto next = backwards ? gids.end() : gids.begin();
        for (std::size_t i = 0; i < spans.size(); ++i) {
            const Span& span = spans[backwards ? spans.size() - 1 - i : i];
            const auto first = backwards ? next - span.length : next;
            std::swap_ranges(first, first + span.length, layers[span.layer]->data() + span.first);
            next = backwards ? first : first + span.length;
        }
    }
};

class CellWriter {
public:
    CellWriter(const std::vector<tiled::Gids*>& layers, QSize size) : m_layers(layers), m_size(size) {}

    QSize size() const { return m_size; }
    quint32 at(int layer, int x, int y) const { return m_layers[layer]->constData()[y * m_size.width() + x]; }

    void set(int layer, int x, int y, quint32 gid)
    {
        const int index = y * m_size.width() + x;
        if (m_layers[layer]->constData()[index] == gid)
            return;
        std::vector<CellPatch::Span>& spans = m_patch.spans;
        if (spans.empty() || spans.back().layer != layer || spans.back().first + spans.back().length != index)
            spans.push_back({layer, index});
        ++spans.back().length;
        m_patch.gids.push_back(std::exchange(m_layers[layer]->data()[index], gid));
    }

    CellPatch takePatch() { return std::move(m_patch); }

private:
    const std::vector<tiled::Gids*>& m_layers;
    QSize m_size;
    CellPatch m_patch;
};

} // namespace fracas::editor
