// The host's view of the server: its rooms, their players on a table and on the map, its log, and its
// controls.
#pragma once

#include "game/engine/netcode/messages.h"
#include "server/panel/map_overview.h"

class QBoxLayout;
class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace fracas {

class EmbeddedServer;
class PlayerTable;

constexpr int kMaxLogLines = 500;

// "Add a bot", and a button for each skill.
QLayout* makeBotButtons(const std::function<void(Occupant)>& add);

class ServerPanel : public QWidget {
    Q_OBJECT
public:
    // `host` cannot be kicked. `log` is what the server has logged so far.
    ServerPanel(EmbeddedServer& server, MemberId host, const QStringList& log);

    // It is shown for the rooms whose level has this title.
    void setPicture(const std::string& level, const LevelPicture& picture);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makePlayers();
    QWidget* makeMatch();
    QLayout* makeSwitches();
    void refresh();
    void showRooms(const RoomStatus& chosen);
    void showMatch(const RoomStatus& room);
    void showPlayers(const RoomStatus& chosen);
    void enableButtons();
    QString nameOf(const RoomStatus& room) const;
    bool isHall(const RoomStatus& room) const { return m_status.party && room.phase != Phase::Playing; }
    int keyOf(const RoomStatus& room) const { return isHall(room) ? -1 : room.number; }

    EmbeddedServer& m_server;
    MemberId m_host;
    ServerStatus m_status;
    std::optional<int> m_chosen; // a room's key; without one, the host's room
    int m_shownRoom = 0;
    std::string m_picturedLevel;
    LevelPicture m_picture;
    std::optional<bool> m_pictureShown;

    QWidget* m_strip;
    QBoxLayout* m_stripRow;
    std::vector<QPushButton*> m_roomButtons;
    PlayerTable* m_table;
    MapOverview* m_overview;
    QPlainTextEdit* m_log;
    QWidget* m_bots;
    QLabel* m_state;
    QPushButton* m_start;
    QPushButton* m_end;
    QPushButton* m_kick;
    QPushButton* m_ban;
    QPushButton* m_unban;
    QPushButton* m_pause;
    QPushButton* m_mute;
};

} // namespace fracas
