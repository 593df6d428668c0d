// The part of the window that scenes are drawn in. It paces the frames, and hands all input to the screen
// that it shows.
#pragma once

#include "game/engine/core/result.h"
#include "game/engine/scene/scene.h"

#include <QElapsedTimer>
#include <QPointer>
#include <QTimer>
#include <QWidget>

class QSurfaceFormat;

namespace fracas {

class Screen;
class SceneWindow;

// The thickness of the white frame that a pointer light gun looks for.
int gunBorderWidth(QSize window);

class PlayView : public QWidget {
    Q_OBJECT
public:
    // To be made the default before the application is.
    static QSurfaceFormat surfaceFormat(bool waitsForDisplay);
    PlayView();

    // The first call starts OpenGL. The error says why this machine cannot show a scene.
    const Result<>& working();
    // It is shown for as long as it lives.
    void setScreen(Screen* screen);
    void setGunBorder(bool shown) { m_gunBorder = shown; }
    void removeFrameCap() { m_capped = false; }
    // The next frame.
    QImage picture();

signals:
    // A frame has reached the window. The first of a screen, or after a break, follows no other.
    void drawn(bool followsAnother);

protected:
    bool event(QEvent* event) override;

private:
    int border() const { return m_gunBorder ? gunBorderWidth(size()) : 0; }
    bool pass(QEvent& event);
    bool compose();
    void drawFrame();
    void followScreen();
    void followAlt(const QEvent* event = nullptr);

    SceneWindow* m_window;
    QPointer<Screen> m_screen;
    Scene m_scene;
    Scene m_framed;
    QTimer m_nextFrame;
    QElapsedTimer m_clock;
    double m_deadlineMs = 0;
    bool m_capped = true;
    bool m_gunBorder = false;
    bool m_running = false;
};

} // namespace fracas
