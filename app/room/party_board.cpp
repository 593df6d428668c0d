#include "app/room/party_board.h"

#include "game/engine/scene/canvas.h"
#include "server/panel/badges.h"

#include <QPaintEvent>
#include <QPainter>
#include <QScrollArea>
#include <QTimer>

namespace fracas {
namespace {

constexpr int kGap = 5;
constexpr std::size_t kFewRows = 9;
constexpr int kGrowthMs = 1100;

} // namespace

PartyBoard::PartyBoard()
{
    setAccessibleName(tr("Scoreboard"));
    m_growth.setStartValue(0.0);
    m_growth.setEndValue(1.0);
    m_growth.setDuration(kGrowthMs);
    m_growth.setEasingCurve(QEasingCurve::InOutCubic);
    connect(&m_growth, &QVariantAnimation::valueChanged, this, [this] { update(); });
}

void PartyBoard::setParty(const PartyInfo& party, MemberId self)
{
    m_lines.clear();
    m_self = self;
    m_mostPoints = 1;
    int given = 0;
    QStringList spoken;
    for (const auto& [entrant, place] : scoreboard(party)) {
        const int gain = party.played.empty() ? 0 : entrant->in(party.played.size() - 1).points();
        m_lines.push_back({entrant->member, place, entrant->points(), gain, entrant->present,
                           party.stage == PartyStage::Voting && entrant->vote != kNoVote});
        m_mostPoints = std::max(m_mostPoints, entrant->points());
        given += entrant->points();
        spoken << QStringLiteral("%1 %2").arg(QString::fromStdString(entrant->member.name),
                                              QString::number(entrant->points()));
    }
    m_scored = given > 0;
    setAccessibleDescription(spoken.join(QLatin1String(", ")));
    setFixedHeight(pitch() * static_cast<int>(m_lines.size()));
    if (std::exchange(m_pointsGiven, given) < given) {
        m_growth.start();
        QTimer::singleShot(kGrowthMs, this, &PartyBoard::showOwnRow);
    }
    update();
}

int PartyBoard::pitch() const
{
    return (m_lines.size() > kFewRows ? 30 : 44) + kGap;
}

void PartyBoard::showOwnRow()
{
    const auto own = std::ranges::find(m_lines, m_self, [](const Line& line) { return line.member.id; });
    for (QWidget* widget = this; widget && own != m_lines.end(); widget = widget->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(widget))
            return area->ensureVisible(0, pitch() * static_cast<int>(own - m_lines.begin()), 0, 2 * pitch());
    }
}

void PartyBoard::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (QRectF box(1, 1, width() - 2, pitch() - kGap - 1); const Line& line : m_lines) {
        if (box.intersects(event->rect()))
            paintRow(painter, box, line);
        box.translate(0, pitch());
    }
}

void PartyBoard::paintRow(QPainter& painter, const QRectF& box, const Line& line) const
{
    const qreal growth =
        m_growth.state() == QAbstractAnimation::Running ? m_growth.currentValue().toReal() : 1;
    const qreal points = line.points - line.gain * (1 - growth);
    painter.setOpacity(line.present ? 1 : 0.45);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(palette::kSlate));
    painter.drawRoundedRect(box, 8, 8);
    for (const qreal share : {points / m_mostPoints, qreal(line.points - line.gain) / m_mostPoints}) {
        painter.setClipRect(QRectF(box.topLeft(), QSizeF(box.width() * share, box.height())));
        painter.setBrush(QColor::fromRgba(faded(badgeColour(line.member.badge), 0.17F)));
        painter.drawRoundedRect(box, 8, 8);
    }
    painter.setClipping(false);
    if (line.member.id == m_self) {
        painter.setPen(QPen(QColor(palette::kAmber), 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(box, 8, 8);
    }

    constexpr Qt::Alignment left = Qt::AlignLeft | Qt::AlignVCenter;
    constexpr Qt::Alignment right = Qt::AlignRight | Qt::AlignVCenter;
    const int size = box.height() > 36 ? 18 : 15;
    QRectF rest = box.adjusted(10, 0, -12, 0);
    if (m_scored) {
        paintLine(painter, {rest.left() - 4, rest.top(), 28, rest.height()}, Qt::AlignCenter,
                  QString::number(line.place), {size, placeColour(line.place)});
        paintLine(painter, rest, right, QString::number(qRound(points)), {size + 3, palette::kPaper});
        if (line.gain > 0)
            paintLine(painter, rest.adjusted(0, 0, -46, 0), right, u'+' + QString::number(line.gain),
                      {size - 2, palette::kGood});
        rest.adjust(30, 0, -84, 0);
    }
    paintBadge(painter, line.member.badge, {rest.left() + 12, rest.center().y()}, size + 6);
    if (line.voted)
        QIcon(QStringLiteral(":/ui/icons/voted.svg"))
            .paint(&painter, QRectF(rest.right() - 18, rest.center().y() - 9, 18, 18).toRect());
    paintLine(painter, rest.adjusted(34, 0, line.voted ? -22 : 0, 0), left,
              QString::fromStdString(line.member.name), {size - 1, palette::kPaper});
}

} // namespace fracas
