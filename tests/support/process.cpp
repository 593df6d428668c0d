#include "tests/support/process.h"

#include <QDeadlineTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>
#include <csignal>
#include <sys/prctl.h>

namespace fracas::test {

QStringList program(const QString& name, const QStringList& arguments)
{
    return QStringList(qEnvironmentVariable("FRACAS_BIN") + '/' + name) + arguments;
}

QStringList soundServer(const QStringList& arguments)
{
    return QStringList(qEnvironmentVariable("FRACAS_SOURCE") + "/tests/support/sound-server") + arguments;
}

Process::Process(const QStringList& command, const QStringList& environment)
{
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const QString& entry : environment)
        variables.insert(entry.section('=', 0, 0), entry.section('=', 1));
    m_process.setProcessEnvironment(variables);
    // A test that crashes leaves nothing running.
    m_process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
    m_process.start(command.first(), command.mid(1));
    m_started = m_process.waitForStarted();
    if (!m_started)
        qWarning() << "cannot start" << command << m_process.errorString();
}

Process::~Process()
{
    m_process.kill();
    m_process.waitForFinished();
    if (QTest::currentTestFailed() && !errors().isEmpty())
        qInfo().noquote() << m_process.program() << m_process.arguments().join(' ') << "said:\n" << errors();
}

void Process::collect()
{
    m_process.waitForFinished(0);
    m_output += m_process.readAllStandardOutput();
    m_errors += m_process.readAllStandardError();
}

QString Process::output()
{
    collect();
    return QString::fromUtf8(m_output);
}

QString Process::errors()
{
    collect();
    return QString::fromUtf8(m_errors);
}

bool Process::waitForErrors(const QString& text, int timeoutMs)
{
    return eventually([&] { return errors().contains(text); }, timeoutMs);
}

int Process::wait(int timeoutMs)
{
    const bool ended = eventually([this] { return !running(); }, timeoutMs);
    return ended && m_started && m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : -1;
}

QJsonValue Process::json()
{
    if (wait() != 0)
        return {};
    const QJsonDocument document = QJsonDocument::fromJson(output().toUtf8());
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
}

void Process::type(const QString& line)
{
    m_process.write(line.toUtf8() + '\n');
    m_process.waitForBytesWritten();
}

void Process::signal(int number)
{
    if (running())
        kill(static_cast<pid_t>(id()), number);
}

bool Process::running()
{
    collect();
    return m_process.state() != QProcess::NotRunning;
}

bool eventually(const std::function<bool()>& condition, int timeoutMs)
{
    const QDeadlineTimer deadline(timeoutMs);
    for (int pauseMs = 2; !condition(); pauseMs = std::min(2 * pauseMs, 50)) {
        if (deadline.hasExpired())
            return false;
        QTest::qWait(pauseMs);
    }
    return true;
}

} // namespace fracas::test
