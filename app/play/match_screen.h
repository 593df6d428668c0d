// One match as this player has it: the game's view, their controls, and the menu, chat and notes over it.
#pragma once

#include "app/input/player_input.h"
#include "app/play/match_chat.h"
#include "app/play/match_menu.h"
#include "app/play/net_overlay.h"

#include <QObject>
#include <QSet>

class QMouseEvent;

namespace fracas {

class Visit;
struct Services;

class MatchScreen : public QObject {
    Q_OBJECT
public:
    // The visit's session must be in a match.
    static Result<std::unique_ptr<MatchScreen>> create(Visit& visit, Services& services, bool autopilot);
    MatchScreen(Visit& visit, Services& services, const ViewInfo& info, std::unique_ptr<GameView> view,
                bool autopilot);
    ~MatchScreen() override;

    // Makes the next frame and plays its sounds. False if there is no match to show any more.
    bool compose(Scene& scene, QSizeF size);
    // Whether the event has been used up.
    bool handle(QEvent& event);
    void announce(const QString& text);

    Qt::CursorShape cursor() const;
    bool isTyping() const { return m_chat.isTyping(); }

signals:
    void controlsAsked();
    void settingsAsked();
    void serverAsked();
    void left();

private:
    InputBits readInput(const World& world, Tick viewDelay);
    void followRoster();
    void followBindings();
    void drawOverlays(Scene& scene, QSizeF size);

    void pressKey(const QKeyEvent& key);
    void pressMenuKey(const QKeyEvent& key);
    void workMouse(const QMouseEvent& mouse);
    void turnWheel(int angle);
    void workPad(int pad, const QString& control, float value);

    std::vector<MatchMenu::Item> menuItems();
    void openMenu();
    void closeMenu();

    Visit& m_visit;
    Services& m_services;
    std::unique_ptr<GameView> m_view;
    bool m_autopilot;
    std::unique_ptr<Pilot> m_pilot;
    Bindings m_bindings;
    PlayerInput m_input;
    std::vector<SeatLook> m_looks;
    std::vector<ControlHint> m_keyHints;
    std::vector<ControlHint> m_padHints;
    std::optional<MatchMenu> m_menu;
    MatchChat m_chat;
    std::optional<NetOverlay> m_netOverlay;
    QElapsedTimer m_sinceFrame;
    int m_wheelAngle = 0;
    bool m_focused = true;
    QSet<QString> m_padControlsDown;
};

} // namespace fracas
