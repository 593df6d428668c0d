#include "app/room/podium.h"

#include "game/engine/core/random.h"
#include "game/engine/scene/canvas.h"
#include "server/panel/badges.h"

#include <QPainter>
#include <QPainterPath>
#include <QVariantAnimation>

namespace fracas {
namespace {

// It is drawn at this size, with its origin in the middle of the floor, and scaled to fit.
constexpr QSizeF kStage(480, 360);
constexpr qreal kStepWidth = 148;
constexpr std::array<qreal, 3> kStepCentres{0, -156, 156};
constexpr int kConfetti = 90;
constexpr int kConfettiMs = 9000;

// Each piece falls once, after a delay of its own.
void paintConfetti(QPainter& painter, QSizeF size, qreal seconds)
{
    Random random(1);
    const auto draw = [&] { return random.below(1000) / 1000.0; };
    painter.setPen(Qt::NoPen);
    for (int piece = 0; piece < kConfetti; ++piece) {
        const qreal age = seconds - 4 * draw();
        const qreal fall = age / (3 + 2 * draw());
        const qreal x = size.width() * (0.05 + 0.9 * draw());
        const qreal turn = age * (2 + 4 * draw()) + piece;
        if (fall <= 0 || fall >= 1)
            continue;
        painter.save();
        painter.setOpacity(std::min({1.0, 12 * fall, 6 * (1 - fall)}));
        painter.translate(x + 14 * std::sin(turn / 2), size.height() * fall);
        painter.rotate(turn * 25);
        painter.scale(1, std::cos(turn));
        painter.fillRect(QRectF(-4, -7, 8, 14), QColor(badgeColour(piece % kBadgeCount)));
        painter.restore();
    }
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
    painter.setBrush(QColor(placeColour(finisher.place)));
    painter.drawRoundedRect(QRectF(step.topLeft(), QSizeF(kStepWidth, 10)), 5, 5);
    paintLine(painter, step.adjusted(0, 10, 0, 0), Qt::AlignCenter, QString::number(finisher.place),
              {56 - 10 * rank, placeColour(finisher.place)});
    paintLine(painter, {step.left(), step.top() - 34, kStepWidth, 30}, Qt::AlignCenter,
              QString::fromStdString(finisher.member.name), {19, palette::kPaper});
    paintBadge(painter, finisher.member.badge, badge, badgeSize);
}

} // namespace

Podium::Podium(std::vector<Finisher> finishers) : m_best(std::move(finishers))
{
    // Of those who share a place, people have the steps before bots.
    std::ranges::stable_sort(
        m_best, {}, [](const Finisher& each) { return std::pair(each.place, isBot(each.member.kind)); });
    m_best.resize(std::min(m_best.size(), kStepCentres.size()));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize((kStage / 2).toSize());
}

void Podium::throwConfetti()
{
    auto* animation = new QVariantAnimation(this);
    animation->setStartValue(0.0);
    animation->setEndValue(kConfettiMs / 1000.0);
    animation->setDuration(kConfettiMs);
    connect(animation, &QVariantAnimation::valueChanged, this, [this](const QVariant& seconds) {
        m_confettiSeconds = seconds.toReal();
        update();
    });
    animation->start();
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
    painter.resetTransform();
    paintConfetti(painter, size(), m_confettiSeconds);
}

} // namespace fracas
