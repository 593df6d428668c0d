// The OpenGL widget that matches are drawn in. It paces the frames, and hands all input to the match's
// screen.
#pragma once

#include "game/engine/core/result.h"
#include "game/engine/scene/scene.h"

#include <QElapsedTimer>
#include <QOpenGLWidget>
#include <QPointer>
#include <QTimer>

namespace fracas {

class MatchScreen;
class Renderer;

class PlayView : public QOpenGLWidget {
    Q_OBJECT
public:
    // To be made the default before the application is.
    static QSurfaceFormat surfaceFormat(bool waitsForDisplay);
    // A window that holds a QOpenGLWidget stays black without OpenGL, so none is made on such a machine.
    static Result<PlayView*> create();
    ~PlayView() override;

    // An error once the renderer has turned out not to work here.
    const Result<>& working() const { return m_working; }
    // It is shown for as long as it lives.
    void setScreen(MatchScreen* screen);
    void removeFrameCap() { m_capped = false; }

signals:
    // A frame of a match has reached the window. The first of a match, or after a break, follows no other.
    void matchDrawn(bool followsAnother);
    void failed();

protected:
    bool event(QEvent* event) override;
    void initializeGL() override;
    void paintGL() override;

private:
    PlayView();

    void followScreen();
    void scheduleFrame();

    std::unique_ptr<Renderer> m_renderer;
    Result<> m_working;
    QPointer<MatchScreen> m_screen;
    Scene m_scene;
    QTimer m_nextFrame;
    QElapsedTimer m_clock;
    double m_deadlineMs = 0;
    bool m_capped = true;
    bool m_drewMatch = false;
    bool m_running = false;
};

} // namespace fracas
