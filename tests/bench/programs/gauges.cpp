#include "tests/bench/programs/gauges.h"

#include <QEventLoop>
#include <QFile>
#include <QRegularExpression>
#include <QTimer>
#include <ctime>

namespace fracas::bench {
namespace {

QList<double> numbersIn(const QString& text, const QString& pattern)
{
    QList<double> numbers;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text))
        numbers << match.captured(1).toDouble();
    return numbers;
}

QString nft(const QString& commands)
{
    Process command({"nft", commands});
    const bool done = command.wait() == 0;
    require(done, "nft " + command.errors());
    return command.output();
}

} // namespace

void require(bool condition, const QString& what)
{
    if (!condition)
        qFatal("The benchmark has failed: %s", qUtf8Printable(what));
}

double median(std::vector<double> values)
{
    require(!values.empty(), "nothing was measured");
    std::ranges::sort(values);
    return values[values.size() / 2];
}

double nowMs()
{
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

// QTest::qWait would wake a hundred times a second.
void waitSeconds(double seconds)
{
    QEventLoop loop;
    QTimer::singleShot(qRound(seconds * 1000), Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

double cpuMs(const Process& process)
{
    clockid_t clock = 0;
    timespec time{};
    require(process.id() != 0 && clock_getcpuclockid(static_cast<pid_t>(process.id()), &clock) == 0 &&
                clock_gettime(clock, &time) == 0,
            "a program has ended early");
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

double cpuMsPerSecond(const Process& process, double seconds)
{
    const double before = cpuMs(process);
    waitSeconds(seconds);
    return (cpuMs(process) - before) / seconds;
}

double peakMiB(const Process& process)
{
    QFile status(QString("/proc/%1/status").arg(process.id()));
    require(status.open(QIODevice::ReadOnly), "a program has ended early");
    return numbersIn(status.readAll(), R"(VmHWM:\s*(\d+))").first() / 1024;
}

Run timeCommand(const QStringList& command, int times, const QStringList& environment)
{
    std::vector<double> ms;
    std::vector<double> mib;
    QJsonValue json;
    for (int run = 0; run < times; ++run) {
        // Bash times it to the millisecond, and GNU time knows its peak of memory.
        Process timed(
            QStringList{"bash", "-c", "TIMEFORMAT='took %R'; time command time -f 'peak %M' \"$@\"", "-"} +
                command,
            environment);
        const bool done = timed.wait(600'000) == 0;
        require(done, command.join(' ') + ": " + timed.errors());
        ms.push_back(numbersIn(timed.errors(), R"(took ([\d.]+))").last() * 1000);
        mib.push_back(numbersIn(timed.errors(), R"(peak (\d+))").last() / 1024);
        json = timed.json();
    }
    return {median(ms), median(mib), json};
}

QList<ServerCost> measureServing(const QList<Serving>& servers, double seconds)
{
    QString rules = "add table ip bench; add chain ip bench out { type filter hook output priority 0; }";
    for (const Serving& each : servers)
        rules +=
            QString("; add rule ip bench out th sport %1 counter; add rule ip bench out th dport %1 counter")
                .arg(each.port);
    nft(rules);
    const auto sample = [&] {
        QList<double> cpu;
        for (const Serving& each : servers)
            cpu << cpuMs(*each.server);
        return std::tuple{nowMs(), cpu, numbersIn(nft("list table ip bench"), R"(bytes (\d+))")};
    };
    const auto [begun, cpuBefore, bytesBefore] = sample();
    waitSeconds(seconds);
    const auto [ended, cpuAfter, bytesAfter] = sample();
    nft("delete table ip bench");
    const double passed = (ended - begun) / 1000;
    QList<ServerCost> costs;
    for (qsizetype i = 0; i < servers.size(); ++i) {
        costs << ServerCost{(cpuAfter[i] - cpuBefore[i]) / passed, peakMiB(*servers[i].server),
                            (bytesAfter[2 * i] - bytesBefore[2 * i]) / passed / servers[i].clients,
                            (bytesAfter[2 * i + 1] - bytesBefore[2 * i + 1]) / passed / servers[i].clients};
    }
    return costs;
}

} // namespace fracas::bench
