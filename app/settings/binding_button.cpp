#include "app/settings/binding_button.h"

#include "app/input/control_names.h"
#include "server/panel/widget_kit.h"

#include <QKeyEvent>

namespace fracas {

BindingButton::BindingButton(bool forPad) : m_forPad(forPad)
{
    setCheckable(true);
    setAutoDefault(true);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(this, &QPushButton::toggled, this, [this](bool listening) {
        listening ? grabMouse() : releaseMouse();
        refresh();
    });
}

void BindingButton::setLabel(const QString& label)
{
    m_label = label;
    setAccessibleDescription(label);
    refresh();
}

bool BindingButton::offerPadControl(const QString& control)
{
    if (isChecked())
        take(m_forPad ? control : QString());
    else if (control == u"x")
        emit chosen({});
    else
        return false;
    return true;
}

bool BindingButton::event(QEvent* event)
{
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::Hide)
        setChecked(false);
    if (isChecked())
        return hear(*event) || QPushButton::event(event);
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Delete) {
        emit chosen({});
        return true;
    }
    return QPushButton::event(event);
}

bool BindingButton::hear(QEvent& event)
{
    QString control;
    switch (event.type()) {
    case QEvent::ShortcutOverride:
        event.accept();
        return true;
    case QEvent::KeyPress:
        if (static_cast<QKeyEvent&>(event).isAutoRepeat())
            return true;
        control = keyName(static_cast<QKeyEvent&>(event).nativeScanCode());
        break;
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        control = mouseButtonName(static_cast<QMouseEvent&>(event).button());
        break;
    case QEvent::Wheel:
        control = wheelName(static_cast<QWheelEvent&>(event).angleDelta().y());
        break;
    default:
        return false;
    }
    take(m_forPad ? QString() : control);
    return true;
}

void BindingButton::take(const QString& control)
{
    setChecked(false);
    if (!control.isEmpty() && control != u"Escape")
        emit chosen(control);
}

void BindingButton::refresh()
{
    setRole(this, m_label.isEmpty() ? "noKey" : "key");
    if (isChecked())
        setText(m_forPad ? tr("Press on the pad") : tr("Press a key"));
    else
        setText(m_label.isEmpty() ? QStringLiteral("+")
                                  : QString(m_label).replace(u'&', QLatin1String("&&")));
}

} // namespace fracas
