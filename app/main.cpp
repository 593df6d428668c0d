// The `fracas` program.
#include "app/play/play_view.h"
#include "app/shell/director.h"

#include "app/shell/main_window.h"
#include "app/shell/scripted_run.h"
#include "app/shell/services.h"
#include "app/shell/workshop.h"
#include "game/engine/replay/replay_file.h"
#include "server/command_line.h"
#include "server/quit_on_signals.h"

#include <QApplication>
#include <QScreen>
#include <QSurfaceFormat>
#include <ctime>
#ifdef __GLIBC__
#include <malloc.h>
#endif

using namespace fracas;

namespace {

constexpr QSize kUsualSize(1280, 720);

// Until main is entered the process does nothing but load libraries, so its CPU time is its age.
ScriptedRun::Clock::time_point processStart()
{
    return ScriptedRun::Clock::now() - std::chrono::microseconds(std::clock() * 1'000'000LL / CLOCKS_PER_SEC);
}

// Qt would abort.
bool lacksDisplay()
{
#if QT_CONFIG(xcb)
    return std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               qEnvironmentVariableIsEmpty);
#else
    return false;
#endif
}

void begin(Director& director, Workshop& workshop, const AppOptions& options, const Preferences& preferences)
{
    MatchOptions match = options.match;
    if (!options.skillIsGiven)
        match.skill = preferences.botSkill();
    if (options.game)
        director.host(*options.game, match, options.server);
    else if (options.party)
        director.hostParty(*options.party, options.server);
    else if (options.join)
        director.join(*options.join, options.spectate ? Role::Spectator : Role::Player,
                      options.server.password);
    else if (replay::isReplay(options.file))
        director.watchReplay(options.file);
    else if (options.file.isEmpty())
        director.showLauncher();
    else
        workshop.open(options.file);
}

} // namespace

int main(int argc, char* argv[])
{
    const auto started = processStart();
#ifdef __GLIBC__
    // Each match's short-lived threads would move on to another of many heaps, and leave it grown.
    mallopt(M_ARENA_MAX, 2);
#endif
    nameProgram(QStringLiteral("fracas"));
    QStringList arguments;
    for (const char* argument : std::span(argv, argc))
        arguments << QString::fromLocal8Bit(argument);
    const AppOptions options = appOptionsOrExit(arguments);
    if (lacksDisplay())
        return reportFailure({"there is no display to open a window on; fracas-server hosts without one"});

    QSurfaceFormat::setDefaultFormat(PlayView::surfaceFormat(options.statsFile.isEmpty()));
    int qtArgumentCount = 1; // Qt would take --name for its own
    QApplication application(qtArgumentCount, argv);
    QGuiApplication::setDesktopFileName(QStringLiteral("org.fracas.Fracas"));
    // Qt makes its gesture manager on first use, and every thread's events read it without a lock.
    QWidget().grabGesture(Qt::TapGesture);
    quitOnSignals();

    Services services;
    services.preferences.useLanguage(options.language.isEmpty() ? services.preferences.language()
                                                                : options.language);
    if (!options.name.isEmpty())
        services.preferences.useName(options.name);
    for (int player = 1; player < options.playersHere; ++player)
        services.couch.add({});
    MainWindow window(services);
    Director director(window, services, options.autopilot);
    Workshop workshop(director, services);
    std::optional<ScriptedRun> script;
    if (options.quitAfterSeconds)
        script.emplace(options, window, director, workshop, started);

    window.resize(options.size.value_or(kUsualSize.boundedTo(window.screen()->availableSize())));
    if (options.fullscreen || (!options.size && services.preferences.get(preference::kFullscreen) != 0))
        window.setWindowState(Qt::WindowFullScreen);
    begin(director, workshop, options, services.preferences);
    return QApplication::exec();
}
