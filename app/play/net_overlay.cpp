#include "app/play/net_overlay.h"

namespace fracas {

NetOverlay::NetOverlay(const NetStats& stats) : m_former(stats)
{
    m_sinceFormer.start();
}

void NetOverlay::draw(Scene& scene, const NetStats& stats)
{
    ++m_frames;
    if (m_sinceFormer.hasExpired(1000)) {
        const double seconds = static_cast<double>(m_sinceFormer.restart()) / 1000;
        const auto rate = [&](auto count) { return qRound(static_cast<double>(count) / seconds); };
        m_rates = {tr("Down %1 B/s   Up %2 B/s")
                       .arg(rate(stats.bytesDown - m_former.bytesDown))
                       .arg(rate(stats.bytesUp - m_former.bytesUp)),
                   tr("%1 frames/s   %2 rollbacks/s")
                       .arg(rate(std::exchange(m_frames, 0)))
                       .arg(rate(stats.rollbacks - m_former.rollbacks))};
        m_former = stats;
    }
    const QStringList totals{
        tr("%1   Ping %2 ms   Loss %3%")
            .arg(stats.overTcp ? "TCP" : "UDP")
            .arg(stats.pingMs)
            .arg(stats.loss * 100, 0, 'f', 1),
        tr("Corrections %1 of %2   Desyncs %3").arg(stats.lateInputs).arg(stats.inputs).arg(stats.desyncs)};
    for (const QString& line : totals + m_rates)
        scene.addNote(NotePlace::TopLeft, line.toStdString());
}

} // namespace fracas
