// Decides what the window shows: leads from the launcher into a room, through its matches, and out again.
#pragma once

#include "app/room/visit.h"
#include "app/shell/notice.h"
#include "game/engine/net/identity.h"

namespace fracas {

class MainWindow;
class MatchScreen;
struct Services;

class Director : public QObject {
    Q_OBJECT
public:
    Director(MainWindow& window, Services& services, bool autopilot);
    ~Director() override;

    void showLauncher();
    void host(const Rules& game, const MatchOptions& match, ServerOptions server);
    void join(const Address& address, Role role, const QString& password);
    // A private lobby with that map, for the first game that can play it.
    void openFile(const QString& file, MatchOptions match);

    // In all matches so far.
    int desyncs() const;

signals:
    // A room could not be entered, or its match cannot be shown. The player has been told.
    void failed();

private:
    void hostWithBots(const Rules& game, bool isPrivate);
    void hostPlan(const MatchPlan& plan, ServerOptions server);
    SessionOptions sessionOptions() const;
    void enter(std::unique_ptr<Visit> visit);
    void leave();
    void followRoom();
    void handleEnd(Cause cause, const QString& message);
    void askToRetry(const SessionOptions& tried, Cause cause, const QString& message);
    void beginMatch();
    void endMatch();

    // The launcher, the lobby, the match or the results, whichever is due.
    void showCurrent();
    void showLobby();
    void showResults();
    void showServerPanel();
    void showControls();
    void showSettings();

    bool canShowMatches();
    void notify(const Notice& notice);
    void fail(const QString& title, const QString& detail);

    MainWindow& m_window;
    Services& m_services;
    bool m_autopilot;
    Identity m_identity;
    std::unique_ptr<Visit> m_visit;
    std::unique_ptr<MatchScreen> m_match;
    std::optional<Phase> m_phase; // none until the room has been entered
    int m_pastDesyncs = 0;
};

} // namespace fracas
