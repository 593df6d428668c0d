#include "server/panel/server_panel.h"

#include "game/engine/core/phrase.h"
#include "server/embedded_server.h"
#include "server/panel/player_table.h"
#include "server/panel/terms.h"
#include "server/panel/widget_kit.h"
#include "server/status_table.h"

#include <QPlainTextEdit>

namespace fracas {
namespace {

constexpr int kStripHeight = 72;
constexpr int kRoomColumn = 2;

QString stateOf(const RoomStatus& room)
{
    if (room.paused)
        return ServerPanel::tr("Paused");
    return room.phase == Phase::Playing ? Terms::clock(room.tick / kTicksPerSecond)
                                        : Terms::phase(room.phase);
}

QStringList cellsOf(const PlayerStatus& player, const RoomStatus& room, const QString& roomName)
{
    const QString none = QStringLiteral("–");
    const Member& member = player.member;
    QStringList cells{Terms::part(member), roomName};
    if (player.standing.occupant == Occupant::Empty) {
        cells << none << none << none;
    } else {
        cells << coordinatesText(player.standing, room.dimensions) << QString::number(player.standing.health)
              << QString::number(player.standing.score);
    }
    return cells << (isBot(member.kind) || member.away ? none : QString::number(player.pingMs));
}

} // namespace

QLayout* makeBotButtons(const std::function<void(Occupant)>& add)
{
    QBoxLayout* row = makeRow({makeLabel(ServerPanel::tr("Add a bot"), "quiet"), kStretch}, 6);
    for (const Occupant skill : kBotSkills) {
        QPushButton* button = makeButton(Terms::skill(skill), "small");
        button->setAccessibleName(ServerPanel::tr("Add a bot: %1").arg(button->text()));
        QObject::connect(button, &QPushButton::clicked, button, [add, skill] { add(skill); });
        row->addWidget(button);
    }
    return row;
}

ServerPanel::ServerPanel(EmbeddedServer& server, MemberId host, const QStringList& log)
    : m_server(server), m_host(host), m_stripRow(makeRow({kStretch}, 6)),
      m_table(new PlayerTable(
          {QString(), tr("Room"), tr("Coordinates"), tr("Health"), tr("Score"), tr("Ping, ms")})),
      m_overview(new MapOverview), m_log(new QPlainTextEdit), m_bots(new QWidget),
      m_state(makeElidedLabel({}, "strong")), m_start(makeButton(tr("Start"), "primary", "play")),
      m_end(makeButton(tr("End the match"))), m_kick(makeButton(tr("Kick"), "small")),
      m_ban(makeButton(tr("Ban"), "small")), m_unban(makeButton(tr("Lift the bans"), "small")),
      m_pause(makeButton(tr("Pause all"), "switch")), m_mute(makeButton(tr("Chat off"), "switch"))
{
    m_log->setAccessibleName(tr("Log"));
    m_log->setReadOnly(true);
    keepLeftToRight(*m_log->document());
    m_log->setMaximumBlockCount(kMaxLogLines);
    m_log->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    for (const QString& line : log)
        m_log->appendPlainText(line);
    m_strip = makeScroller(m_stripRow);
    m_strip->setFixedHeight(kStripHeight);
    m_strip->hide();

    QFrame* logPanel = makePanel({makeLabel(tr("LOG"), "heading"), {m_log, 1}});
    QBoxLayout* columns = makeRow({{makeColumn({{makePlayers(), 3}, {logPanel, 1}}, 16), 5},
                                   {makeColumn({{makeMatch(), 1}, makeSwitches()}, 12), 3}},
                                  16);
    setLayout(makeColumn({m_strip, {columns, 1}}, 2));

    connect(&server, &EmbeddedServer::logged, m_log, &QPlainTextEdit::appendPlainText);
    connect(&server, &EmbeddedServer::statusChanged, this, [this](const ServerStatus& status) {
        m_status = status;
        refresh();
    });
    enableButtons();
}

QWidget* ServerPanel::makePlayers()
{
    m_bots->setLayout(makeBotButtons([this](Occupant skill) { m_server.addBotTo(m_shownRoom, skill); }));
    for (const auto& [button, command] :
         {std::pair{m_kick, &EmbeddedServer::kick}, {m_ban, &EmbeddedServer::ban}}) {
        connect(button, &QPushButton::clicked, this, [this, command = command] {
            if (const std::optional<MemberId> id = m_table->selectedPlayer())
                (m_server.*command)(*id);
        });
    }
    connect(m_unban, &QPushButton::clicked, &m_server, &EmbeddedServer::liftBans);
    connect(m_table, &PlayerTable::itemSelectionChanged, this, &ServerPanel::enableButtons);
    return makePanel({makeLabel(tr("PLAYERS"), "heading"),
                      {m_table, 1},
                      makeRow({m_kick, m_ban, m_unban, kStretch, m_bots}, 6)});
}

QWidget* ServerPanel::makeMatch()
{
    connect(m_start, &QPushButton::clicked, this, [this] { m_server.startRoom(m_shownRoom); });
    connect(m_end, &QPushButton::clicked, this, [this] { m_server.endRoom(m_shownRoom); });
    return makePanel(
        {makeLabel(tr("MATCH"), "heading"), m_state, {m_overview, 1}, makeRow({{m_end, 1}, {m_start, 1}})});
}

QLayout* ServerPanel::makeSwitches()
{
    m_pause->setCheckable(true);
    m_mute->setCheckable(true);
    QPushButton* close = makeButton(tr("Close for all"));
    close->setToolTip(tr("Ends the game for everybody. If you just leave, another player takes over."));
    connect(m_pause, &QPushButton::clicked, &m_server, &EmbeddedServer::setPaused);
    connect(m_mute, &QPushButton::clicked, &m_server, &EmbeddedServer::setChatOff);
    connect(close, &QPushButton::clicked, &m_server, &EmbeddedServer::close);
    return makeRow({{m_pause, 1}, {m_mute, 1}, {close, 1}}, 8);
}

void ServerPanel::setPicture(const std::string& level, const LevelPicture& picture)
{
    m_picturedLevel = level;
    m_picture = picture;
    m_pictureShown.reset();
}

void ServerPanel::showEvent(QShowEvent*)
{
    m_server.setWatched(true);
    m_log->moveCursor(QTextCursor::End);
}

void ServerPanel::hideEvent(QHideEvent*)
{
    m_server.setWatched(false);
}

void ServerPanel::refresh()
{
    const std::vector<RoomStatus>& rooms = m_status.rooms;
    auto chosen = std::ranges::find_if(rooms, [this](const RoomStatus& room) {
        return m_chosen ? keyOf(room) == m_chosen
                        : std::ranges::count(room.players, m_host,
                                             [](const PlayerStatus& each) { return each.member.id; }) > 0;
    });
    if (rooms.empty())
        return;
    if (chosen == rooms.end())
        chosen = rooms.begin();
    m_shownRoom = chosen->number;
    showRooms(*chosen);
    showMatch(*chosen);
    showPlayers(*chosen);
    enableButtons();
}

QString ServerPanel::nameOf(const RoomStatus& room) const
{
    return isHall(room) ? tr("Hall") : QString::number(room.number + 1);
}

void ServerPanel::showRooms(const RoomStatus& chosen)
{
    const std::vector<RoomStatus>& rooms = m_status.rooms;
    m_strip->setVisible(rooms.size() > 1);
    m_table->setColumnHidden(kRoomColumn, rooms.size() == 1);
    for (; m_roomButtons.size() > rooms.size(); m_roomButtons.pop_back())
        delete m_roomButtons.back();
    while (m_roomButtons.size() < rooms.size()) {
        QPushButton* button = makeButton({}, "room");
        button->setCheckable(true);
        connect(button, &QPushButton::clicked, this, [this, index = m_roomButtons.size()] {
            m_chosen = keyOf(m_status.rooms.at(index));
            refresh();
        });
        m_stripRow->insertWidget(static_cast<int>(m_roomButtons.size()), button, 0, Qt::AlignTop);
        m_roomButtons.push_back(button);
    }
    for (auto button = m_roomButtons.begin(); const RoomStatus& room : rooms) {
        const auto people = std::ranges::count_if(
            room.players, [](const PlayerStatus& each) { return each.member.isSeatedPerson(); });
        const QString name = isHall(room) ? nameOf(room) : tr("Room %1").arg(nameOf(room));
        const QString state = isHall(room) ? tr("Waiting") : stateOf(room);
        (*button)->setText(name + u'\n' + tr("%1 in").arg(people) + QStringLiteral(" · ") + state);
        (*button)->setAccessibleName(name);
        (*button++)->setChecked(&room == &chosen);
    }
}

void ServerPanel::showMatch(const RoomStatus& room)
{
    const bool playing =
        m_status.party ? m_status.party->stage == PartyStage::Playing : room.phase == Phase::Playing;
    m_start->setEnabled(!playing);
    m_end->setEnabled(playing);
    m_end->setText(m_status.party ? tr("End the round") : tr("End the match"));
    m_end->setAccessibleName(m_end->text());
    m_state->setText(isHall(room)
                         ? tr("Between matches")
                         : QString(Phrase::ofLevel(room.level)) + QStringLiteral("  ·  ") + stateOf(room));

    const bool pictured = room.level == m_picturedLevel;
    if (std::exchange(m_pictureShown, pictured) != pictured)
        m_overview->setPicture(pictured ? m_picture : LevelPicture());
    std::vector<MapOverview::Marker> markers;
    for (const auto& [member, standing, pingMs] : room.players) {
        if (pictured && standing.occupant != Occupant::Empty)
            markers.push_back({member.badge, {standing.position[0], standing.position[1]}});
    }
    m_overview->setMarkers(std::move(markers));
}

// The people of every room, and then the bots of the chosen one.
void ServerPanel::showPlayers(const RoomStatus& chosen)
{
    std::vector<std::pair<const PlayerStatus*, const RoomStatus*>> rows;
    for (const RoomStatus& room : m_status.rooms) {
        for (const PlayerStatus& player : room.players) {
            if (!isBot(player.member.kind) || &room == &chosen)
                rows.emplace_back(&player, &room);
        }
    }
    std::ranges::stable_partition(rows, [](const auto& row) { return !isBot(row.first->member.kind); });
    // Rows move up when somebody leaves, and Kick must still mean the one who was picked.
    const std::optional<MemberId> selected = m_table->selectedPlayer();
    m_table->setRowCount(static_cast<int>(rows.size()));
    for (int row = 0; const auto& [player, room] : rows)
        m_table->setPlayer(row++, player->member, cellsOf(*player, *room, nameOf(*room)));
    m_table->selectPlayer(selected);
}

void ServerPanel::enableButtons()
{
    const std::optional<MemberId> id = m_table->selectedPlayer();
    m_kick->setEnabled(id && id != m_host);
    m_ban->setEnabled(m_kick->isEnabled());
    m_unban->setVisible(m_status.bans > 0);
    m_bots->setVisible(!m_status.party);
    m_mute->setChecked(m_status.chatOff);
    m_pause->setChecked(m_status.party ? m_status.party->paused
                                       : std::ranges::any_of(m_status.rooms, &RoomStatus::paused));
}

} // namespace fracas
