#include "app/room/lobby_page.h"

#include "app/room/chat_box.h"
#include "app/room/look_picker.h"
#include "app/room/match_setup.h"
#include "app/room/seat_list.h"
#include "app/room/tale.h"
#include "app/room/visit.h"
#include "app/settings/preferences.h"
#include "server/panel/server_panel.h"
#include "server/panel/terms.h"

#include <QLocale>
#include <QProgressBar>

namespace fracas {
namespace {

// Only the rules know how they deal seats into teams.
std::vector<int> teamsOfSeats(const Session& session)
{
    std::vector<int> teams;
    const MatchSettings& settings = session.room().settings;
    if (session.level() && settings.seats <= session.level()->capacity()) {
        for (const Standing& seat : session.level()->start(settings, 0)->standings().seats)
            teams.push_back(seat.team);
    }
    return teams;
}

} // namespace

LobbyPage::LobbyPage(Visit& visit, Preferences& preferences)
    : RoomPage(tr("Lobby"), visit), m_game(&visit.session().game()),
      m_seats(new SeatList(visit.server() != nullptr)), m_count(makeLabel({}, "quiet")),
      m_waiting(makeElidedLabel({}, "accent")), m_progress(new QProgressBar)
{
    auto* setup = new MatchSetup(visit);
    connect(setup, &MatchSetup::noticed, this, &Page::noticed);
    QBoxLayout* columns =
        makeRow({{makeColumn({{makePlayers(preferences), 1}, {makeTale(), 1}}, 16), 7}, {setup, 7}}, 16);
    if (visit.isPrivate())
        setContentWidth(1100);
    else if (visit.server())
        columns->addLayout(makeColumn({makeInvitation(), {new ChatBox(visit), 1}}, 16), 5);
    else
        columns->addWidget(new ChatBox(visit), 5);
    QLayout* top = makeTopRow(Terms::ofGame(m_game->info().title),
                              visit.isPrivate() ? tr("A private match against bots")
                                                : QString::fromStdString(visit.session().room().serverName));
    setContent(makeColumn({top, {columns, 1}, makeBottomRow(), makePoster()}, 14));

    Session* session = &visit.session();
    connect(session, &Session::roomChanged, this, &LobbyPage::refresh);
    connect(session, &Session::levelReady, this, &LobbyPage::refresh);
    connect(session, &Session::levelProgress, this, &LobbyPage::showProgress);
    refresh();
}

QWidget* LobbyPage::makePlayers(Preferences& preferences)
{
    connect(m_seats, &SeatList::seatAsked, &visit().session(), &Session::takeSeat);
    QBoxLayout* choices = makeColumn({new LookPicker(visit().session(), preferences)}, 8);
    if (EmbeddedServer* server = visit().server()) {
        connect(m_seats, &SeatList::kickAsked, server, &EmbeddedServer::kick);
        choices->addLayout(makeBotButtons([server, &preferences](Occupant skill) {
            preferences.setBotSkill(skill);
            server->addBot(skill);
        }));
    }
    return makePanel({makeRow({makeLabel(tr("PLAYERS"), "heading"), kStretch, m_count}),
                      {makeScroller(makeColumn({m_seats})), 1},
                      choices});
}

QWidget* LobbyPage::makeTale()
{
    m_tale = makeParagraph({});
    m_talePanel = makePanel({makeLabel(tr("BRIEFING"), "heading"),
                             {makeReader(tr("Briefing"), makeColumn({m_tale, kStretch})), 1}});
    return m_talePanel;
}

QLayout* LobbyPage::makeBottomRow()
{
    m_progress->setAccessibleName(tr("Download of the level"));
    m_progress->setTextVisible(false);
    m_progress->hide();
    m_waiting->setMinimumHeight(40);
    QBoxLayout* row = makeRow({{m_waiting, 2}, {m_progress, 1}}, 16);
    if (EmbeddedServer* server = visit().server()) {
        QPushButton* start = makeButton(tr("Start the match"), "primary", "play");
        connect(start, &QPushButton::clicked, server, &EmbeddedServer::start);
        row->addWidget(start);
        setFirstFocus(start);
    }
    return row;
}

void LobbyPage::showProgress(qint64 received, qint64 total)
{
    m_progress->setMaximum(static_cast<int>(total));
    m_progress->setValue(static_cast<int>(received));
    m_progress->show();
    m_waiting->setText(
        tr("Getting the level from the host: %1 of %2")
            .arg(locale().formattedDataSize(received, 1), locale().formattedDataSize(total, 1)));
}

void LobbyPage::refresh()
{
    const Session& session = visit().session();
    const RoomInfo& room = session.room();
    if (&session.game() != m_game)
        return emit outdated();
    m_seats->setRoom(room, session.self(), teamsOfSeats(session), teamLooksOf(session));
    const std::optional<Tale> tale = taleOf(session);
    m_tale->setText(tale ? paragraphsOf(*tale) : QString());
    m_talePanel->setHidden(!tale);
    const auto watchers = std::ranges::count(room.members, kNoSeat, &Member::seat);
    m_count->setText(
        tr("%1 of %n seat(s)", nullptr, room.settings.seats).arg(std::ssize(room.members) - watchers));
    if (session.level())
        m_progress->hide();
    if (m_progress->isHidden())
        m_waiting->setText(waitingMessage());
}

QString LobbyPage::waitingMessage() const
{
    const RoomInfo& room = visit().session().room();
    if (room.phase == Phase::Playing)
        return tr("The match is on. Joining…");
    if (const int missing = room.minPlayers - room.seatedPeople(); missing > 0)
        return tr("Waiting for %n more player(s)…", nullptr, missing);
    if (!visit().server())
        return tr("Waiting for the host to start the match…");
    return visit().isPrivate() ? QString()
                               : tr("Your game is listed on the network. Start when everybody is in.");
}

} // namespace fracas
