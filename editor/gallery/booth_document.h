// A level of Quickdraw that is being edited, and every change that can be made to it.
#pragma once

#include "editor/document/text_document.h"
#include "game/titles/gallery/rules/booth_file.h"

namespace fracas::editor {

// The level's own settings, or one of its props, targets or waves.
struct BoothItem {
    enum class Type : std::uint8_t { Level, Prop, Target, Wave };

    Type type = Type::Level;
    int index = 0;

    bool operator==(const BoothItem&) const = default;
};

class BoothDocument : public TextDocument {
    Q_OBJECT
public:
    const Rules& game() const override;

    // As much as can be read of the text, with the pixels of those pictures that can be found.
    const gallery::Booth& booth() const;
    // With the level's own sounds.
    ContentPack pack() const;
    QString folder() const;

    bool has(BoothItem item) const;
    // From its first line to its last key.
    Lines linesOf(BoothItem item) const;
    BoothItem itemAt(int line) const;

    // Each is one step of the history, and gives what it has added.
    BoothItem addProp(const QString& picture, std::optional<Vec2i> foot = {});
    // With a first wave, since a target without one never shows.
    BoothItem addTarget(const QString& picture, Tick start);
    BoothItem addWave(int kind, Tick start);
    BoothItem duplicate(BoothItem item);
    // Text that begins with a prop, target or wave. Anything else is ignored.
    std::optional<BoothItem> paste(const QByteArray& copied);
    // A target takes its waves with it.
    void remove(BoothItem item);

    void setScenery(const QString& name);
    // Its waves follow. A name that is empty or taken changes nothing.
    void renameTarget(int kind, const QString& name);
    void moveProp(int prop, Vec2i foot, Gesture gesture = Gesture::None);
    void retimeWave(int wave, Tick start, int count, Gesture gesture = Gesture::None);
    // Copies a picture, sound or tune into the level's folder, and gives it to `item` if that can have one.
    // Otherwise a wide picture becomes the backdrop and any other a new target. Gives what has it now.
    Result<BoothItem> import(const QString& file, BoothItem item);
    static bool canImport(const QString& file);

protected:
    // Its own pictures and sounds go with it to another folder.
    Result<> write(const QString& path) override;

private:
    std::vector<int> headsOf(BoothItem::Type type) const;
    QString freeTargetName(const QString& wanted) const;
    void insertAfterLast(KeyValueText& text, BoothItem::Type type, QByteArrayList block) const;
    void findPictures() const;

    // Read again when they are asked for and the text is another.
    mutable QByteArray m_readText;
    mutable std::optional<gallery::Booth> m_booth;
    mutable std::map<std::string, std::shared_ptr<const Image>> m_pictures;
};

} // namespace fracas::editor
