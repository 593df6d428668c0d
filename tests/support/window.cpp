#include "tests/support/window.h"

namespace fracas::test {

QString xdotool(const QStringList& arguments, const QStringList& environment)
{
    Process command(QStringList("xdotool") + arguments, environment);
    command.wait();
    return command.output().trimmed();
}

bool Window::shows(const QString& page, int timeoutMs)
{
    return isTitled('^' + page + " - Fracas$", timeoutMs);
}

bool Window::isTitled(const QString& pattern, int timeoutMs)
{
    return eventually(
        [&] {
            m_id = xdotool({"search", "--all", "--onlyvisible", "--pid", QString::number(process.id()),
                            "--name", pattern});
            return !m_id.isEmpty();
        },
        timeoutMs);
}

void Window::send(const QStringList& commands)
{
    xdotool(QStringList{"windowactivate", "--sync", m_id} + commands);
}

void Window::click(QPoint place, int button)
{
    send({"mousemove", "--window", m_id, QString::number(place.x()), QString::number(place.y()), "click",
          QString::number(button)});
}

} // namespace fracas::test
