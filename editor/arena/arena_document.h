// An arena of light cycles that is being edited.
#pragma once

#include "editor/document/text_document.h"
#include "game/titles/cycles/rules/arena_draft.h"

namespace fracas::editor {

class ArenaDocument : public TextDocument {
    Q_OBJECT
public:
    // What the text says. While that cannot be read, it is what it said last, and nothing but the text can be
    // edited.
    const cycles::ArenaDraft& parts() const;
    const cycles::Arena& arena() const { return parts().arena; }
    bool isReadable() const;

    // One step of the history.
    using Change = std::function<void(KeyValueText&, const cycles::ArenaDraft&)>;
    void change(const QString& label, const Change& change, Gesture gesture = Gesture::None);

    const Rules& game() const override;
    // A problem of a start has that start's index as its place.
    std::vector<Problem> check() const override;

protected:
    // Refuses a file that is no arena, but not one whose starts lack room.
    Result<> read(const QString& path) override;

private:
    void follow() const;

    mutable QByteArray m_readText;
    mutable std::optional<Error> m_error = Error{};
    mutable cycles::ArenaDraft m_parts{{{1, 1, 1}, {}, {0}, {0}}};
};

// The open cells straight ahead of a start.
int runAhead(const cycles::Arena& arena, const cycles::Start& start);
// All that can be reached from a cell over its own kind of ground, by the first so many of kDirections.
std::vector<cycles::Vec3i> regionOf(const cycles::Arena& arena, cycles::Vec3i seed, std::size_t directions);

} // namespace fracas::editor
