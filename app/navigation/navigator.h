// Works the window's pages by pad, and by the arrow keys.
#pragma once

#include "app/navigation/pad_presses.h"
#include "game/titles/common/ui/ui_input.h"

#include <QDeadlineTimer>
#include <QPointer>

class QKeyEvent;
class QWidget;

namespace fracas {

class FocusRing;
class PadKeyboard;
class Page;
struct Services;

// A direction moves the focus, and passes over a box without changing it. A box takes the directions itself
// once it is engaged: by a press, by typing, or by being reached with Tab or the mouse.
class Navigator : public QObject {
    Q_OBJECT
public:
    Navigator(QWidget& window, Services& services);

    // Null while a screen is shown, which reads the pads itself.
    void setPage(Page* page);

signals:
    // B was pressed on the page itself.
    void backAsked();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followActivation();
    QWidget& scope() const;
    bool isSettling() const;
    bool takeKey(QWidget& focus, const QKeyEvent& key);
    void takePad(int pad, const QString& control, bool repeated);
    void steer(QWidget& focus, UiInput::Kind direction);
    void press(QWidget& focus);
    void goBack();
    void move(const QWidget& from, UiInput::Kind direction);
    void engage(QWidget* control);
    void sendKey(QWidget& widget, int key);

    QWidget& m_window;
    Services& m_services;
    PadPresses m_presses;
    FocusRing* m_ring;
    QPointer<Page> m_page;
    QPointer<QWidget> m_engaged;
    QPointer<PadKeyboard> m_keyboard;
    QDeadlineTimer m_settled;
    bool m_followsScreen = false;
    bool m_sending = false;
};

} // namespace fracas
