// An X server that notes when anything is drawn on it, which times any program's frames from outside.
#pragma once

#include "tests/support/display.h"

#include <mutex>
#include <thread>

namespace fracas::bench {

// Times are those of nowMs.
class Monitor {
public:
    Monitor();

    QString variable() const { return m_display.variable(); }

    // When most of a 1280x720 window was drawn, since then.
    std::vector<double> framesSince(double since) const;
    // Waits for frames that follow each other as a game's do, and gives the time until the first of them.
    double msUntilPlaying(double since, double longestMs = 40) const;
    // Waits for a drawing and then for a second in which no more than a caret is drawn, and gives the time
    // until the last drawing.
    double msUntilStill(double since) const;

private:
    std::vector<double> drawingsSince(double since, int leastPixels) const;
    void watch(const std::stop_token& stop);

    struct Drawing {
        double time = 0;
        int pixels = 0;
    };

    test::Display m_display{{1400, 900}};
    mutable std::mutex m_mutex;
    std::vector<Drawing> m_drawings;
    std::jthread m_watcher;
};

// The cost of a game's window over some seconds.
struct WindowCost {
    double fps = 0;
    double slowestSecond = 0; // its frames
    double p99Ms = 0;
    double cpuMsPerFrame = 0;
    double mib = 0;
    double startMs = 0;
};

WindowCost measureWindow(const Monitor& monitor, const test::Process& game, double seconds);

} // namespace fracas::bench
