#include "server/console/console.h"

#include "server/status_table.h"

#include <QDateTime>
#include <csignal>
#include <sys/ioctl.h>
#include <unistd.h>

namespace fracas {
namespace {

constexpr int kRepaintMs = 200;
constexpr int kLogLinesKept = 200;
constexpr int kLeastLogRows = 10;
constexpr int kPromptRows = 2;
constexpr int kMaxCommandBytes = 4096;

// The alternate screen, with long lines cut rather than wrapped; and back again.
constexpr const char* kEnterScreen = "\x1b[?1049h\x1b[?7l";
constexpr const char* kLeaveScreen = "\x1b[r\x1b[?7h\x1b[?1049l";

void print(const QString& text)
{
    std::fputs(qPrintable(text), stdout);
    std::fflush(stdout);
}

bool ownsTerminal()
{
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) && tcgetpgrp(STDIN_FILENO) == getpgrp() &&
           qgetenv("TERM") != "dumb";
}

int terminalRows()
{
    winsize size{};
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 2 * kPromptRows ? size.ws_row : 24;
}

} // namespace

Console::Console(Server& server, GameTable games, QString heading)
    : m_server(server), m_commands(server, games), m_heading(std::move(heading)), m_live(ownsTerminal()),
      m_input(STDIN_FILENO, QSocketNotifier::Read)
{
    // Neither reading from the background nor a log that nobody reads any more may stop the match.
    std::signal(SIGTTIN, SIG_IGN);
    std::signal(SIGPIPE, SIG_IGN);
    connect(&m_input, &QSocketNotifier::activated, this, &Console::readInput);
    connect(&server, &Server::logged, this, &Console::log);
    if (m_live) {
        print(kEnterScreen);
        connect(&m_repaint, &QTimer::timeout, this, &Console::paint);
        m_repaint.start(kRepaintMs);
        log("Type help for the commands.");
        paint();
    } else {
        log(m_heading);
    }
}

Console::~Console()
{
    if (m_live)
        print(kLeaveScreen);
}

void Console::readInput()
{
    std::array<char, kMaxCommandBytes> buffer{};
    const ssize_t size = read(STDIN_FILENO, buffer.data(), buffer.size());
    // Ctrl+D on a terminal is not the end of it.
    m_input.setEnabled(size > 0 || (size == 0 && m_live));
    m_typed.append(size > 0 ? QByteArrayView(buffer.data(), size) : "\n");

    QList<QByteArray> lines = m_typed.split('\n');
    m_typed = lines.takeLast().left(kMaxCommandBytes);
    for (const QByteArray& line : lines) {
        const QStringList answer = m_commands.run(QString::fromLocal8Bit(line));
        m_answerRows = static_cast<int>(answer.size());
        for (const QString& each : answer)
            log(each);
    }
    if (m_live) {
        m_rows = 0;
        paint();
    }
}

void Console::log(const QString& line)
{
    const QString stamp =
        QDateTime::currentDateTime().toString(m_live ? "HH:mm:ss " : "yyyy-MM-dd HH:mm:ss ");
    if (!m_live) {
        std::fprintf(stderr, "%s\n", qPrintable(stamp + line));
        return;
    }
    m_log << stamp + line;
    if (m_log.size() > kLogLinesKept)
        m_log.removeFirst();
}

// The last rows are a scrolling region of their own, where the terminal itself edits the line being typed.
void Console::paint()
{
    const int rows = terminalRows();
    const int height = rows - kPromptRows;
    if (std::exchange(m_rows, rows) != rows) {
        print(QString("\x1b[%1;%2r\x1b[%1;1H\x1b[J> ").arg(height + 1).arg(rows));
        m_painted.clear();
    }

    QStringList lines = QStringList{"\x1b[1m" + m_heading + "\x1b[m", ""} + serverTable(m_server.status());
    if (const qsizetype most =
            std::max(m_answerRows > kLeastLogRows ? height - m_answerRows - 1
                                                  : std::max(height - kLeastLogRows, height / 2),
                     2);
        lines.size() > most) {
        const qsizetype hidden = lines.size() - most + 1;
        lines.resize(most - 1);
        lines << QString("     and %1 more lines").arg(hidden);
    }
    lines << "";
    lines << m_log.last(std::clamp<qsizetype>(height - lines.size(), 0, m_log.size()));
    lines.resize(height);

    const QString screen = "\x1b[H" + lines.join("\x1b[K\r\n") + "\x1b[K";
    if (std::exchange(m_painted, screen) != screen)
        print("\x1b"
              "7" +
              screen +
              "\x1b"
              "8");
}

} // namespace fracas
