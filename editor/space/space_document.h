// A file of the space game, and the classes that it can name: those beside it, and the built-in ones.
#pragma once

#include "editor/document/text_document.h"
#include "editor/widgets/kind.h"
#include "game/engine/core/model_data.h"
#include "game/titles/dogfight/rules/files.h"

namespace fracas::editor {

constexpr const char* kUsualShip = "T-Fighter (Hawk)";

const Rules& spaceGame();
// With all that follows from the sort of file: how it is recognised, and the built-in ones.
Kind spaceKind(dogfight::FileKind sort, Kind kind);

// What can be made of a text, however wrong it is. What is wrong is the problem list's to say.
template <class Record>
Record leniently(Record (*read)(std::string_view, dogfight::Problems&), QByteArrayView text)
{
    dogfight::Problems ignored;
    return read({text.data(), static_cast<std::size_t>(text.size())}, ignored);
}

class SpaceDocument : public TextDocument {
public:
    explicit SpaceDocument(dogfight::FileKind sort) : m_sort(sort) {}

    dogfight::FileKind sort() const { return m_sort; }
    const Rules& game() const override { return spaceGame(); }
    const TextFormat& format() const override;

    // Where its references start.
    QString levelFolder() const;
    QStringList classNames(dogfight::FileKind sort) const;
    // Both are empty if there is no such class.
    QString classPath(dogfight::FileKind sort, const QString& name) const;
    QByteArray classText(dogfight::FileKind sort, const QString& name) const;
    std::optional<ModelData> modelOf(const QString& shipClass) const;

private:
    dogfight::FileKind m_sort;
};

} // namespace fracas::editor
