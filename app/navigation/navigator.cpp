#include "app/navigation/navigator.h"

#include "app/input/meanings.h"
#include "app/navigation/focus_walk.h"
#include "app/navigation/pad_keyboard.h"
#include "app/settings/binding_button.h"
#include "app/shell/page.h"
#include "app/shell/services.h"
#include "server/panel/focus_ring.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSlider>
#include <QWindow>

namespace fracas {
namespace {

using enum UiInput::Kind;

// A match ends while people are still steering and firing, which must not press anything.
constexpr int kSettleMs = 1500;

bool isVertical(UiInput::Kind direction)
{
    return direction == Up || direction == Down;
}

int keyOf(UiInput::Kind direction)
{
    return std::array{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right}.at(static_cast<int>(direction));
}

// A slider goes sideways, and a list or a text up and down as far as its ends.
bool alwaysTakes(const QWidget& control, UiInput::Kind direction)
{
    if (qobject_cast<const QSlider*>(&control))
        return !isVertical(direction);
    if (!isVertical(direction))
        return false;
    if (const auto* list = qobject_cast<const QAbstractItemView*>(&control)) {
        const int row = list->currentIndex().row();
        return direction == Up ? row > 0 : row + 1 < list->model()->rowCount(list->rootIndex());
    }
    const auto* area = qobject_cast<const QAbstractScrollArea*>(&control);
    const QScrollBar* bar = area ? area->verticalScrollBar() : nullptr;
    return bar && bar->value() != (direction == Up ? bar->minimum() : bar->maximum());
}

bool takesOnceEngaged(const QWidget& control, UiInput::Kind direction)
{
    if (const auto* field = qobject_cast<const QLineEdit*>(&control))
        return !isVertical(direction) && !field->text().isEmpty();
    return qobject_cast<const QAbstractSpinBox*>(&control) ||
           (qobject_cast<const QComboBox*>(&control) && isVertical(direction));
}

} // namespace

Navigator::Navigator(QWidget& window, Services& services)
    : QObject(&window), m_window(window), m_services(services), m_presses(services.pads),
      m_ring(new FocusRing(window))
{
    connect(&m_presses, &PadPresses::pressed, this, &Navigator::takePad);
    connect(&m_presses, &PadPresses::found, m_ring, &FocusRing::reveal);
    connect(qApp, &QGuiApplication::focusWindowChanged, this, &Navigator::followActivation,
            Qt::QueuedConnection);
    qApp->installEventFilter(this);
}

void Navigator::setPage(Page* page)
{
    if (std::exchange(m_followsScreen, !page))
        m_settled.setRemainingTime(kSettleMs);
    m_page = page;
    if (m_keyboard)
        m_keyboard->deleteLater();
    followActivation();
}

// The pads speak to every program, so a window in the background must not listen.
void Navigator::followActivation()
{
    m_presses.setListening(m_page && scope().isActiveWindow());
}

QWidget& Navigator::scope() const
{
    if (QWidget* dialog = QApplication::activeModalWidget();
        dialog && dialog->parentWidget() && dialog->parentWidget()->window() == &m_window)
        return *dialog;
    return m_keyboard && m_keyboard->isVisible() ? *m_keyboard : m_window;
}

bool Navigator::isSettling() const
{
    return !m_settled.hasExpired() && m_window.focusWidget() == m_page;
}

bool Navigator::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if ((type != QEvent::KeyPress && type != QEvent::FocusIn && type != QEvent::MouseButtonPress) ||
        !m_page || m_sending || watched != m_window.focusWidget())
        return false;
    QWidget* focus = m_window.focusWidget();
    if (type != QEvent::FocusIn)
        m_services.padInHand.reset();
    if (type == QEvent::KeyPress)
        return takeKey(*focus, *static_cast<QKeyEvent*>(event));
    const Qt::FocusReason reason =
        type == QEvent::FocusIn ? static_cast<QFocusEvent*>(event)->reason() : Qt::MouseFocusReason;
    const bool chosen =
        reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason || reason == Qt::MouseFocusReason;
    engage(chosen ? focus : nullptr);
    return false;
}

bool Navigator::takeKey(QWidget& focus, const QKeyEvent& key)
{
    const auto* binding = qobject_cast<BindingButton*>(&focus);
    if ((binding && binding->isChecked()) || key.key() == Qt::Key_Tab || key.key() == Qt::Key_Backtab)
        return false;
    const UiInput::Kind kind = kindOfKey(key.key());
    if (isDirection(kind)) {
        if (alwaysTakes(focus, kind) || (m_engaged == &focus && takesOnceEngaged(focus, kind)))
            return false;
        if (!isSettling())
            move(focus, kind);
        return true;
    }
    if (qobject_cast<QLineEdit*>(&focus) || qobject_cast<QAbstractSpinBox*>(&focus)) {
        const bool done = kind == Accept && m_engaged == &focus && qobject_cast<QAbstractSpinBox*>(&focus);
        engage(done ? nullptr : &focus);
        return false;
    }
    // Qt has Enter press only some buttons, and open no box.
    const bool enter = kind == Accept && key.key() != Qt::Key_Space;
    if (!enter || !(qobject_cast<QAbstractButton*>(&focus) || qobject_cast<QComboBox*>(&focus)))
        return false;
    if (!key.isAutoRepeat())
        press(focus);
    return true;
}

void Navigator::takePad(int pad, const QString& control, bool repeated)
{
    const UiInput::Kind kind = kindOfPadControl(control);
    m_services.padInHand = pad;
    if (QWidget* popup = QApplication::activePopupWidget()) {
        if (kind != Other)
            sendKey(popup->focusWidget() ? *popup->focusWidget() : *popup, kind == Accept ? Qt::Key_Return
                                                                           : kind == Back ? Qt::Key_Escape
                                                                                          : keyOf(kind));
        return;
    }
    if (!m_page || isSettling() || (&scope() == &m_window && !repeated && m_page->takePad(pad, control)))
        return;
    m_ring->reveal();
    QWidget* focus = scope().window()->focusWidget();
    if (kind == Back)
        goBack();
    else if (&scope() == m_keyboard && control == u"x")
        m_keyboard->erase();
    else if (&scope() == m_keyboard && control == u"start")
        m_keyboard->finish();
    else if (kind != Other && (!focus || focus == m_page))
        move(*m_page, Down);
    else if (kind == Accept)
        press(*focus);
    else if (kind != Other)
        steer(*focus, kind);
}

void Navigator::steer(QWidget& focus, UiInput::Kind direction)
{
    if (m_engaged == &focus && qobject_cast<QAbstractSpinBox*>(&focus))
        sendKey(focus, direction == Up || direction == Right ? Qt::Key_Up : Qt::Key_Down);
    else if (alwaysTakes(focus, direction))
        sendKey(focus, keyOf(direction));
    else
        move(focus, direction);
}

void Navigator::press(QWidget& focus)
{
    if (auto* button = qobject_cast<QAbstractButton*>(&focus))
        return button->click();
    m_services.sounds.playEffect("ui-click");
    if (auto* box = qobject_cast<QComboBox*>(&focus)) {
        box->showPopup();
    } else if (qobject_cast<QAbstractSpinBox*>(&focus)) {
        engage(m_engaged == &focus ? nullptr : &focus);
    } else if (auto* field = qobject_cast<QLineEdit*>(&focus); field && &scope() == &m_window) {
        m_keyboard = new PadKeyboard(*field);
        m_services.sounds.addClicks(*m_keyboard);
    } else {
        sendKey(focus, Qt::Key_Return);
    }
}

void Navigator::goBack()
{
    m_services.sounds.playEffect("ui-click");
    if (&scope() == m_keyboard)
        m_keyboard->putAway();
    else if (&scope() != &m_window)
        sendKey(scope(), Qt::Key_Escape);
    else if (qobject_cast<QAbstractSpinBox*>(m_engaged))
        engage(nullptr);
    else
        emit backAsked();
}

void Navigator::move(const QWidget& from, UiInput::Kind direction)
{
    m_ring->reveal();
    QWidget* next = &from == m_page ? m_page->entrance() : neighbourOf(from, direction, scope());
    if (!next)
        return;
    next->setFocus(Qt::OtherFocusReason);
    bringIntoView(*next);
    m_services.sounds.playEffect("ui-move");
}

void Navigator::engage(QWidget* control)
{
    m_engaged = control;
    m_ring->setEngaged(qobject_cast<QAbstractSpinBox*>(control) != nullptr);
}

void Navigator::sendKey(QWidget& widget, int key)
{
    const QScopedValueRollback sending(m_sending, true);
    QKeyEvent event(QEvent::KeyPress, key, {});
    QCoreApplication::sendEvent(&widget, &event);
}

} // namespace fracas
