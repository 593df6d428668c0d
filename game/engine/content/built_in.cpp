#include "game/engine/content/built_in.h"

#include "game/engine/core/text_format.h"

#include <QCryptographicHash>
#include <QDirIterator>

namespace fracas {
namespace {

struct SheetDigest {
    const char* sha256;
    const char* name;
};

const std::initializer_list<SheetDigest> kSheets = {
#include "sheet_digests.inc"
};

struct MediaName {
    AssetKind kind;
    std::string_view game; // empty for all
    const char* name;
};

const std::initializer_list<MediaName> kMedia = {
#include "media_names.inc"
};

} // namespace

QString builtInMapPath(const QString& id)
{
    for (QDirIterator maps(":/levels", QDir::Files, QDirIterator::Subdirectories); maps.hasNext();) {
        const QFileInfo map = maps.nextFileInfo();
        if (map.suffix() != u"tsx" && map.baseName().compare(id, Qt::CaseInsensitive) == 0)
            return map.filePath();
    }
    return {};
}

QString builtInTilesetPath(const QString& reference)
{
    const QString path = ":/levels/" + reference.section('/', -2);
    return path.startsWith(":/levels/tilesets/") && QFileInfo(path).isFile() ? path : QString();
}

QString builtInSheetAt(const QString& path)
{
    for (const SheetDigest& sheet : kSheets) {
        if (path == builtInSheetPath(sheet.name))
            return sheet.name;
    }
    return {};
}

QString builtInSheetCopiedIn(QByteArray bytes)
{
    bytes.replace('\r', QByteArrayView());
    const QByteArray digest = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
    for (const SheetDigest& sheet : kSheets) {
        if (digest == sheet.sha256)
            return sheet.name;
    }
    return {};
}

QString builtInSheetPath(const QString& name)
{
    return ":/art/" + name;
}

QStringList builtInMedia(AssetKind kind, const std::string& game)
{
    QStringList names;
    for (const MediaName& media : kMedia) {
        if (media.kind == kind && (media.game.empty() || media.game == game))
            names << media.name;
    }
    return names;
}

} // namespace fracas
