#include "server/quit_on_signals.h"

#include <QCoreApplication>
#include <QSocketNotifier>
#include <array>
#include <csignal>
#include <unistd.h>

namespace fracas {
namespace {

// Writing to a pipe is one of the few things that a signal handler may do.
const std::array<int, 2>& signalPipe()
{
    static const std::array<int, 2> ends = [] {
        std::array<int, 2> made{};
        return pipe(made.data()) == 0 ? made : std::array{-1, -1};
    }();
    return ends;
}

void noteSignal(int)
{
    [[maybe_unused]] const ssize_t written = write(signalPipe()[1], "!", 1);
}

} // namespace

void quitOnSignals()
{
    auto* notifier =
        new QSocketNotifier(signalPipe()[0], QSocketNotifier::Read, QCoreApplication::instance());
    QObject::connect(notifier, &QSocketNotifier::activated, [notifier] {
        notifier->setEnabled(false);
        QCoreApplication::exit();
    });
    struct sigaction action {};
    action.sa_handler = noteSignal;
    action.sa_flags = static_cast<int>(SA_RESTART | SA_RESETHAND);
    for (const int number : {SIGTERM, SIGINT, SIGHUP})
        sigaction(number, &action, nullptr);
}

} // namespace fracas
