// The host's view of the server: its players on a table and on the map, its log, and its controls.
#pragma once

#include "game/engine/netcode/room_info.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace fracas {

class EmbeddedServer;

class MapOverview;
class PlayerTable;
struct LevelPicture;

constexpr int kMaxLogLines = 500;

// "Add a bot", and a button for each skill.
QLayout* makeBotButtons(const std::function<void(Occupant)>& add);

class ServerPanel : public QWidget {
    Q_OBJECT
public:
    // `host` cannot be kicked. `log` is what the server has logged so far.
    ServerPanel(EmbeddedServer& server, MemberId host, const QStringList& log);

    void setPicture(const LevelPicture& picture);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void connectButtons();
    void showRoom(const RoomStatus& room);
    void enableKick();

    EmbeddedServer& m_server;
    MemberId m_host;
    PlayerTable* m_table;
    MapOverview* m_overview;
    QPlainTextEdit* m_log;
    QLabel* m_state;
    QPushButton* m_start;
    QPushButton* m_end;
    QPushButton* m_kick;
};

} // namespace fracas
