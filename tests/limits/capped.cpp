#include "tests/limits/capped.h"

#include <QTest>

#include <sys/resource.h>

namespace fracas::test {

QStringList capped(const QStringList& command)
{
    return QStringList{"prlimit", "--as=" + QString::number(1 << 30)} + command;
}

double childSeconds()
{
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

void verifyOutcome(const QStringList& command, const QString& cause)
{
    const double before = childSeconds();
    Process process(capped(command));
    const int status = process.wait();
    const double seconds = childSeconds() - before;
    qInfo("%.2f s", seconds);
    if (cause.isEmpty()) {
        QCOMPARE(status, 0);
        return;
    }
    QVERIFY(status >= 0);
    QVERIFY2(process.errors().contains(cause), qPrintable(process.errors().left(300)));
    QVERIFY(seconds < 1);
}

} // namespace fracas::test
