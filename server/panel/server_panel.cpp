#include "server/panel/server_panel.h"

#include "server/embedded_server.h"
#include "server/panel/map_overview.h"
#include "server/panel/player_table.h"
#include "server/panel/widget_kit.h"
#include "server/panel/words.h"
#include "server/status_table.h"

#include <QPlainTextEdit>

namespace fracas {
namespace {

QStringList cellsOf(const PlayerStatus& player, const RoomStatus& room)
{
    const QString none = QStringLiteral("–");
    const Member& member = player.member;
    QStringList cells{Words::part(member)};
    if (room.phase == Phase::Lobby || member.seat == kNoSeat) {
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
        QPushButton* button = makeButton(Words::skill(skill), "small");
        button->setAccessibleName(ServerPanel::tr("Add a bot: %1").arg(button->text()));
        QObject::connect(button, &QPushButton::clicked, button, [add, skill] { add(skill); });
        row->addWidget(button);
    }
    return row;
}

ServerPanel::ServerPanel(EmbeddedServer& server, MemberId host, const QStringList& log)
    : m_server(server), m_host(host),
      m_table(new PlayerTable({QString(), tr("Coordinates"), tr("Health"), tr("Score"), tr("Ping, ms")})),
      m_overview(new MapOverview), m_log(new QPlainTextEdit), m_state(makeElidedLabel({}, "strong")),
      m_start(makeButton(tr("Start"), "primary", "play")), m_end(makeButton(tr("End the match"))),
      m_kick(makeButton(tr("Kick"), "small"))
{

    m_log->setAccessibleName(tr("Log"));
    m_log->setReadOnly(true);
    m_log->setMaximumBlockCount(kMaxLogLines);
    for (const QString& line : log)
        m_log->appendPlainText(line);

    QLayout* bots = makeBotButtons([this](Occupant skill) { m_server.addBot(skill); });
    QFrame* players =
        makePanel({makeLabel(tr("PLAYERS"), "heading"), {m_table, 1}, makeRow({m_kick, kStretch, bots})});
    QFrame* logPanel = makePanel({makeLabel(tr("LOG"), "heading"), {m_log, 1}});
    QFrame* match = makePanel(
        {makeLabel(tr("MATCH"), "heading"), m_state, {m_overview, 1}, makeRow({{m_end, 1}, {m_start, 1}})});
    setLayout(makeRow({{makeColumn({{players, 2}, {logPanel, 1}}, 16), 5}, {match, 3}}, 16));

    connectButtons();
    connect(&server, &EmbeddedServer::logged, m_log, &QPlainTextEdit::appendPlainText);
    connect(&server, &EmbeddedServer::statusChanged, this, [this](const ServerStatus& status) {
        if (!status.rooms.empty())
            showRoom(status.rooms.front());
    });
}

void ServerPanel::connectButtons()
{
    connect(m_start, &QPushButton::clicked, &m_server, &EmbeddedServer::start);
    connect(m_end, &QPushButton::clicked, &m_server, &EmbeddedServer::end);
    connect(m_kick, &QPushButton::clicked, this, [this] {
        if (const std::optional<MemberId> id = m_table->selectedPlayer())
            m_server.kick(*id);
    });
    connect(m_table, &PlayerTable::itemSelectionChanged, this, &ServerPanel::enableKick);
    enableKick();
}

void ServerPanel::setPicture(const LevelPicture& picture)
{
    m_overview->setPicture(picture);
}

void ServerPanel::showEvent(QShowEvent*)
{
    m_server.setWatched(true);
}

void ServerPanel::hideEvent(QHideEvent*)
{
    m_server.setWatched(false);
}

void ServerPanel::showRoom(const RoomStatus& room)
{
    const bool playing = room.phase == Phase::Playing;
    m_start->setEnabled(!playing);
    m_end->setEnabled(playing);
    QStringList state{QString::fromStdString(room.level), Words::phase(room.phase)};
    if (playing)
        state << Words::clock(room.tick / kTicksPerSecond);
    m_state->setText(state.join(QStringLiteral("  ·  ")));

    // Rows move up when somebody leaves, and Kick must still mean the one who was picked.
    const std::optional<MemberId> selected = m_table->selectedPlayer();
    std::vector<MapOverview::Marker> markers;
    std::vector<PlayerStatus> players = room.players;
    std::ranges::stable_partition(players,
                                  [](const PlayerStatus& player) { return !isBot(player.member.kind); });
    m_table->setRowCount(static_cast<int>(players.size()));
    for (int row = 0; const PlayerStatus& player : players) {
        m_table->setPlayer(row++, player.member, cellsOf(player, room));
        if (room.phase != Phase::Lobby && player.member.seat != kNoSeat)
            markers.push_back({player.member.badge, player.standing.position});
    }
    m_table->selectPlayer(selected);
    m_overview->setMarkers(std::move(markers));
}

void ServerPanel::enableKick()
{
    const std::optional<MemberId> id = m_table->selectedPlayer();
    m_kick->setEnabled(id && id != m_host);
}

} // namespace fracas
