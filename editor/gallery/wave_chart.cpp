#include "editor/gallery/wave_chart.h"

#include "editor/gallery/shelves.h"
#include "editor/widgets/keyboard.h"
#include "game/engine/scene/canvas.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollArea>

namespace fracas::editor {
namespace {

using namespace gallery;
using Type = BoothItem::Type;

constexpr int kMargin = 14;
constexpr int kRulerHeight = 24;
constexpr int kRowHeight = 26;
constexpr int kEndGrip = 7;
constexpr Tick kSnap = kTicksPerSecond / 2;

} // namespace

WaveChart::WaveChart(BoothDocument& document) : m_document(document)
{
    setAccessibleName(tr("Waves"));
    setAccessibleDescription(tr(
        "Up and Down pick a wave. Left and Right move it, with Shift its end, and with Ctrl the playhead."));
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    connect(&document, &Document::changed, this, &WaveChart::follow);
    follow();
}

void WaveChart::follow()
{
    const Booth& booth = m_document.booth();
    if (!m_grip)
        m_span = std::max(booth.length() + 8 * kTicksPerSecond, 30 * kTicksPerSecond);
    setMinimumHeight(kRulerHeight + kRowHeight * static_cast<int>(booth.waves.size()) + 4);
    update();
}

// Only the strip that the playhead crosses is painted again.
void WaveChart::setTime(Tick time)
{
    for (const Tick each : {std::exchange(m_time, time), time})
        update(qRound(xOf(each)) - 7, 0, 15, height());
}

void WaveChart::setSelected(BoothItem item)
{
    m_selected = item;
    update();
}

qreal WaveChart::xOf(Tick time) const
{
    return kMargin + static_cast<qreal>(width() - 2 * kMargin) * time / m_span;
}

Tick WaveChart::timeAt(qreal x) const
{
    return qRound((x - kMargin) * m_span / std::max(1, width() - 2 * kMargin));
}

QRectF WaveChart::barOf(int wave) const
{
    const Wave& shown = m_document.booth().waves[wave];
    return {xOf(shown.start), kRulerHeight + kRowHeight * wave + 2.0,
            std::max<qreal>(xOf(shown.end()) - xOf(shown.start), 2 * kEndGrip), kRowHeight - 3.0};
}

void WaveChart::paintRuler(QPainter& painter) const
{
    constexpr int leastGap = 70;
    painter.fillRect(0, 0, width(), kRulerHeight, QColor(palette::kSlate));
    Tick step = 5 * kTicksPerSecond;
    while (step < m_span && xOf(step) - xOf(0) < leastGap)
        step *= 2;
    for (Tick time = 0; time <= m_span; time += step) {
        const int x = qRound(xOf(time));
        painter.fillRect(x, kRulerHeight, 1, height(), QColor(palette::kSlate));
        painter.fillRect(x, 5, 1, kRulerHeight - 5, QColor(palette::kSteel));
        painter.setPen(QColor(palette::kMist));
        painter.drawText(QRect(x + 6, 0, leastGap, kRulerHeight), Qt::AlignVCenter,
                         tr("%1 s").arg(time / kTicksPerSecond));
    }
}

void WaveChart::paintWave(QPainter& painter, int index) const
{
    const Booth& booth = m_document.booth();
    const Wave& wave = booth.waves[index];
    const TargetKind& kind = booth.kinds[wave.kind];
    const bool selected =
        m_selected == BoothItem{Type::Wave, index} || m_selected == BoothItem{Type::Target, wave.kind};
    const Argb colour = kind.forbidden ? palette::kBad : palette::kPlayers[1 + wave.kind % 7];
    const QRectF bar = barOf(index);
    painter.setPen(QPen(QColor(selected ? palette::kPaper : colour), selected ? 2 : 1));
    painter.setBrush(QColor(mixed(palette::kNight, colour, selected ? 0.5F : 0.3F)));
    painter.drawRoundedRect(bar, 5, 5);
    painter.fillRect(QRectF(bar.right() - 5, bar.top() + 6, 2, bar.height() - 12), QColor(colour));

    const QRect icon(qRound(bar.left()) + 3, qRound(bar.top()), kRowHeight - 3, kRowHeight - 3);
    iconOf(kind).paint(&painter, icon);
    painter.setPen(QColor(palette::kPaper));
    painter.drawText(QRect(icon.right() + 6, icon.top(), width(), icon.height()), Qt::AlignVCenter,
                     describeWave(booth, wave));
}

void WaveChart::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.fillRect(rect(), QColor(palette::kNight));
    paintRuler(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int wave = 0; wave < std::ssize(m_document.booth().waves); ++wave) {
        if (barOf(wave).left() - 2 <= event->rect().right())
            paintWave(painter, wave);
    }
    const qreal x = xOf(m_time);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(palette::kAmber));
    painter.drawRect(QRectF(x - 1, 0, 2, height()));
    painter.drawPolygon(QPolygonF({{x - 6, 0}, {x + 6, 0}, {x, 9}}));
}

std::optional<WaveChart::Grip> WaveChart::gripAt(QPointF place) const
{
    const std::vector<Wave>& waves = m_document.booth().waves;
    for (int wave = 0; wave < std::ssize(waves); ++wave) {
        if (barOf(wave).adjusted(0, -1, 3, 1).contains(place))
            return Grip{wave, place.x() > barOf(wave).right() - kEndGrip,
                        timeAt(place.x()) - waves[wave].start};
    }
    return std::nullopt;
}

void WaveChart::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_grip = gripAt(event->position());
    if (m_grip) {
        m_grip->gesture = m_document.newGesture();
        emit picked({Type::Wave, m_grip->wave});
    } else {
        mouseMoveEvent(event);
    }
}

void WaveChart::mouseMoveEvent(QMouseEvent* event)
{
    const Tick time = timeAt(event->position().x());
    if (m_grip && m_document.has({Type::Wave, m_grip->wave})) {
        const Wave wave = m_document.booth().waves[m_grip->wave];
        const Tick shift = time - m_grip->offset - wave.start;
        if (m_grip->atEnd)
            m_document.retimeWave(m_grip->wave, wave.start, (time - wave.start + wave.every / 2) / wave.every,
                                  m_grip->gesture);
        else
            m_document.retimeWave(m_grip->wave, wave.start + qRound(1.0 * shift / kSnap) * kSnap, wave.count,
                                  m_grip->gesture);
    } else if (event->buttons() & Qt::LeftButton) {
        emit sought(std::clamp(time, 0, m_document.booth().length()));
    } else {
        const std::optional<Grip> grip = gripAt(event->position());
        setCursor(!grip ? Qt::ArrowCursor : grip->atEnd ? Qt::SizeHorCursor : Qt::OpenHandCursor);
    }
}

void WaveChart::mouseReleaseEvent(QMouseEvent*)
{
    m_grip.reset();
    follow();
}

void WaveChart::keyPressEvent(QKeyEvent* event)
{
    const QPoint way = arrowOf(*event);
    const Booth& booth = m_document.booth();
    if (way.isNull() || booth.waves.empty())
        return QWidget::keyPressEvent(event);
    const bool onWave = m_selected.type == Type::Wave && m_document.has(m_selected);
    if (way.y() != 0) {
        const int wave = std::clamp<int>(onWave ? m_selected.index + way.y() : 0, 0, booth.waves.size() - 1);
        if (auto* scroller =
                qobject_cast<QScrollArea*>(parentWidget() ? parentWidget()->parentWidget() : nullptr))
            scroller->ensureVisible(0, qRound(barOf(wave).center().y()), 0, kRowHeight);
        emit picked({Type::Wave, wave});
    } else if (!onWave || event->modifiers() & Qt::ControlModifier) {
        emit sought(std::clamp(m_time + way.x() * kSnap, 0, booth.length()));
    } else {
        const Wave& wave = booth.waves[m_selected.index];
        const bool atEnd = event->modifiers() & Qt::ShiftModifier;
        m_document.retimeWave(m_selected.index, wave.start + (atEnd ? 0 : way.x() * kSnap),
                              wave.count + (atEnd ? way.x() : 0));
    }
}

} // namespace fracas::editor
