#include "editor/window/notice_bar.h"

#include "server/panel/widget_kit.h"

#include <QEvent>

namespace fracas::editor {
namespace {

constexpr int kShownMs = 6000;
constexpr int kWidest = 720;
constexpr int kMargin = 12;

} // namespace

NoticeBar::NoticeBar(QWidget* parent) : QFrame(parent)
{
    setLayout(makeColumn({}));
    layout()->setContentsMargins(12, 8, 8, 8);
    m_expiry.setSingleShot(true);
    connect(&m_expiry, &QTimer::timeout, this, &QWidget::hide);
    parent->installEventFilter(this);
    hide();
}

void NoticeBar::showNotice(const Notice& notice)
{
    m_expiry.stop();
    if (m_content) {
        m_content->hide();
        m_content->deleteLater();
    }
    QBoxLayout* row = makeRow({makePicture(namedIcon(notice.isError ? "error" : "info"), {22, 22}),
                               {makeParagraph(notice.text), 1}});
    for (const Notice::Answer& answer : notice.answers) {
        QPushButton* button = makeButton(answer.label, "small");
        connect(button, &QPushButton::clicked, this, &QWidget::hide);
        connect(button, &QPushButton::clicked, this, answer.run);
        row->addWidget(button);
    }
    QPushButton* close = makeIconButton("close", tr("Close"));
    connect(close, &QPushButton::clicked, this, &QWidget::hide);
    row->addWidget(close);
    m_content = new QWidget;
    m_content->setLayout(row);
    layout()->addWidget(m_content);
    m_content->show();
    setAccessibleName(notice.text);
    setRole(this, notice.isError ? "error" : "info");
    setVisible(!notice.text.isEmpty());
    place();
    if (!notice.isError)
        m_expiry.start(kShownMs);
}

void NoticeBar::place()
{
    const int room = parentWidget()->width();
    const int wide = std::min(kWidest, room - 2 * kMargin);
    setGeometry((room - wide) / 2, kMargin, wide, std::max(heightForWidth(wide), 48));
    raise();
}

bool NoticeBar::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

} // namespace fracas::editor
