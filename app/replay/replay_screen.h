// The replay viewer: a game's own view of a playback, and the keys, pads and mouse that steer it.
#pragma once

#include "app/input/player_input.h"
#include "app/play/screen.h"
#include "app/replay/transport_bar.h"
#include "game/engine/audio/own_sounds.h"
#include "game/engine/replay/playback.h"

namespace fracas {

struct Services;
struct Soundscape;

class ReplayScreen : public Screen {
    Q_OBJECT
public:
    static Result<std::unique_ptr<ReplayScreen>> open(const QString& path, Services& services);

    void run(ReplayCommand command);
    // Times are the match's ticks.
    void seek(double time);
    double time() const { return m_wantedTime.value_or(m_playback->time()); }
    double speed() const;
    bool isPaused() const { return m_paused || m_playback->atEnd(); }
    Seat watched() const { return m_watched; }
    Qt::CursorShape cursor() const override;

signals:
    void left();

private:
    ReplayScreen(std::unique_ptr<replay::Playback> playback, const ViewInfo& view, Services& services);

    bool compose(Scene& scene, QSizeF size, float seconds) override;
    std::unique_ptr<GameView> newView() const;
    void cutTo(double time, Scene& scene, QSizeF size);
    void present(Scene& scene, QSizeF size, float seconds);
    void playSound(Soundscape& sound, bool moving);
    void stopAt(const Result<>& outcome);

    bool handle(QEvent& event, const std::optional<UiInput>& meaning) override;
    void handlePad(int pad, const QString& control, float value,
                   const std::optional<UiInput>& meaning) override;
    void workMouse(const UiInput& input);
    void goToMark(int direction);
    void changePlayer(int direction);

    std::unique_ptr<replay::Playback> m_playback;
    const ViewInfo& m_viewInfo;
    Services& m_services;
    OwnSounds m_ownSounds;
    std::unique_ptr<GameView> m_unusedView;
    std::unique_ptr<GameView> m_view;
    PlayerInput m_input; // for the view's own actions, such as a change of camera
    std::vector<replay::Player> m_players;
    TransportBar m_bar;

    std::optional<double> m_wantedTime; // the next frame goes there, with a new view
    double m_ticksToStep = 0;
    Seat m_watched;
    int m_speedExponent = 0;
    bool m_paused = false;
    bool m_scrubbing = false;
    bool m_onPad = false;
    std::optional<Point> m_pointer;
    int m_wheelAngle = 0;
    float m_idleSeconds = 0;
    float m_barPresence = 1;
};

} // namespace fracas
