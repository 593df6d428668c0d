// What else people wait for, timed by what the X server is given to draw; and what waiting costs.
#include "tests/bench/programs/monitor.h"
#include "tests/bench/programs/parts.h"
#include "tests/support/window.h"

#include <QStandardPaths>

namespace fracas::bench {
namespace {

QStringList fracas(const QStringList& arguments)
{
    return test::program("fracas", QStringList{"--size", "1280x720"} + arguments);
}

// A screen with a window manager, without which no window gets keys or can be minimised.
struct Desktop : Monitor {
    Desktop() { require(manager.waitUntilReady(), "openbox did not start"); }

    void send(const QStringList& commands) const { test::xdotool(commands, {variable()}); }

    test::WindowManager manager{{variable()}};
};

// The first start fills caches. A window with a moving preview counts as open at its first frame.
double msToOpen(const QStringList& command, bool moves = false)
{
    const Monitor monitor;
    std::vector<double> times;
    for (int start = 0; start < 4; ++start) {
        waitSeconds(0.1); // for the last window to be wiped
        const double begun = nowMs();
        const Process window(command, {monitor.variable()});
        times.push_back(moves ? monitor.msUntilPlaying(begun, 250) : monitor.msUntilStill(begun));
    }
    return median({times.begin() + 1, times.end()});
}

struct Sample {
    QString name;
    QString file;
    bool moves = false;
};

QList<Sample> documents(Inputs& inputs)
{
    return {{"a generated map", inputs.playableMap("tanks", 64, 8)},
            {"a generated arena", inputs.arena(30)},
            {"a gallery level", inputs.builtIn("levels/gallery/moon.gallery"), true},
            {"a mission of 75 ships", inputs.builtIn("levels/dogfight/armada.txt")},
            {"a ship", inputs.builtIn("data/dogfight/ships/T-Cruiser (Bastion).txt"), true}};
}

void measureOpening(Report& report, Inputs& inputs)
{
    report.add({"the launcher", msToOpen(fracas({})), "ms"});
    for (const auto& [name, file, moves] : documents(inputs))
        report.add({"the editor, with " + name, msToOpen(fracas({file}), moves), "ms"});
    const QString large = inputs.noiseMap(1024, "csv");
    PeerFigures peers;
    if (!QStandardPaths::findExecutable("tiled").isEmpty())
        peers["Tiled"] = msToOpen({"tiled", "--new-instance", large});
    report.add({"the editor, with a map of 1024x1024", msToOpen(fracas({large})), "ms", {}, {}, peers});
}

void measureTrial(Report& report, Inputs& inputs)
{
    const Desktop desktop;
    const QString map = inputs.playableMap("tanks", 64, 8);
    double ms = 0;
    for (int start = 0; start < 2; ++start) { // the first fills caches
        const Process editor(fracas({map}), {desktop.variable()});
        waitSeconds(2);
        const double pressed = nowMs();
        desktop.send({"key", "F5"});
        ms = desktop.msUntilPlaying(pressed);
    }
    report.add({"from the editor's first F5 to the match", ms, "ms"});
}

void measureParty(Report& report)
{
    QStringList ids;
    for (const Game& game : games())
        ids << game.id;
    const Monitor monitor;
    ServerProcess server({"--party", ids.join(','), "--min-players", "0", "--break", "60"});
    const Process guest(fracas({"--join", "localhost"}), {monitor.variable()});
    waitSeconds(2);
    server.type("start"); // the first announces the round, and the others cut the break short
    for (const QString& id : ids) {
        waitSeconds(1);
        const double begun = nowMs();
        server.type("start");
        report.add({"a party goes on to " + id, monitor.msUntilPlaying(begun), "ms"});
        server.type("end");
    }
}

void measureTransfer(Report& report, Inputs& inputs)
{
    std::vector<double> times;
    for (const int mib : {3, 30}) {
        const ServerProcess server({"--level", inputs.heavyMap(mib)});
        const QTemporaryDir cache;
        times.push_back(
            Swarm(1, 4, {}, {"XDG_CACHE_HOME=" + cache.path()}).json()["join_ms"].toDouble(HUGE_VAL));
    }
    report.addGrowth("joining with a level of 3 and 30 MiB to fetch", times[0], times[1], "ms", kLinear);
}

void measureLobby(Report& report)
{
    const Monitor monitor;
    const ServerProcess server({"--level", "badlands", "--seats", "64", "--min-players", "0"});
    const Process first(fracas({"--join", "localhost"}), {monitor.variable()});
    waitSeconds(2);
    const double begun = nowMs();
    const double cpuBefore = cpuMs(first);
    const Swarm crowd(63, 60, {"--light"});
    report.add({"63 people enter the lobby at once: until all are drawn", monitor.msUntilStill(begun), "ms"});
    report.add({"63 people enter the lobby at once: the window's CPU", cpuMs(first) - cpuBefore, "ms"});
    report.add({"that lobby's window, waiting", cpuMsPerSecond(first, 5), "ms/s"});
}

} // namespace

void measureWaits(Report& report, Inputs& inputs)
{
    report.heading("From the command until the window is drawn and still");
    measureOpening(report, inputs);
    report.heading("Other waits");
    measureTrial(report, inputs);
    measureParty(report);
    measureTransfer(report, inputs);
    measureLobby(report);
}

void measureIdling(Report& report, Inputs& inputs)
{
    // A hundredth of a core; and twice that for a client that has to keep up with a match.
    constexpr double nextToNothing = 10;
    report.heading("The CPU of a window that nobody is using, with a sound device");
    const Desktop desktop;
    const Process sound(test::soundServer({"-L", "module-null-sink"}));
    require(test::eventually([] {
                return Process({"pactl", "info"}).wait() == 0;
            }),
            "pulseaudio did not start");
    const auto idle = [&](const QStringList& arguments, bool minimised, double settling = 2) {
        const Process window(fracas(arguments), {desktop.variable()});
        waitSeconds(settling);
        if (minimised) {
            desktop.send({"getactivewindow", "windowminimize"});
            waitSeconds(3);
        }
        return cpuMsPerSecond(window, 4);
    };
    report.add({"the launcher", idle({}, false), "ms/s", nextToNothing});
    for (const auto& [name, file, moves] : documents(inputs)) // a preview moves for ten seconds
        report.add({"the editor, with " + name, idle({file}, false, moves ? 12 : 2), "ms/s", nextToNothing});
    for (const Game& game : games()) {
        const ServerProcess server(QStringList{"--game", game.id, "--bots", "7"} + game.endless);
        report.add({game.id + ", minimised in a network match", idle({"--join", "localhost"}, true), "ms/s",
                    2 * nextToNothing});
    }
    report.add(
        {"tanks, minimised in a private match", idle({"--play", "tanks"}, true), "ms/s", nextToNothing});
}

} // namespace fracas::bench
