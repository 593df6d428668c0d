// The real `fracas` in a real window, for a test to work with real keys and clicks.
#pragma once

#include "tests/support/process.h"

#include <QPoint>

namespace fracas::test {

QString xdotool(const QStringList& arguments, const QStringList& environment = {});

class WindowManager {
public:
    explicit WindowManager(const QStringList& environment = {})
        : m_process({"openbox", "--startup", "sh -c 'echo ready >&2'"}, environment)
    {
    }

    // A window that opens before then never gets the focus.
    [[nodiscard]] bool waitUntilReady() { return m_process.waitForErrors("ready"); }

private:
    Process m_process;
};

class Window {
public:
    explicit Window(const QStringList& arguments, const QStringList& environment = {})
        : process(program("fracas", arguments), environment)
    {
    }

    // Waits for it. The window's title names its page.
    bool shows(const QString& page, int timeoutMs = 20000);
    // The same for a window with any other title, such as the editor's.
    bool isTitled(const QString& pattern, int timeoutMs = 20000);
    // Commands of xdotool, once the window has the focus.
    void send(const QStringList& commands);
    void click(QPoint place, int button = 1);
    // X11's, once it has been seen to show something.
    const QString& id() const { return m_id; }

    Process process;

private:
    QString m_id;
};

} // namespace fracas::test
