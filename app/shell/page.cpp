#include "app/shell/page.h"

#include "app/navigation/focus_walk.h"
#include "game/engine/scene/palette.h"

#include <QPainter>
#include <QShortcut>

namespace fracas {
namespace {

constexpr int kContentHeight = 900;

} // namespace

QWidget* makeReader(const QString& name, QLayout* content)
{
    QWidget* scroller = makeScroller(content);
    scroller->setAccessibleName(name);
    // Or the page would grow and scroll to hold all of the text.
    scroller->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    scroller->setMinimumHeight(64);
    scroller->setFocusPolicy(Qt::TabFocus);
    return scroller;
}

Page::Page(QString name) : m_name(std::move(name))
{
    setAccessibleName(m_name);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void Page::takeFocus()
{
    (m_firstFocus ? m_firstFocus.data() : this)->setFocus();
}

QWidget* Page::entrance() const
{
    const QList<QWidget*> controls = controlsIn(*this);
    if (controls.contains(m_firstFocus))
        return m_firstFocus;
    const auto button = std::ranges::find_if(controls, [this](const QWidget* control) {
        return qobject_cast<const QAbstractButton*>(control) && control != m_wayOut &&
               control->property("role").toString() != u"flat";
    });
    return button != controls.end() ? *button : controls.value(0);
}

void Page::goBack()
{
    if (m_leavesAtOnce || (m_wayOut && m_wayOut->hasFocus()))
        emit left();
    else if (m_wayOut)
        m_wayOut->setFocus();
}

void Page::setContent(QLayout* content)
{
    m_content = content;
    setLayout(makeColumn({makeScroller(content)}));
}

void Page::leaveOnEscape()
{
    m_leavesAtOnce = true;
    connect(new QShortcut(Qt::Key_Escape, this), &QShortcut::activated, this, &Page::left);
}

QBoxLayout* Page::makeHeader(const QString& wayOut, const QString& title, const QString& subtitle)
{
    m_wayOut = makeButton(wayOut, "flat", "back");
    connect(m_wayOut, &QPushButton::clicked, this, &Page::left);
    QBoxLayout* titles = makeColumn({makeElidedLabel(title, "title")}, 0);
    if (!subtitle.isEmpty())
        titles->addWidget(makeElidedLabel(subtitle, "quiet"));
    return makeRow({m_wayOut, {titles, 1}}, 14);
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
