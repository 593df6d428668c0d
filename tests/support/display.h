// An X server without a monitor.
#pragma once

#include "tests/support/process.h"

#include <QSize>

namespace fracas::test {

class Display {
public:
    // `wrapper` is a command that runs it somewhere else, such as in another network.
    explicit Display(QSize size, const QStringList& wrapper = {})
        : m_server(wrapper + QStringList{"Xvfb", "-displayfd", "1", "-screen", "0",
                                         QString("%1x%2x24").arg(size.width()).arg(size.height()),
                                         "-nolisten", "tcp", "-nolisten", "unix", "-noreset"})
    {
        if (!eventually([this] { return m_server.output().endsWith('\n'); }))
            qFatal("cannot start Xvfb: %s", qPrintable(m_server.errors()));
        m_name = ':' + m_server.output().trimmed();
    }

    const QString& name() const { return m_name; }
    QString variable() const { return "DISPLAY=" + m_name; }

private:
    Process m_server;
    QString m_name;
};

} // namespace fracas::test
