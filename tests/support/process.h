// Fracas's programs, and other commands, run for real from a test.
#pragma once

#include <QJsonValue>
#include <QProcess>
#include <functional>

namespace fracas::test {

// The command line that runs one of the built programs.
QStringList program(const QString& name, const QStringList& arguments = {});
// And that of a sound server for them. `arguments` are PulseAudio's.
QStringList soundServer(const QStringList& arguments = {});

// Runs until it is destroyed.
class Process {
public:
    // `environment` holds NAME=VALUE entries that are added to the test's own.
    explicit Process(const QStringList& command, const QStringList& environment = {});
    ~Process();

    // So far.
    QString output();
    QString errors();
    bool waitForErrors(const QString& text, int timeoutMs = 20000);
    // The exit status, or -1 after a crash or the time-out.
    int wait(int timeoutMs = 120000);
    // Waits, and parses the output; null unless the program succeeded.
    QJsonValue json();

    void type(const QString& line);
    void signal(int number);
    bool running();
    qint64 id() const { return m_process.processId(); }

private:
    void collect();

    QProcess m_process;
    bool m_started = false;
    QByteArray m_output;
    QByteArray m_errors;
};

// Polls, with the event loop running in between.
bool eventually(const std::function<bool()>& condition, int timeoutMs = 20000);

} // namespace fracas::test
