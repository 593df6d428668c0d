#include "app/shell/director.h"

#include "app/launcher/launcher_page.h"
#include "app/play/match_screen.h"
#include "app/play/play_view.h"
#include "app/room/lobby_page.h"
#include "app/room/results_page.h"
#include "app/room/server_page.h"
#include "app/settings/controls_page.h"
#include "app/settings/settings_page.h"
#include "app/shell/main_window.h"
#include "app/shell/prompt_page.h"
#include "app/shell/services.h"
#include "game/engine/content/files.h"
#include "game/titles/rules_table.h"
#include "server/command_line.h"

namespace fracas {
namespace {

constexpr const char* kSilence = "";
constexpr const char* kLobbyMusic = "lobby";

QString errorText(const Error& error)
{
    return QString::fromStdString(error.text());
}

} // namespace

Director::Director(MainWindow& window, Services& services, bool autopilot)
    : m_window(window), m_services(services), m_autopilot(autopilot)
{
    connect(&services.sounds, &Sounds::noticed, this, &Director::notify);
    if (!window.playView())
        return;
    PlayView* view = *window.playView();
    connect(view, &PlayView::matchDrawn, &services.sounds, &Sounds::start);
    connect(
        view, &PlayView::failed, this,
        [this] {
            leave();
            canShowMatches();
        },
        Qt::QueuedConnection);
}

Director::~Director()
{
    m_window.hide(); // a page may still speak to the visit as it is hidden
}

void Director::showLauncher()
{
    auto* page = m_window.showPage<LauncherPage>(kSilence, allGames(), m_services.preferences);
    connect(page, &LauncherPage::playAsked, this, [this](const Rules* game) { hostWithBots(*game, true); });
    connect(page, &LauncherPage::hostAsked, this, [this](const Rules* game) { hostWithBots(*game, false); });
    connect(page, &LauncherPage::joinAsked, this,
            [this](const Address& address, Role role) { join(address, role, {}); });
    connect(page, &LauncherPage::controlsAsked, this, &Director::showControls);
    connect(page, &LauncherPage::settingsAsked, this, &Director::showSettings);
}

void Director::host(const Rules& game, const MatchOptions& match, ServerOptions server)
{
    if (const Result<MatchPlan> plan = planMatch(game, match, std::max(1, server.minPlayers)))
        hostPlan(*plan, std::move(server));
    else
        fail(tr("Cannot set up the match"), errorText(plan.error()));
}

void Director::hostWithBots(const Rules& game, bool isPrivate)
{
    host(game, {.fillWithBots = true, .skill = m_services.preferences.botSkill()},
         {.isPrivate = isPrivate, .minPlayers = isPrivate ? 1 : 0});
}

void Director::openFile(const QString& file, MatchOptions match)
{
    match.level = file;
    std::optional<Error> firstError;
    for (const Rules* game : allGames()) {
        const Result<MatchPlan> plan = planMatch(*game, match, 1);
        if (plan)
            return hostPlan(*plan, {.isPrivate = true});
        firstError = firstError.value_or(plan.error());
    }
    fail(tr("Cannot open the map"), errorText(*firstError));
}

void Director::hostPlan(const MatchPlan& plan, ServerOptions server)
{
    if (!canShowMatches())
        return;
    server.name = tr("%1's game").arg(m_services.preferences.name());
    Result<std::unique_ptr<Visit>> visit = Visit::host(plan, server, sessionOptions());
    if (!visit)
        return fail(tr("Cannot host"), errorText(visit.error()));
    enter(std::move(*visit));
}

void Director::join(const Address& address, Role role, const QString& password)
{
    if (!canShowMatches())
        return;
    SessionOptions options = sessionOptions();
    options.address = address;
    options.role = role;
    options.password = password;
    enter(std::make_unique<Visit>(options));
    auto* page = m_window.showPage<PromptPage>(
        kSilence,
        PromptPage::Wording{"host", tr("Joining"), tr("Waiting for %1 to answer…").arg(address.text())});
    connect(page, &Page::left, this, &Director::leave);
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
    if (m_visit)
        leave(); // a second click that came before the first had its page
    m_visit = std::move(visit);
    Session* session = &m_visit->session();
    connect(session, &Session::roomChanged, this, &Director::followRoom);
    connect(session, &Session::matchStarted, this, &Director::beginMatch);
    connect(session, &Session::ended, this, &Director::handleEnd);
    connect(m_visit.get(), &Visit::heard, this,
            [this](const ChatEntry& entry) { m_services.sounds.playEffect(entry.sound); });
}

void Director::leave()
{
    endMatch();
    m_phase.reset();
    showLauncher();
    if (!m_visit)
        return;
    // This may be one of its own signals, and the page that has just gone still refers to it.
    m_visit->session().blockSignals(true);
    m_visit->setParent(this);
    m_visit.release()->deleteLater();
}

void Director::followRoom()
{
    const RoomInfo& room = m_visit->session().room();
    const std::optional<Phase> former = std::exchange(m_phase, room.phase);
    if (former == room.phase)
        return;
    if (room.phase != Phase::Playing)
        endMatch();
    // The page stays for the moment until the match's state is here, unless there is a level to wait for.
    const bool matchIsNear = room.phase == Phase::Playing ? former || m_visit->session().level() != nullptr
                                                          : room.match == 0 && m_visit->startsAtOnce();
    if (!matchIsNear)
        showCurrent();
}

void Director::handleEnd(Cause cause, const QString& message)
{
    const bool wasInside = m_phase.has_value();
    const SessionOptions tried = m_visit->options();
    leave();
    if (wasInside)
        return notify({tr("You are out of the game"), message, true});
    fail(tr("Cannot join"), message);
    if (cause == Cause::Password || cause == Cause::SeatsFull)
        askToRetry(tried, cause, message);
}

void Director::askToRetry(const SessionOptions& tried, Cause cause, const QString& message)
{
    const bool locked = cause == Cause::Password;
    auto* page = m_window.showPage<PromptPage>(
        kSilence, locked ? PromptPage::Wording{"lock", tr("Password"), message, tr("Join"), true}
                         : PromptPage::Wording{"watch", tr("No free seat"), message, tr("Watch")});
    connect(page, &Page::left, this, &Director::showLauncher);
    connect(page, &PromptPage::accepted, this, [this, tried, locked](const QString& password) {
        join(tried.address, locked ? tried.role : Role::Spectator, locked ? password : tried.password);
    });
}

void Director::beginMatch()
{
    endMatch();
    Result<std::unique_ptr<MatchScreen>> match = MatchScreen::create(*m_visit, m_services, m_autopilot);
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
    (*m_window.playView())->setScreen(m_match.get());
    m_window.showMatch();
}

void Director::endMatch()
{
    m_pastDesyncs = desyncs();
    m_match.reset();
}

void Director::showCurrent()
{
    if (!m_phase)
        showLauncher();
    else if (m_match)
        m_window.showMatch();
    else if (m_phase == Phase::Results)
        showResults();
    else
        showLobby();
}

void Director::showLobby()
{
    auto* page = m_window.showPage<LobbyPage>(kLobbyMusic, *m_visit, m_services.preferences);
    connect(page, &Page::left, this, &Director::leave);
    connect(page, &LobbyPage::controlsAsked, this, &Director::showControls);
    connect(page, &LobbyPage::serverAsked, this, &Director::showServerPanel);
}

void Director::showResults()
{
    auto* page = m_window.showPage<ResultsPage>(kLobbyMusic, *m_visit, m_services.sounds);
    connect(page, &Page::left, this, &Director::leave);
}

void Director::showServerPanel()
{
    if (m_visit)
        connect(m_window.showPage<ServerPage>(m_match ? kSilence : kLobbyMusic, *m_visit), &Page::left, this,
                &Director::showCurrent);
}

void Director::showControls()
{
    const std::string game = m_phase ? m_visit->session().room().game : std::string();
    connect(m_window.showPage<ControlsPage>(m_phase && !m_match ? kLobbyMusic : kSilence, m_services, game),
            &Page::left, this, &Director::showCurrent);
}

void Director::showSettings()
{
    // With music, so that its volume can be judged.
    connect(m_window.showPage<SettingsPage>(kLobbyMusic, m_services), &Page::left, this,
            &Director::showCurrent);
}

bool Director::canShowMatches()
{
    const Result<PlayView*>& view = m_window.playView();
    const Result<> working = view ? (*view)->working() : failure(view.error());
    if (!working)
        fail(tr("This machine cannot show the games"), errorText(working.error()));
    return working.has_value();
}

void Director::notify(const Notice& notice)
{
    reportFailure({printable(notice.text()).toStdString()});
    if (m_match && m_window.showsMatch())
        m_match->announce(notice.text());
    else
        m_window.showNotice(notice);
}

void Director::fail(const QString& title, const QString& detail)
{
    if (m_window.showsMatch())
        showLauncher();
    notify({title, detail, true});
    emit failed();
}

} // namespace fracas
