// One person's part in a match: the game's view of their seat, and their controls.
#pragma once

#include "app/input/player_input.h"
#include "game/engine/scene/scene.h"

#include <QObject>
#include <QPointer>
#include <QSizeF>

namespace fracas {

class Session;

class PlayerView : public QObject {
public:
    // `keys` is the part of the keyboard that they have; Device::Pad for none.
    PlayerView(Session& session, std::unique_ptr<GameView> view, const Bindings& bindings, Device keys,
               bool autopilot);
    ~PlayerView() override;

    // Null once the session has gone.
    Session* session() const { return m_session; }
    GameView& view() const { return *m_view; }
    PlayerInput& input() { return m_input; }
    std::span<const SeatLook> looks() const { return m_looks; }
    void rebind(Device keys);

    // Adds to a cleared scene, while the session is in a match.
    void compose(Scene& scene, QSizeF size, float seconds, bool reduceFlashing);
    // The last confirmed state that was shown; null before the first frame.
    const World* lastWorld() const { return m_lastWorld.get(); }

private:
    InputBits readInput(const World& world, Tick viewDelay);
    void followRoster();
    void keep(const Timeline& timeline);

    QPointer<Session> m_session;
    std::unique_ptr<GameView> m_view;
    bool m_autopilot;
    std::unique_ptr<Pilot> m_pilot;
    Bindings m_bindings;
    PlayerInput m_input;
    std::vector<SeatLook> m_looks;
    std::vector<ControlHint> m_keyHints;
    std::vector<ControlHint> m_padHints;
    std::unique_ptr<World> m_lastWorld;
};

} // namespace fracas
