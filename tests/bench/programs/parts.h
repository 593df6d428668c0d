// The parts of the benchmark. main.cpp says what each measures.
#pragma once

#include "tests/bench/programs/inputs.h"
#include "tests/bench/programs/report.h"

namespace fracas::bench {

// A job ten times as large may cost a little more than ten times as much, since less of it stays in caches.
constexpr double kLinear = 15;
// And one that is no larger may seem to cost more, since timings vary.
constexpr double kFlat = 1.5;

void measureRules(Report& report, Inputs& inputs);
void measureServers(Report& report, Inputs& inputs);
void measureCrowd(Report& report, Inputs& inputs);
void measureLinks(Report& report, Inputs& inputs);
void measureDuels(Report& report, Inputs& inputs);
void measureWindows(Report& report, Inputs& inputs);
void measureMaps(Report& report, Inputs& inputs);
void measureReplays(Report& report, Inputs& inputs);
void measureWaits(Report& report, Inputs& inputs);
void measureIdling(Report& report, Inputs& inputs);

// The results of one of the programs in tests/bench that use Google Benchmark, by name.
QMap<QString, QJsonValue> runMicroBenchmark(const QString& program, const QString& filter);

} // namespace fracas::bench
