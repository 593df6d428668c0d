// Whatever the play view shows: a match, a game's own menus, a replay.
#pragma once

#include "game/titles/common/ui/ui_input.h"

#include <QElapsedTimer>
#include <QObject>
#include <QSet>
#include <QSizeF>
#include <optional>

namespace fracas {

class Pads;
struct Scene;

class Screen : public QObject {
    Q_OBJECT
public:
    // `name` goes into the window's title.
    Screen(QString name, Pads& pads);

    const QString& name() const { return m_name; }
    // Polls the pads and composes. False if there is nothing to show any more.
    bool nextFrame(Scene& scene, QSizeF size);
    // Whether the event has been used up.
    bool receive(QEvent& event);

    // Tells the player something for a few seconds.
    virtual void announce(const QString& text);
    virtual Qt::CursorShape cursor() const { return Qt::ArrowCursor; }
    // Whether the keys are typing text, so that an input method may have them.
    virtual bool isTyping() const { return false; }
    // Whether Alt is among the keys of play, so that the window manager's shortcuts must not act.
    virtual bool needsAlt() const { return false; }

protected:
    // Fills a cleared scene, and plays its sounds. `seconds` have passed since the previous frame.
    virtual bool compose(Scene& scene, QSizeF size, float seconds) = 0;
    // An event of the window, with what it means in a menu, if anything.
    virtual bool handle(QEvent& event, const std::optional<UiInput>& meaning) = 0;
    // Only while this screen is shown and has the focus. A press means something in a menu.
    virtual void handlePad(int pad, const QString& control, float value,
                           const std::optional<UiInput>& meaning) = 0;

private:
    void receivePad(int pad, const QString& control, float value);

    QString m_name;
    Pads& m_pads;
    QElapsedTimer m_sinceFrame;
    QSet<std::pair<int, QString>> m_padControlsDown;
    QString m_note;
    float m_noteSeconds = 0;
    bool m_polling = false;
    bool m_focused = true;
};

} // namespace fracas
