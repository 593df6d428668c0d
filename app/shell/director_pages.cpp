// The pages that the director shows, and where their buttons lead.
#include "app/launcher/launcher_page.h"
#include "app/play/front_screen.h"
#include "app/play/match_screen.h"
#include "app/replay/replay_screen.h"
#include "app/replay/replays_page.h"
#include "app/room/lobby_page.h"
#include "app/room/party_page.h"
#include "app/room/results_page.h"
#include "app/room/server_page.h"
#include "app/settings/controls_page.h"
#include "app/settings/players_page.h"
#include "app/settings/settings_page.h"
#include "app/shell/director.h"
#include "app/shell/main_window.h"
#include "app/shell/prompt_page.h"
#include "app/shell/services.h"
#include "game/titles/front_table.h"
#include "game/titles/rules_table.h"

namespace fracas {
namespace {

constexpr const char* kSilence = "";
constexpr const char* kLobbyMusic = "lobby";

} // namespace

void Director::showLauncher()
{
    auto* page = m_window.showPage<LauncherPage>(kSilence, allGames(), m_services.preferences,
                                                 m_services.couch.size());
    connect(page, &LauncherPage::playAsked, this, [this](const Rules* game) { play(*game); });
    connect(page, &LauncherPage::hostAsked, this, [this](const Rules* game) { hostWithBots(*game, false); });
    connect(page, &LauncherPage::partyAsked, this, [this](bool isPrivate) {
        PartySetup setup = defaultParty(allGames());
        setup.skill = m_services.preferences.botSkill();
        hostParty(setup, {.isPrivate = isPrivate});
    });
    connect(page, &LauncherPage::joinAsked, this,
            [this](const Address& address, Role role) { join(address, role, {}); });
    connect(page, &LauncherPage::controlsAsked, this, &Director::showControls);
    connect(page, &LauncherPage::playersAsked, this, &Director::showPlayers);
    connect(page, &LauncherPage::replaysAsked, this, [this] { showReplays({}); });
    connect(page, &LauncherPage::editorAsked, this, &Director::editorAsked);
    connect(page, &LauncherPage::settingsAsked, this, &Director::showSettings);
}

void Director::showJoining(const Address& address)
{
    auto* page = m_window.showPage<PromptPage>(
        kSilence,
        PromptPage::Wording{"host", tr("Joining"), tr("Waiting for %1 to answer…").arg(address.text())});
    connect(page, &Page::left, this, &Director::leave);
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

void Director::showCurrent()
{
    if (m_match)
        m_window.showScreen(*m_match);
    else if (m_front && (!m_phase || m_purpose == MatchPurpose::Bout))
        m_window.showScreen(*m_front);
    else if (!m_phase)
        showLauncher();
    else if (m_phase == Phase::Results && !m_visit->session().party())
        showResults();
    else
        showLobby();
}

void Director::showLobby()
{
    RoomPage* page = nullptr;
    if (m_visit->session().party())
        page = m_window.showPage<PartyPage>(kLobbyMusic, *m_visit, m_services.preferences, m_services.sounds);
    else
        page = m_window.showPage<LobbyPage>(kLobbyMusic, *m_visit, m_services.preferences);
    connect(page, &Page::left, this, &Director::leave);
    connect(page, &RoomPage::outdated, this, &Director::showCurrent, Qt::QueuedConnection);
    connect(page, &RoomPage::controlsAsked, this, &Director::showControls);
    connect(page, &RoomPage::serverAsked, this, &Director::showServerPanel);
}

void Director::showResults()
{
    auto* page = m_window.showPage<ResultsPage>(kLobbyMusic, *m_visit, m_services.sounds);
    connect(page, &Page::left, this, &Director::leave);
}

void Director::showServerPanel()
{
    if (m_visit && m_visit->server())
        connect(m_window.showPage<ServerPage>(m_match ? kSilence : kLobbyMusic, *m_visit), &Page::left, this,
                &Director::showCurrent);
}

void Director::showControls()
{
    const std::string game = m_phase   ? m_visit->session().room().game
                             : m_front ? m_front->game().info().id
                                       : "";
    connect(m_window.showPage<ControlsPage>(m_phase && !m_match ? kLobbyMusic : kSilence, m_services, game),
            &Page::left, this, &Director::showCurrent);
}

void Director::showSettings()
{
    openSettings();
}

SettingsPage* Director::openSettings()
{
    // With music, so that its volume can be judged.
    auto* page = m_window.showPage<SettingsPage>(kLobbyMusic, m_services);
    connect(page, &Page::left, this, &Director::showCurrent);
    connect(page, &SettingsPage::languageChosen, this, &Director::followLanguage, Qt::QueuedConnection);
    return page;
}

// Pages are made anew whenever they are shown, and a match is worded frame by frame. A game's own screens
// last.
void Director::followLanguage()
{
    if (m_front && !m_visit)
        m_front = std::make_unique<FrontScreen>(
            m_front->game(), findFront(m_front->game().info().id)->create(m_desk), m_services);
    openSettings()->focusLanguage();
}

void Director::showPlayers()
{
    connect(m_window.showPage<PlayersPage>(kSilence, m_services), &Page::left, this, &Director::showCurrent);
}

void Director::showReplays(const QString& focused)
{
    auto* page = m_window.showPage<ReplaysPage>(kSilence, replay::Shelf(), focused);
    m_replay.reset();
    connect(page, &Page::left, this, &Director::showCurrent);
    connect(page, &ReplaysPage::watchAsked, this, &Director::watchReplay);
}

} // namespace fracas
