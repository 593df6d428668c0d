#include "app/shell/director.h"

#include "app/play/companions.h"
#include "app/play/front_screen.h"
#include "app/play/match_screen.h"
#include "app/play/play_view.h"
#include "app/replay/replay_screen.h"
#include "app/replay/session_recorder.h"
#include "app/shell/main_window.h"
#include "app/shell/services.h"
#include "game/engine/content/files.h"
#include "game/titles/front_table.h"
#include "game/titles/rules_table.h"
#include "game/titles/view_table.h"
#include "server/command_line.h"

namespace fracas {
namespace {

QString errorText(const Error& error)
{
    return QString::fromStdString(error.text());
}

// What a game's own screens put round its view, if anything.
MatchScreen::ViewWrapper wrapperOf(const std::string& game, FrontHost& host)
{
    const FrontInfo* front = findFront(game);
    if (!front || !front->wrapView)
        return {};
    return [front, &host](std::unique_ptr<GameView> view) { return front->wrapView(std::move(view), host); };
}

} // namespace

Director::Director(MainWindow& window, Services& services, bool autopilot)
    : m_window(window), m_services(services), m_autopilot(autopilot), m_desk(*this, services.preferences)
{
    connect(&services.sounds, &Sounds::noticed, this, &Director::notify);
    connect(&window, &MainWindow::closed, this, &Director::closeDown);
    connect(&window.playView(), &PlayView::drawn, &services.sounds, &Sounds::start);
}

Director::~Director()
{
    m_window.hide(); // a page may still speak to the visit as it is hidden
}

void Director::host(const Rules& game, const MatchOptions& match, ServerOptions server)
{
    if (const Result<MatchPlan> plan =
            planMatch(game, match, std::max(m_services.couch.size(), server.minPlayers)))
        hostPlan(*plan, std::move(server));
    else
        fail(tr("Cannot set up the match"), errorText(plan.error()));
}

void Director::hostParty(const PartySetup& setup, ServerOptions server)
{
    hostPlan(PartyPlan{allGames(), setup}, std::move(server));
}

void Director::hostWithBots(const Rules& game, bool isPrivate)
{
    host(game, {.fillWithBots = true, .skill = m_services.preferences.botSkill()},
         {.isPrivate = isPrivate, .minPlayers = isPrivate ? m_services.couch.size() : 0});
}

void Director::play(const Rules& game)
{
    const FrontInfo* front = findFront(game.info().id);
    if (!front)
        return hostWithBots(game, true);
    if (!canShowMatches())
        return;
    m_front = std::make_unique<FrontScreen>(game, front->create(m_desk), m_services);
    showCurrent();
}

void Director::closeFront()
{
    dropVisit();
    showLauncher();
    m_front.reset();
}

// The program goes on while the editor is open.
void Director::closeDown()
{
    dropVisit();
    m_front.reset();
    m_services.sounds.playMusic({});
}

Result<> Director::offer(const MatchPlan& plan)
{
    if (!m_visit)
        return m_window.playView().working().and_then([&] { return open(plan, {}); });
    if (isGuest() || m_phase == Phase::Playing || m_purpose != MatchPurpose::Ordinary)
        return failure(tr("The level can be changed once this match is over.").toStdString());
    m_visit->server()->returnToLobby();
    m_visit->server()->setLevel(plan.level);
    return {};
}

Result<> Director::tryOut(const MatchPlan& plan)
{
    return m_window.playView()
        .working()
        .and_then([&] { return open(plan, {.isPrivate = true, .minPlayers = 1}); })
        .map([this] { m_purpose = MatchPurpose::Trial; });
}

void Director::hostPlan(const Programme& plan, ServerOptions server)
{
    if (!canShowMatches())
        return;
    if (const Result<> opened = open(plan, std::move(server)); !opened)
        fail(tr("Cannot host"), errorText(opened.error()));
}

Result<> Director::open(const Programme& plan, ServerOptions server)
{
    server.name = tr("%1's game").arg(m_services.preferences.name());
    return Visit::host(plan, server, sessionOptions()).map([this](std::unique_ptr<Visit> hosted) {
        enter(std::move(hosted));
    });
}

void Director::join(const Address& address, Role role, const QString& password)
{
    if (!canShowMatches())
        return;
    visit(address, role, password);
    showJoining(address);
}

void Director::visit(const Address& address, Role role, const QString& password)
{
    SessionOptions options = sessionOptions();
    options.address = address;
    options.role = role;
    options.password = password;
    enter(std::make_unique<Visit>(options));
}

int Director::desyncs() const
{
    return m_pastDesyncs + (m_match ? m_visit->session().stats().desyncs : 0);
}

SessionOptions Director::sessionOptions() const
{
    const Preferences& preferences = m_services.preferences;
    return {.name = preferences.name(),
            .secret = m_identity.secret(),
            .badge = preferences.get(preference::kBadge),
            .model = preferences.get(preference::kModel)};
}

void Director::enter(std::unique_ptr<Visit> visit)
{
    dropVisit(); // of a second click that came before the first had its page
    m_visit = std::move(visit);
    emit visitChanged();
    Session* session = &m_visit->session();
    m_recorder = std::make_unique<SessionRecorder>(*session, replay::Shelf());
    connect(session, &Session::roomChanged, this, &Director::followRoom);
    connect(session, &Session::matchStarted, this, &Director::beginMatch);
    connect(session, &Session::ended, this, &Director::handleEnd);
    connect(m_visit.get(), &Visit::serverChanged, this, &Director::followHost);
    connect(m_visit.get(), &Visit::noticed, this, &Director::notify);
    connect(m_visit.get(), &Visit::heard, this,
            [this](const ChatEntry& entry) { m_services.sounds.playEffect(entry.sound); });
}

void Director::leave()
{
    goBack({});
}

void Director::dropVisit()
{
    endMatch();
    m_recorder.reset();
    m_companions.reset();
    m_phase.reset();
    m_purpose = MatchPurpose::Ordinary;
    m_bringsCompanions = true;
    if (!m_visit)
        return;
    // This may be one of its own signals, and the page that is about to go still refers to it.
    m_visit->session().blockSignals(true);
    m_visit->setParent(this);
    m_visit.release()->deleteLater();
    emit visitChanged();
}

void Director::goBack(const QString& trouble)
{
    const bool wasTrial = m_purpose == MatchPurpose::Trial;
    const bool wasInside = m_visit != nullptr;
    dropVisit();
    if (wasTrial)
        return emit trialOver(trouble);
    showCurrent();
    if (m_front && wasInside)
        m_front->front().matchOver(nullptr, trouble);
}

void Director::finishBout()
{
    if (!m_match || !m_match->firstPlayer().lastWorld())
        return leave();
    const std::unique_ptr<MatchScreen> match = std::move(m_match);
    const PlayerView& player = match->firstPlayer();
    const RoomInfo& room = m_visit->session().room();
    const Member* self = room.member(m_visit->session().self());
    const Outcome outcome{room.results, self ? self->seat : kNoSeat, player.looks(), *player.lastWorld()};
    dropVisit();
    showCurrent();
    m_front->front().matchOver(&outcome, {});
}

void Director::followRoom()
{
    const RoomInfo& room = m_visit->session().room();
    const std::optional<Phase> former = std::exchange(m_phase, room.phase);
    if (former == room.phase)
        return;
    if (!former && m_bringsCompanions) {
        m_companions = std::make_unique<Companions>(*m_visit, m_services.couch);
        connect(m_companions.get(), &Companions::noticed, this, &Director::notify);
    }
    if (m_purpose == MatchPurpose::Bout && room.phase == Phase::Results)
        return finishBout();
    if (m_purpose == MatchPurpose::Trial && room.phase == Phase::Results)
        return leave();
    if (m_purpose != MatchPurpose::Ordinary)
        return;
    if (room.phase != Phase::Playing)
        endMatch();
    // The page stays for the moment until the match's state is here, unless there is a level to wait for.
    const bool matchIsNear = room.phase == Phase::Playing
                                 ? former || m_visit->session().level() != nullptr
                                 : room.match == 0 && m_visit->startsWith(m_services.couch.size());
    if (!matchIsNear)
        showCurrent();
}

// The host's pages differ from the others'. A match has its screen made again when it goes on.
void Director::followHost()
{
    if (m_window.showsPage())
        showCurrent();
}

void Director::handleEnd(Cause cause, const QString& message)
{
    const bool wasInside = m_phase.has_value();
    const bool staysHere = m_purpose == MatchPurpose::Ordinary && !m_front;
    const SessionOptions tried = m_visit->options();
    goBack(message);
    if (!staysHere)
        return;
    if (wasInside)
        return notify({tr("You are out of the game"), message, true});
    fail(tr("Cannot join"), message);
    if (cause == Cause::Password || cause == Cause::SeatsFull)
        askToRetry(tried, cause, message);
}

void Director::beginMatch()
{
    endMatch();
    const std::string& game = m_visit->session().room().game;
    Result<std::unique_ptr<MatchScreen>> match =
        MatchScreen::create(*m_visit, m_services, *findView(game),
                            {m_companions.get(), m_purpose, m_autopilot, wrapperOf(game, m_desk)});
    if (!match && m_purpose != MatchPurpose::Ordinary)
        return goBack(errorText(match.error()));
    if (!match) {
        leave();
        return fail(tr("Cannot show the match"), errorText(match.error()));
    }
    m_match = std::move(*match);
    // Queued, because they come from within the screen's own event handlers.
    connect(m_match.get(), &MatchScreen::left, this, &Director::leave, Qt::QueuedConnection);
    connect(m_match.get(), &MatchScreen::controlsAsked, this, &Director::showControls, Qt::QueuedConnection);
    connect(m_match.get(), &MatchScreen::settingsAsked, this, &Director::showSettings, Qt::QueuedConnection);
    connect(m_match.get(), &MatchScreen::serverAsked, this, &Director::showServerPanel, Qt::QueuedConnection);
    connect(m_match.get(), &MatchScreen::playersAsked, this, &Director::showPlayers, Qt::QueuedConnection);
    m_window.showScreen(*m_match);
    if (m_front && m_purpose == MatchPurpose::Bout)
        m_front->front().matchBegan(m_match->firstPlayer().view());
}

void Director::endMatch()
{
    m_pastDesyncs = desyncs();
    m_match.reset();
}

void Director::watchReplay(const QString& path)
{
    if (!canShowMatches())
        return;
    Result<std::unique_ptr<ReplayScreen>> screen = ReplayScreen::open(path, m_services);
    if (!screen)
        return fail(tr("Cannot play the replay"), errorText(screen.error()));
    m_replay = std::move(*screen);
    connect(
        m_replay.get(), &ReplayScreen::left, this, [this, path] { showReplays(path); }, Qt::QueuedConnection);
    m_window.showScreen(*m_replay);
}

bool Director::canShowMatches()
{
    const Result<>& working = m_window.playView().working();
    if (!working)
        fail(tr("This machine cannot show the games"), errorText(working.error()));
    return working.has_value();
}

void Director::notify(const Notice& notice)
{
    reportFailure({printable(notice.text()).toStdString()});
    m_window.showNotice(notice);
}

void Director::fail(const QString& title, const QString& detail)
{
    if (!m_window.showsPage() && !m_front)
        showLauncher();
    notify({title, detail, true});
    emit failed();
}

} // namespace fracas
