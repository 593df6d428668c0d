// Maps and sheets for the tests, written without any of the code that is being tested.
#pragma once

#include <QImage>
#include <QTemporaryDir>

namespace fracas::fixtures {

// A temporary folder that starts with sheet.png: four by two tiles of 8x8 pixels, none like its own mirror
// image.
class Folder {
public:
    Folder();
    QString path(const QString& name) const { return m_folder.filePath(name); }
    QString write(const QString& name, const QByteArray& bytes) const;
    QString write(const QString& name, const QImage& image) const;

private:
    QTemporaryDir m_folder;
};

// Opaque noise, the same each time.
QImage noise(int width, int height);
QByteArray contentsOf(const QString& path);

// `encoding` is base64, gzip, zlib or zstd.
QByteArray toBase64(const QList<quint32>& gids, const QByteArray& encoding);

// Sixteen by sixteen cells that show every tile of sheet.png in each of the eight flips.
QList<quint32> everyFlip();
// A map of those cells over an empty layer, in one of those encodings or in xml or csv. An infinite one has
// them in the chunk at -16,16.
QByteArray flipsMap(const QByteArray& encoding, bool infinite, bool json);

// A TMX file of 2x2 cells whose second line is `body`, after a tileset of sheet.png that holds `tiles`.
QByteArray smallMap(const QByteArray& body, const QByteArray& tiles = {});
QByteArray csvLayer(const QByteArray& cells, const QByteArray& attributes = {});

struct BadMap {
    QByteArray text; // JSON if it starts with a brace; to be saved as bad.tmx or bad.tmj
    int line = 0;
    const char* cause = nullptr;
};
std::vector<BadMap> badMaps();

// Writes a map with every kind of tileset, layer, object and property, and the files that it refers to.
QString writeRichMap(const Folder& folder, const QByteArray& renderOrder = "right-down");

} // namespace fracas::fixtures
