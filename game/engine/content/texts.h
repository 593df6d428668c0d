// Checks and packs a text of a game's own format, saved or not, with every file that it refers to.
#pragma once

#include "game/engine/core/game_info.h"
#include "game/engine/core/text_format.h"

#include <QString>
#include <map>

namespace fracas {

// The contents that count in place of what is on the disk, by absolute path. The files need not exist.
using UnsavedFiles = std::map<QString, QByteArray>;

struct TextDraft {
    // It need not exist, nor need its folder. References start from its folder, or from the one above if it
    // lies in its format's folder, such as ships/. Without a folder, only the built-in files are found.
    QString path;
    QByteArray text;
    UnsavedFiles unsaved;
};

// Every problem has its file and line: that of the reference, for a file that is missing.
struct CheckedText {
    std::vector<Error> errors;
    std::vector<Error> warnings;
    Fact content;
    std::string summary;
    // All that could be read, even if there are errors. The text itself is kTextLevelEntry if it is a level,
    // and otherwise lies where a reference to it would lead.
    ContentPack pack;
};

// Where the references of a text at that path start.
// Empty for a built-in file, so that it is packed alike on every machine, and its media travel by name.
QString levelFolderOf(const TextFormat& format, const QString& path);

CheckedText checkText(const GameInfo& game, const TextFormat& format, const TextDraft& draft);

// Told from the file's ending and the text's keys, or failing those from its folder. Null if it is none of
// the game's.
const TextFormat* formatOf(const GameInfo& game, const QString& path, QByteArrayView text);

// The names that a reference can have, sorted and without endings, of the files in `subfolder` ("ships", or
// ""), both built in and below `levelFolder`, which may be empty.
QStringList namesOnOffer(const GameInfo& game, AssetKind kind, const QString& subfolder,
                         const QString& levelFolder);

} // namespace fracas
