// Finds the maps, tilesets, sheets and media that every copy of Fracas has. Each function gives an empty
// string for "none".
#pragma once

#include <QStringList>
#include <string>

namespace fracas {

enum class AssetKind : std::uint8_t;

inline bool isBuiltIn(const QString& path)
{
    return path.startsWith(u":/");
}

// The path of the level with this id, in any letter case, of whichever game.
QString builtInMapPath(const QString& id);
// The path of the tileset that a reference such as "../tilesets/NAME.tsx" was written for.
QString builtInTilesetPath(const QString& reference);

// A sheet's name, such as "tiles/x.svg", from its path among the resources.
QString builtInSheetAt(const QString& path);
// The same for a file that is an unchanged copy of one, whatever it is called and however its lines end.
QString builtInSheetCopiedIn(QByteArray bytes);
QString builtInSheetPath(const QString& name);

// The names that a reference can have. They are known even to a program that does not carry the files.
QStringList builtInMedia(AssetKind kind, const std::string& game);

} // namespace fracas
