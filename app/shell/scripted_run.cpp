#include "app/shell/scripted_run.h"

#include "app/play/play_view.h"
#include "app/shell/director.h"
#include "app/shell/main_window.h"
#include "app/shell/workshop.h"
#include "game/engine/content/files.h"
#include "server/command_line.h"

#include <QCoreApplication>
#include <QImageWriter>
#include <QJsonDocument>
#include <QJsonObject>
#include <numeric>

namespace fracas {
namespace {

using Milliseconds = std::chrono::duration<float, std::milli>;

// Null for a run of less than a second.
QJsonValue framesInSlowestSecond(std::span<const float> frameMs)
{
    std::optional<qint64> fewest;
    double spanMs = 0;
    for (qint64 first = 0, last = 0; last < std::ssize(frameMs); ++last) {
        spanMs += frameMs[last];
        while (spanMs > 1000) {
            fewest = std::min(fewest.value_or(last - first), last - first);
            spanMs -= frameMs[first++];
        }
    }
    return fewest ? QJsonValue(*fewest) : QJsonValue();
}

} // namespace

ScriptedRun::ScriptedRun(const AppOptions& options, MainWindow& window, Director& director,
                         Workshop& workshop, Clock::time_point started)
    : m_options(options), m_window(window), m_director(director), m_workshop(workshop), m_started(started)
{
    // Queued, because a failure can come before the event loop runs, and exit() does nothing then.
    const auto giveUp = [] { QCoreApplication::exit(kExitFailure); };
    connect(&director, &Director::failed, this, giveUp, Qt::QueuedConnection);
    connect(&workshop, &Workshop::failed, this, giveUp, Qt::QueuedConnection);
    if (!options.statsFile.isEmpty()) {
        window.playView().removeFrameCap();
        connect(&window.playView(), &PlayView::drawn, this, &ScriptedRun::countFrame);
    }
    QTimer::singleShot(qRound(*options.quitAfterSeconds * 1000), Qt::PreciseTimer, this, [this] {
        const Result<> saved = saveStats().and_then([this] { return saveScreenshot(); });
        QCoreApplication::exit(saved ? 0 : reportFailure(saved.error()));
    });
}

void ScriptedRun::countFrame(bool followsAnother)
{
    const Clock::time_point now = Clock::now();
    if (m_firstFrame && followsAnother)
        m_frameMs.push_back(Milliseconds(now - m_lastFrame).count());
    m_firstFrame = m_firstFrame.value_or(now);
    m_lastFrame = now;
}

Result<> ScriptedRun::saveScreenshot() const
{
    if (m_options.screenshotFile.isEmpty())
        return {};
    QImageWriter writer(m_options.screenshotFile);
    QWidget* editor = m_workshop.window();
    if (!writer.write(editor ? editor->grab().toImage() : m_window.picture()))
        return failure(writer.errorString().toStdString(), m_options.screenshotFile.toStdString());
    return {};
}

Result<> ScriptedRun::saveStats()
{
    if (m_options.statsFile.isEmpty())
        return {};
    const QJsonValue slowest = framesInSlowestSecond(m_frameMs);
    std::ranges::sort(m_frameMs);
    const double totalMs = std::accumulate(m_frameMs.begin(), m_frameMs.end(), 0.0);
    const bool timed = !m_frameMs.empty();
    const QJsonObject stats{
        {"fps", timed ? 1000 * static_cast<double>(m_frameMs.size()) / totalMs : 0},
        {"fps_slowest_second", slowest},
        {"frame_ms_p99", timed ? QJsonValue(m_frameMs[m_frameMs.size() * 99 / 100]) : QJsonValue()},
        {"first_play_frame_ms",
         m_firstFrame ? QJsonValue(Milliseconds(*m_firstFrame - m_started).count()) : QJsonValue()},
        {"desyncs", m_director.desyncs()}};
    return writeFile(m_options.statsFile, QJsonDocument(stats).toJson());
}

} // namespace fracas
