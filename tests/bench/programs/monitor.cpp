#include "tests/bench/programs/monitor.h"

#include "tests/bench/programs/gauges.h"

#include <X11/extensions/Xdamage.h>
#include <numeric>
#include <poll.h>

namespace fracas::bench {
namespace {

constexpr int kFramePixels = 1280 * 720 * 2 / 3;
constexpr int kCaretPixels = 2000;

} // namespace

Monitor::Monitor() : m_watcher([this](const std::stop_token& stop) { watch(stop); })
{
    // A new watch reports the whole screen as damaged.
    require(test::eventually([this] { return !framesSince(0).empty(); }), "the X server reports no damage");
}

void Monitor::watch(const std::stop_token& stop)
{
    ::Display* display = XOpenDisplay(qPrintable(m_display.name()));
    int firstEvent = 0;
    int firstError = 0;
    require(display && XDamageQueryExtension(display, &firstEvent, &firstError), "no X Damage extension");
    XDamageCreate(display, DefaultRootWindow(display), XDamageReportRawRectangles);
    for (pollfd socket{ConnectionNumber(display), POLLIN}; !stop.stop_requested(); poll(&socket, 1, 200)) {
        for (XEvent event; XPending(display) > 0;) {
            XNextEvent(display, &event);
            const XRectangle area = reinterpret_cast<const XDamageNotifyEvent&>(event).area;
            const std::scoped_lock lock(m_mutex);
            if (event.type == firstEvent + XDamageNotify)
                m_drawings.push_back({nowMs(), area.width * area.height});
        }
    }
    XCloseDisplay(display);
}

std::vector<double> Monitor::drawingsSince(double since, int leastPixels) const
{
    const std::scoped_lock lock(m_mutex);
    std::vector<double> times;
    for (const Drawing& drawing : m_drawings) {
        if (drawing.time >= since && drawing.pixels >= leastPixels)
            times.push_back(drawing.time);
    }
    return times;
}

std::vector<double> Monitor::framesSince(double since) const
{
    return drawingsSince(since, kFramePixels);
}

double Monitor::msUntilPlaying(double since, double longestMs) const
{
    constexpr int run = 20;
    double first = 0;
    const auto found = [&] {
        const std::vector<double> frames = framesSince(since);
        for (int i = 1, following = 0; i < std::ssize(frames); ++i) {
            following = frames[i] - frames[i - 1] < longestMs ? following + 1 : 0;
            first = frames[i - following];
            if (following == run)
                return true;
        }
        return false;
    };
    require(test::eventually(found, 60'000), "no match came on the screen");
    return first - since;
}

double Monitor::msUntilStill(double since) const
{
    const auto last = [&] { return drawingsSince(since, kCaretPixels).back(); };
    require(
        test::eventually(
            [&] { return !drawingsSince(since, kCaretPixels).empty() && nowMs() - last() > 1000; }, 60'000),
        "the screen did not come to rest");
    return last() - since;
}

WindowCost measureWindow(const Monitor& monitor, const test::Process& game, double seconds)
{
    const double begun = nowMs();
    // Of the median second, which leaves out the driver's compiling of shaders.
    std::vector<double> cpuMsPerFrame;
    for (int second = 0; second < seconds; ++second) {
        const double from = nowMs();
        const double cpu = cpuMsPerSecond(game, 1);
        cpuMsPerFrame.push_back(cpu / static_cast<double>(monitor.framesSince(from).size()));
    }
    const std::vector<double> frames = monitor.framesSince(begun);
    require(frames.size() > 10, "a game drew nothing");
    WindowCost cost{.fps = 1000 * static_cast<double>(frames.size()) / (nowMs() - begun),
                    .slowestSecond = HUGE_VAL,
                    .mib = peakMiB(game)};
    cost.cpuMsPerFrame = median(cpuMsPerFrame);
    for (auto frame = frames.begin(); *frame + 1000 < frames.back(); ++frame)
        cost.slowestSecond = std::min<double>(
            cost.slowestSecond, std::lower_bound(frame, frames.end(), *frame + 1000) - frame - 1);
    std::vector<double> gaps(frames.size());
    std::adjacent_difference(frames.begin(), frames.end(), gaps.begin());
    gaps.erase(gaps.begin());
    std::ranges::sort(gaps);
    cost.p99Ms = gaps[gaps.size() * 99 / 100];
    return cost;
}

} // namespace fracas::bench
