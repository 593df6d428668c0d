#include "app/room/podium.h"

#include "game/engine/scene/canvas.h"
#include "server/panel/badges.h"

#include <QPainter>
#include <QPainterPath>

namespace fracas {
namespace {

// It is drawn at this size, with its origin in the middle of the floor, and scaled to fit.
constexpr QSizeF kStage(480, 360);
constexpr qreal kStepWidth = 148;
constexpr std::array<qreal, 3> kStepCentres{0, -156, 156};
constexpr std::array<Argb, 3> kMedals{palette::kAmber, palette::kMist, 0xffc9824a};

void paintText(QPainter& painter, const QRectF& box, const QString& text, int size, Argb colour)
{
    QFont font = painter.font();
    font.setPixelSize(size);
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(QColor(colour));
    painter.drawText(box, Qt::AlignCenter,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(box.width())));
}

void paintRays(QPainter& painter, QPointF centre)
{
    constexpr qreal reach = 150;
    QRadialGradient light(centre, reach);
    light.setColorAt(0, QColor::fromRgba(faded(palette::kAmber, 0.55F)));
    light.setColorAt(1, QColor::fromRgba(faded(palette::kAmber, 0)));
    QPainterPath rays;
    for (int degrees = 8; degrees < 360; degrees += 30) {
        rays.moveTo(centre);
        rays.arcTo(QRectF(centre - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach)), degrees, 15);
    }
    painter.fillPath(rays, light);
}

void paintStep(QPainter& painter, const Finisher& finisher, qreal x, bool shines)
{
    const int rank = finisher.place - 1;
    const qreal height = 140 - 36 * rank;
    const QRectF step(x - kStepWidth / 2, -height, kStepWidth, height);
    const qreal badgeSize = rank == 0 ? 84 : 60;
    const QPointF badge(x, step.top() - 40 - badgeSize / 2);
    if (shines)
        paintRays(painter, badge);

    QLinearGradient face(step.topLeft(), step.bottomLeft());
    face.setColorAt(0, QColor(palette::kSteel));
    face.setColorAt(1, QColor(palette::kSlate));
    painter.setPen(Qt::NoPen);
    painter.setBrush(face);
    painter.drawRoundedRect(step, 8, 8);
    painter.setBrush(QColor(kMedals.at(rank)));
    painter.drawRoundedRect(QRectF(step.topLeft(), QSizeF(kStepWidth, 10)), 5, 5);
    paintText(painter, step.adjusted(0, 10, 0, 0), QString::number(finisher.place), 56 - 10 * rank,
              kMedals.at(rank));
    paintText(painter, {step.left(), step.top() - 34, kStepWidth, 30},
              QString::fromStdString(finisher.member.name), 19, palette::kPaper);
    paintBadge(painter, finisher.member.badge, badge, badgeSize);
}

} // namespace

Podium::Podium(const Ranking& ranking) : m_best(ranking.finishers)
{
    m_best.resize(std::min(m_best.size(), kStepCentres.size()));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize((kStage / 2).toSize());
}

void Podium::paintEvent(QPaintEvent*)
{
    const qreal scale = std::min(width() / kStage.width(), height() / kStage.height());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(width() / 2.0, height());
    painter.scale(scale, scale);
    const bool oneWinner = std::ranges::count(m_best, 1, &Finisher::place) == 1;
    for (std::size_t index = 0; index < m_best.size(); ++index)
        paintStep(painter, m_best[index], kStepCentres[index], index == 0 && oneWinner);
}

} // namespace fracas
