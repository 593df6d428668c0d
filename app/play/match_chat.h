// The chat over a match: the latest lines, which fade, and the line that is being typed.
#pragma once

#include "app/room/room_news.h"
#include "game/engine/scene/scene.h"

#include <QElapsedTimer>
#include <optional>

class QKeyEvent;

namespace fracas {

class MatchChat {
    Q_DECLARE_TR_FUNCTIONS(fracas::MatchChat)
public:
    void add(const ChatEntry& entry);

    bool isTyping() const { return m_draft.has_value(); }
    void beginTyping() { m_draft.emplace(); }
    void type(const QString& text);
    // What there is to say once Enter has ended the line; otherwise empty.
    QString press(const QKeyEvent& key);

    void draw(Scene& scene) const;

private:
    struct Line {
        std::vector<Span> spans;
        QElapsedTimer age;
    };

    QList<Line> m_lines; // the newest first
    std::optional<QString> m_draft;
};

} // namespace fracas
