// One texture that holds every sprite, shape and glyph in use, each rasterised when it is first needed.
#pragma once

#include "game/engine/render/quad_batch.h"

#include <QImage>
#include <optional>
#include <unordered_map>

namespace fracas {

// Everything that decides an image's pixels.
struct PatchKey {
    enum class Kind : std::uint8_t { Sprite, Disc, Badge, Picture, Miniature, Glyph };

    Kind kind = Kind::Sprite;
    std::string_view name;
    std::array<std::uint32_t, 4> numbers{};

    bool operator==(const PatchKey&) const = default;
};

// An image in the atlas, without its transparent margins but for one pixel that keeps its edges smooth.
struct Patch {
    QRect part;    // of the atlas; empty if there is nothing to draw
    QPoint corner; // of that part, from the image's anchor
};

class Atlas {
public:
    Atlas(Gl& gl, QuadBatch& batch, int largestSide) : m_gl(gl), m_batch(batch), m_largestSide(largestSide) {}

    // `rasterise` returns a premultiplied image, whose offset() is its corner as seen from its anchor. The
    // patch is good until the next call.
    Patch find(const PatchKey& key, const auto& rasterise)
    {
        const auto found = m_patches.find(key);
        return found != m_patches.end() ? found->second : add(key, rasterise());
    }
    const Surface& surface() const { return *m_surface; }
    void clear();
    void endFrame() { ++m_framesSinceClear; }

private:
    struct Hash {
        std::size_t operator()(const PatchKey& key) const;
    };
    struct Shelf {
        int y = 0, height = 0, used = 0;
    };

    Patch add(const PatchKey& key, const QImage& image);
    std::optional<QPoint> allocate(QSize size);
    void makeRoom();

    Gl& m_gl;
    QuadBatch& m_batch;
    int m_largestSide;
    std::int64_t m_framesSinceClear = 0;
    std::optional<Surface> m_surface;
    std::vector<Shelf> m_shelves;
    std::unordered_map<PatchKey, Patch, Hash> m_patches;
};

} // namespace fracas
