// Where fracas-server meets whoever runs it: a live screen on a terminal, and plain log lines elsewhere.
#pragma once

#include "server/console/commands.h"

#include <QSocketNotifier>

namespace fracas {

class Console : public QObject {
    Q_OBJECT
public:
    // `heading` says how to reach the server.
    Console(Server& server, GameTable games, QString heading);
    ~Console() override;

private:
    void readInput();
    void log(const QString& line);
    void paint();

    Server& m_server;
    Commands m_commands;
    QString m_heading;
    bool m_live;
    QSocketNotifier m_input;
    QByteArray m_typed;
    QTimer m_repaint;
    QStringList m_log; // the last lines, on a terminal
    QString m_painted;
    int m_rows = 0;
    int m_answerRows = 0; // the table makes way for a long answer, such as the help
};

} // namespace fracas
