// The room before a match: who is in, what will be played, and the chat.
#pragma once

#include "app/shell/page.h"

class QProgressBar;

namespace fracas {

class Preferences;
class SeatList;
class Visit;

class LobbyPage : public Page {
    Q_OBJECT
public:
    LobbyPage(Visit& visit, Preferences& preferences);

signals:
    void controlsAsked();
    void serverAsked();

private:
    QLayout* makeTopRow();
    QWidget* makePlayers(Preferences& preferences);
    QWidget* makeInvitation();
    QLayout* makeBottomRow();
    void showProgress(qint64 received, qint64 total);
    void refresh();
    QString waitingMessage() const;

    Visit& m_visit;
    SeatList* m_seats;
    QLabel* m_count;
    QLabel* m_waiting;
    QProgressBar* m_progress;
};

} // namespace fracas
