// Decides what the window shows: leads from the launcher into a room, through its matches, and out again.
#pragma once

#include "app/play/match_purpose.h"
#include "app/room/visit.h"
#include "app/shell/front_desk.h"
#include "app/shell/notice.h"
#include "game/engine/net/identity.h"

namespace fracas {

class Companions;
class FrontScreen;
class MainWindow;
class MatchScreen;
class ReplayScreen;
class SessionRecorder;
class SettingsPage;
struct Services;

class Director : public QObject {
    Q_OBJECT
public:
    Director(MainWindow& window, Services& services, bool autopilot);
    ~Director() override;

    void showLauncher();
    void host(const Rules& game, const MatchOptions& match, ServerOptions server);
    void hostParty(const PartySetup& setup, ServerOptions server);
    void join(const Address& address, Role role, const QString& password);
    void watchReplay(const QString& path);
    // A private match, after which the window has nothing to show: `trialOver` is emitted.
    Result<> tryOut(const MatchPlan& plan);
    // Out of whatever room the player is in.
    void leave();
    bool isGuest() const { return m_visit && !m_visit->server(); }
    // Makes the plan's level that of the room that the player hosts, or hosts a room for it.
    Result<> offer(const MatchPlan& plan);

    // In all matches so far.
    int desyncs() const;

signals:
    // A room could not be entered, or its match cannot be shown. The player has been told.
    void failed();
    void visitChanged();
    void editorAsked();
    void trialOver(const QString& trouble);

private:
    friend FrontDesk;

    void play(const Rules& game);
    void closeFront();
    void closeDown();
    void hostWithBots(const Rules& game, bool isPrivate);
    void hostPlan(const Programme& plan, ServerOptions server);
    Result<> open(const Programme& plan, ServerOptions server);
    void visit(const Address& address, Role role, const QString& password);
    SessionOptions sessionOptions() const;
    void enter(std::unique_ptr<Visit> visit);
    void dropVisit();
    void goBack(const QString& trouble);
    void finishBout();
    void followRoom();
    void followHost();
    void handleEnd(Cause cause, const QString& message);

    void beginMatch();
    void endMatch();

    // director_pages.cpp
    void showJoining(const Address& address);
    void askToRetry(const SessionOptions& tried, Cause cause, const QString& message);
    // The launcher or a game's own screens, the lobby, the match or the results, whichever is due.
    void showCurrent();
    void showLobby();
    void showResults();
    void showServerPanel();
    void showControls();
    void showSettings();
    SettingsPage* openSettings();
    void followLanguage();
    void showPlayers();
    void showReplays(const QString& focused);

    bool canShowMatches();
    void notify(const Notice& notice);
    void fail(const QString& title, const QString& detail);

    MainWindow& m_window;
    Services& m_services;
    bool m_autopilot;
    Identity m_identity;
    FrontDesk m_desk;
    std::unique_ptr<FrontScreen> m_front;
    std::unique_ptr<Visit> m_visit;
    std::unique_ptr<SessionRecorder> m_recorder;
    MatchPurpose m_purpose{};
    bool m_bringsCompanions = true;
    std::unique_ptr<Companions> m_companions;
    std::unique_ptr<MatchScreen> m_match;
    std::unique_ptr<ReplayScreen> m_replay;
    std::optional<Phase> m_phase; // none until the room has been entered
    int m_pastDesyncs = 0;
};

} // namespace fracas
