// The encodings of a tile layer's cells, which both formats share: CSV, and base64 with or without
// compression.
#pragma once

#include "game/engine/content/tiled/element.h"
#include "game/engine/core/tile_map.h"

#include <QRect>

namespace fracas::tiled {

// In all the layers of a file: what a pack could hold.
constexpr qint64 kMaxCells = kMaxPackBytes / sizeof(Cell);

enum class Encoding : std::uint8_t { Xml, Csv, Base64, Gzip, Zlib, Zstd };

// What the attributes of a layer's <data> name.
Result<Encoding> encodingOf(const QString& file, const Element& data);

// The cells that a layer or a chunk covers.
Result<QRect> areaOf(const QString& file, const Element& shape);

// Decodes the layers of one file, and keeps them within kMaxCells. A block is a <data> or a <chunk>; its
// shape is the element that has its width and height: the layer, or the chunk itself.
class TileDecoder {
public:
    explicit TileDecoder(QString file) : m_file(std::move(file)) {}

    // Blank text leaves the block without cells.
    Result<> decode(Element& block, const Element& shape, Encoding encoding, QByteArray text);
    // For cells that the format's own syntax has listed.
    Result<> adopt(Element& block, const Element& shape, Gids gids);

private:
    Result<qsizetype> claimCells(const Element& shape);
    Result<Gids> parseCsv(const Element& block, const QByteArray& text, qsizetype count) const;
    Result<Gids> parseBase64(const Element& block, QByteArray text, Encoding encoding, qsizetype count) const;
    Result<> store(Element& block, Gids gids, qsizetype count) const;

    QString m_file;
    qint64 m_cellsLeft = kMaxCells;
};

// A line for each row, with `indent` before it.
QByteArray encodeCsv(const Gids& gids, int width, QByteArrayView indent = {});
// `level` is the map's `compressionlevel`; anything below 1 leaves the choice to us.
QByteArray encodeBase64(const Gids& gids, Encoding encoding, int level);

} // namespace fracas::tiled
