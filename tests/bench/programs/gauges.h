// What a program costs, as the kernel counts it. Fracas and its peers are measured by the same means.
#pragma once

#include "tests/support/process.h"

#include <QElapsedTimer>

namespace fracas::bench {

using test::Process;

// A benchmark whose program did not do its work has no figures.
void require(bool condition, const QString& what);
double median(std::vector<double> values);
// On the steady clock.
double nowMs();
void waitSeconds(double seconds);

// Of all its threads, since it started.
double cpuMs(const Process& process);
double cpuMsPerSecond(const Process& process, double seconds);
double peakMiB(const Process& process);

struct Run {
    double ms = 0;
    double mib = 0;
    QJsonValue json; // what it printed, if that was JSON
};

// Runs a command to its end so many times, and gives the medians.
Run timeCommand(const QStringList& command, int times = 1, const QStringList& environment = {});

// For each client, in IP packets over TCP and UDP.
struct ServerCost {
    double cpuMsPerSecond = 0;
    double mib = 0;
    double downBps = 0;
    double upBps = 0;
};

struct Serving {
    const Process* server = nullptr;
    int port = 0;
    int clients = 1;
};

// All over the same seconds.
QList<ServerCost> measureServing(const QList<Serving>& servers, double seconds);

} // namespace fracas::bench
