// A party whenever the player is not in a match: the scoreboard, what comes next, and the chat.
#pragma once

#include "app/room/room_page.h"
#include "game/engine/netcode/party_info.h"

namespace fracas {

class PartyBoard;
class Preferences;
class Sounds;

class PartyPage : public RoomPage {
    Q_OBJECT
public:
    PartyPage(Visit& visit, Preferences& preferences, Sounds& sounds);

private:
    QWidget* makeScoreboard(Preferences& preferences);
    QLayout* makeBottomRow();
    void refresh();
    void showStage(const PartyInfo& party);
    QString message(const PartyInfo& party) const;
    void toggleSeat();
    void exportResults();

    Sounds& m_sounds;
    PartyBoard* m_board;
    QBoxLayout* m_middle = makeColumn({});
    QWidget* m_stageWidget = nullptr;
    QWidget* m_looks = nullptr;
    QWidget* m_invitation = nullptr;
    QLabel* m_heading = makeLabel({}, "heading");
    QLabel* m_count = makeLabel({}, "quiet");
    QLabel* m_message = makeElidedLabel({}, "accent");
    QPushButton* m_seat = makeButton({}, "small");
    QPushButton* m_export;
    QPushButton* m_finish;
    QPushButton* m_goOn = makeButton({}, "primary", "play");
    std::optional<PartyStage> m_stage;
};

} // namespace fracas
