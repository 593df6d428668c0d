#include "server/panel/focus_ring.h"

#include "game/engine/scene/palette.h"

#include <QApplication>
#include <QFocusEvent>
#include <QPainter>

namespace fracas {
namespace {

constexpr int kReach = 5;
constexpr int kThickness = 10;

// What the scroll areas round it leave of it, in its window.
QRect shownPartOf(const QWidget& widget)
{
    QRect box = widget.rect();
    for (const QWidget* inner = &widget; !inner->isWindow(); inner = inner->parentWidget())
        box = box.translated(inner->pos()) & inner->parentWidget()->rect();
    return box;
}

} // namespace

FocusRing::FocusRing(QWidget& window) : QWidget(&window)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    qApp->installEventFilter(this);
}

void FocusRing::reveal()
{
    m_wanted = true;
    followLater();
}

void FocusRing::setEngaged(bool engaged)
{
    m_engaged = engaged;
    update();
}

bool FocusRing::eventFilter(QObject* watched, QEvent* event)
{
    switch (event->type()) {
    case QEvent::FocusIn:
        if (static_cast<QFocusEvent*>(event)->reason() == Qt::ShortcutFocusReason)
            m_wanted = true;
        break;
    case QEvent::KeyPress:
        if (const int key = static_cast<QKeyEvent*>(event)->key();
            key == Qt::Key_Tab || key == Qt::Key_Backtab)
            m_wanted = true;
        break;
    case QEvent::MouseButtonPress:
        m_wanted = false;
        break;
    case QEvent::FocusOut:
    case QEvent::Move:
    case QEvent::Resize:
        break;
    default:
        return false;
    }
    if (watched != this && (m_wanted || isVisible()))
        followLater();
    return false;
}

// Once the layouts have settled.
void FocusRing::followLater()
{
    if (!std::exchange(m_due, true))
        QMetaObject::invokeMethod(this, &FocusRing::follow, Qt::QueuedConnection);
}

void FocusRing::follow()
{
    m_due = false;
    const QWidget* focus = window()->focusWidget();
    const QRect box = m_wanted && focus && focus->hasFocus() ? shownPartOf(*focus) : QRect();
    // A page or a match that has the focus itself fills the window, and is not a control.
    setVisible(!box.isEmpty() && box != window()->contentsRect());
    if (isHidden())
        return;
    setGeometry(box.adjusted(-kReach, -kReach, kReach, kReach) & window()->rect());
    // Or all that lies inside would be painted again with it.
    setMask(QRegion(rect()) - QRegion(rect().adjusted(kThickness, kThickness, -kThickness, -kThickness)));
    raise();
}

void FocusRing::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(m_engaged ? palette::kAmber : palette::kPaper), 3));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 11, 11);
}

} // namespace fracas
