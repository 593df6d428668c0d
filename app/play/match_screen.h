// One match as this machine shows it: a view for each of its players, and the menu, chat and notes over them.
#pragma once

#include "app/input/couch.h"
#include "app/play/match_chat.h"
#include "app/play/match_purpose.h"
#include "app/play/net_overlay.h"
#include "app/play/player_view.h"
#include "app/play/screen.h"
#include "app/play/split_screen.h"
#include "game/engine/audio/own_sounds.h"
#include "game/titles/common/ui/menu.h"

namespace fracas {

class Companions;
class Visit;
struct Services;

class MatchScreen : public Screen {
    Q_OBJECT
public:
    using ViewWrapper = std::function<std::unique_ptr<GameView>(std::unique_ptr<GameView>)>;

    struct Options {
        const Companions* companions = nullptr;
        MatchPurpose purpose = MatchPurpose::Ordinary;
        bool autopilot = false;
        ViewWrapper wrapFirstView; // the settings that it follows are the first player's
    };

    // The visit's session must be in a match.
    static Result<std::unique_ptr<MatchScreen>> create(Visit& visit, Services& services, ViewInfo view,
                                                       const Options& options);

    const PlayerView& firstPlayer() const { return *m_parts.front().player; }
    void announce(const QString& text) override;
    Qt::CursorShape cursor() const override;
    bool isTyping() const override { return m_chat.isTyping(); }
    bool needsAlt() const override;

signals:
    void controlsAsked();
    void settingsAsked();
    void playersAsked();
    void serverAsked();
    void left();

private:
    // One for each place on the couch.
    struct Part {
        std::unique_ptr<PlayerView> player; // none while they are not in the match
        Scene scene;
        Box box;
    };

    MatchScreen(Visit& visit, Services& services, ViewInfo view, const Options& options);

    // match_screen.cpp
    bool compose(Scene& scene, QSizeF size, float seconds) override;
    Result<> seat(int place, Session& session);
    void followCompanions();
    void followBindings();
    int playerCount() const;
    void composePart(Part& part, Scene& scene, float seconds);
    void composeShared(Scene& scene, Box whole, float seconds);
    void composeSplit(Scene& scene, Box whole, float seconds);
    void composeForProjector(Scene& scene, Box whole, float seconds);
    void watchNextRoom();
    void drawOverlays(Scene& scene, Box whole);

    // match_screen_input.cpp
    bool handle(QEvent& event, const std::optional<UiInput>& meaning) override;
    void handlePad(int pad, const QString& control, float value,
                   const std::optional<UiInput>& meaning) override;
    void pressKey(const QKeyEvent& key);
    bool setKey(const QString& control, bool down);
    void workMouse(const QMouseEvent& mouse);
    void turnWheel(int angle);
    void releaseAll();
    void workMenu(const UiInput& input);
    std::vector<Menu::Item> menuItems();
    void openMenu();
    void closeMenu();

    Visit& m_visit;
    Services& m_services;
    ViewInfo m_view;
    Options m_options;
    OwnSounds m_ownSounds;
    std::array<Part, kMaxLocalPlayers> m_parts;
    SharedSound m_sharedSound;
    std::optional<Menu> m_menu;
    MatchChat m_chat;
    std::optional<NetOverlay> m_netOverlay;
    QString m_joinAddress; // for the projector; empty while it is not one
    float m_projectedSeconds = 0;
    int m_wheelAngle = 0;
};

} // namespace fracas
