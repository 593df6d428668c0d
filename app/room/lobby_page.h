// The room before a match: who is in, what will be played, and the chat.
#pragma once

#include "app/room/room_page.h"

class QProgressBar;

namespace fracas {

class Preferences;
class Rules;
class SeatList;

class LobbyPage : public RoomPage {
    Q_OBJECT
public:
    LobbyPage(Visit& visit, Preferences& preferences);

private:
    QWidget* makePlayers(Preferences& preferences);
    QWidget* makeTale();
    QLayout* makeBottomRow();
    void showProgress(qint64 received, qint64 total);
    void refresh();
    QString waitingMessage() const;

    const Rules* m_game;
    SeatList* m_seats;
    QLabel* m_count;
    QLabel* m_waiting;
    QLabel* m_tale = nullptr;
    QWidget* m_talePanel = nullptr;
    QProgressBar* m_progress;
};

} // namespace fracas
