#include "app/shell/notice_box.h"

#include "server/panel/widget_kit.h"

#include <QAccessible>
#include <QEvent>
#include <QTimer>

namespace fracas {
namespace {

constexpr int kErrorWidth = 600;
constexpr int kInfoWidth = 380;
constexpr int kMargin = 40;
constexpr int kShownMs = 5000;

} // namespace

NoticeBox::NoticeBox(const Notice& notice, QWidget& parent) : QFrame(&parent), m_isError(notice.isError)
{
    const char* kind = m_isError ? "error" : "info";
    setRole(this, kind);
    setAccessibleName(notice.text());
    QLabel* detail = makeParagraph(notice.detail);
    detail->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QPushButton* close = makeIconButton("close", tr("Dismiss"));
    connect(close, &QPushButton::clicked, this, &QObject::deleteLater);
    setLayout(makeRow({makePicture(namedIcon(kind), {30, 30}),
                       {makeColumn({makeParagraph(notice.title, "strong"), detail}, 2), 1},
                       close},
                      14));
    layout()->setContentsMargins(16, 12, 12, 12);

    parent.installEventFilter(this);
    ensurePolished();
    place();
    show();
    if (!m_isError)
        QTimer::singleShot(kShownMs, this, &QObject::deleteLater);
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

bool NoticeBox::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

void NoticeBox::place()
{
    const QSize room = parentWidget()->size();
    const int across = std::min(m_isError ? kErrorWidth : kInfoWidth, room.width() - 2 * kMargin);
    const int down = heightForWidth(across);
    // Left of the middle a page's heading has no button, so what merely informs covers none.
    const int spare = room.width() - across;
    setGeometry(m_isError ? spare / 2 : spare / 3, m_isError ? kMargin / 2 : kMargin / 4, across, down);
}

} // namespace fracas
