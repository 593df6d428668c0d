#include "app/shell/page.h"

#include "game/engine/scene/palette.h"

#include <QPainter>
#include <QShortcut>

namespace fracas {
namespace {

constexpr int kContentHeight = 900;

} // namespace

Page::Page(QString name) : m_name(std::move(name))
{
    setAccessibleName(m_name);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void Page::takeFocus()
{
    (m_firstFocus ? m_firstFocus.data() : this)->setFocus();
}

void Page::setContent(QLayout* content)
{
    m_content = content;
    setLayout(makeColumn({makeScroller(content)}));
}

void Page::leaveOnEscape()
{
    connect(new QShortcut(Qt::Key_Escape, this), &QShortcut::activated, this, &Page::left);
}

QBoxLayout* Page::makeHeader(const QString& wayOut, const QString& title, const QString& subtitle)
{
    QPushButton* back = makeButton(wayOut, "flat", "back");
    connect(back, &QPushButton::clicked, this, &Page::left);
    QBoxLayout* titles = makeColumn({makeElidedLabel(title, "title")}, 0);
    if (!subtitle.isEmpty())
        titles->addWidget(makeElidedLabel(subtitle, "quiet"));
    return makeRow({back, {titles, 1}}, 14);
}

void Page::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), QColor(palette::kInk));
    // Faint stripes that lean as the logo does.
    QColor stripe(palette::kNight);
    stripe.setAlpha(110);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(stripe);
    painter.shear(-0.194, 0);
    for (const auto& [start, breadth] : {std::pair{0.46, 0.16}, {0.64, 0.05}, {0.71, 0.015}})
        painter.drawRect(QRectF(width() * start, 0, width() * breadth, height()));
}

void Page::resizeEvent(QResizeEvent*)
{
    const bool cramped = width() < 1100;
    const int side = std::max(cramped ? 14 : 28, (width() - m_contentWidth) / 2);
    const int end = std::max(cramped ? 10 : 22, (height() - kContentHeight) / 2);
    m_content->setContentsMargins(side, end, side, end + 4);
}

} // namespace fracas
