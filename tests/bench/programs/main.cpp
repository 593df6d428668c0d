// bench [PART...]: measures the programs that people run, beside their peers. See docs/performance.md.
#include "tests/bench/programs/parts.h"

#include <QGuiApplication>
#include <QJsonArray>
#include <cstdio>

namespace fracas::bench {
namespace {

struct Part {
    const char* name;
    void (*measure)(Report&, Inputs&);
    const char* subject;
};

constexpr std::array kParts{
    Part{"rules", measureRules, "a step of the rules, and how it grows with players, area and time"},
    Part{"server", measureServers, "a server's CPU, memory and traffic, beside Teeworlds' and BZFlag's"},
    Part{"crowd", measureCrowd, "a thousand players on one server"},
    Part{"link", measureLinks, "finding, joining, the delay of a key, and a bad link"},
    Part{"duels", measureDuels, "the hit rate on a bad link"},
    Part{"window", measureWindows, "frames and start-up, beside Teeworlds' and BZFlag's"},
    Part{"maps", measureMaps, "loading, saving and editing maps, beside Tiled"},
    Part{"replays", measureReplays, "recording and seeking"},
    Part{"waits", measureWaits,
         "the launcher, the editors, a party's next game, a large level, a full lobby"},
    Part{"idle", measureIdling, "the CPU of windows that nobody is using"}};

} // namespace

QMap<QString, QJsonValue> runMicroBenchmark(const QString& program, const QString& filter)
{
    const Run run = timeCommand({QCoreApplication::applicationDirPath() + '/' + program,
                                 "--benchmark_format=json", "--benchmark_filter=" + filter});
    QMap<QString, QJsonValue> results;
    const QJsonArray all = run.json["benchmarks"].toArray();
    for (const QJsonValue result : all)
        results[result["name"].toString().section("/iterations", 0, 0)] = result;
    require(!results.isEmpty(), program + " measured nothing");
    return results;
}

} // namespace fracas::bench

int main(int argc, char** argv)
{
    using namespace fracas::bench;
    const QGuiApplication application(argc, argv);
    const QStringList named = QCoreApplication::arguments().mid(1);
    if (std::ranges::any_of(named, [](const QString& name) {
            return std::ranges::none_of(kParts, [&](const Part& part) { return name == part.name; });
        })) {
        std::fputs("./run bench [PART...]. GAMES=\"tanks cycles\" narrows the games, and SEED repeats a "
                   "run's files.\n",
                   stderr);
        for (const Part& part : kParts)
            std::fprintf(stderr, "  %-8s %s\n", part.name, part.subject);
        return 2;
    }
    const quint32 seed = qEnvironmentVariableIsSet("SEED") ? qEnvironmentVariableIntValue("SEED")
                                                           : QRandomGenerator::system()->bounded(1'000'000);
    std::printf("SEED=%u\n", seed);
    Report report;
    for (const Part& part : kParts) {
        Inputs inputs(seed);
        if (named.isEmpty() || named.contains(part.name))
            part.measure(report, inputs);
    }
    report.finish();
}
