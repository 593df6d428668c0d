// A kind of content, as the window knows it. Each has a folder of its own and a line in kinds.cpp.
#pragma once

#include "editor/widgets/pane.h"

namespace fracas::editor {

// A card on the start page, and an entry of the New menu.
struct Template {
    QString title;                       // such as "Tank map"
    QString blurb;                       // a few words
    QString picture;                     // a resource's path, about 2:1
    std::function<QByteArray()> content; // for Document::adopt; it should be playable as it is
};

struct BuiltInFile {
    QString title;
    QString path; // ":/..."
};

struct Kind {
    QString id;          // never translated: recovery files name it
    QString title;       // in the plural, such as "Tile maps"
    QString icon;        // as in ActionWords
    QStringList endings; // without the dot
    // Whether a file with one of these endings is of this kind. Without it, every one is.
    std::function<bool(const QString& path)> recognises;
    std::function<std::unique_ptr<Document>()> makeDocument;
    // The document is one of this kind's, and has its content.
    std::function<std::unique_ptr<Pane>(Document&)> makePane;
    std::vector<Template> templates;
    std::vector<BuiltInFile> builtIn;
};

// The game's own levels, for Kind::builtIn.
std::vector<BuiltInFile> builtInLevelsOf(const GameInfo& game);

} // namespace fracas::editor
