// What --quit-after does: ends the run on time, with a screenshot and the frames' timing if they are wanted.
#pragma once

#include "app/shell/app_options.h"

#include <QObject>
#include <chrono>

namespace fracas {

class Director;
class MainWindow;
class Workshop;

class ScriptedRun : public QObject {
public:
    using Clock = std::chrono::steady_clock;

    // The application exits with 1 as soon as the director fails, or when a file cannot be written.
    ScriptedRun(const AppOptions& options, MainWindow& window, Director& director, Workshop& workshop,
                Clock::time_point started);

private:
    void countFrame(bool followsAnother);
    Result<> saveScreenshot() const;
    Result<> saveStats();

    const AppOptions& m_options;
    MainWindow& m_window;
    Director& m_director;
    Workshop& m_workshop;
    Clock::time_point m_started;
    std::optional<Clock::time_point> m_firstFrame;
    Clock::time_point m_lastFrame;
    std::vector<float> m_frameMs;
};

} // namespace fracas
