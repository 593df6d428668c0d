#include "app/play/player_view.h"

#include "app/play/control_hints.h"
#include "game/engine/net/session.h"

namespace fracas {

PlayerView::PlayerView(Session& session, std::unique_ptr<GameView> view, const Bindings& bindings,
                       Device keys, bool autopilot)
    : m_session(&session), m_view(std::move(view)), m_autopilot(autopilot), m_bindings(bindings),
      m_input(bindings)
{
    session.setInputSource(
        [this](const World& world, Tick viewDelay) { return readInput(world, viewDelay); });
    connect(&session, &Session::roomChanged, this, &PlayerView::followRoster);
    followRoster();
    rebind(keys);
}

PlayerView::~PlayerView()
{
    if (m_session)
        m_session->setInputSource({});
}

void PlayerView::rebind(Device keys)
{
    m_input = PlayerInput(m_bindings, keys);
    m_keyHints = controlHints(m_bindings, keys);
    m_padHints = controlHints(m_bindings, Device::Pad);
}

void PlayerView::compose(Scene& scene, QSizeF size, float seconds, bool reduceFlashing)
{
    const bool paused = m_session->room().paused;
    const Timeline timeline = m_session->advance();
    m_view->present(timeline,
                    {.seat = m_session->seat(),
                     .looks = m_looks,
                     .hints = m_input.padInUse() ? m_padHints : m_keyHints,
                     .controls = &m_input.sampleForFrame(),
                     .width = static_cast<float>(size.width()),
                     .height = static_cast<float>(size.height()),
                     .elapsedSeconds = paused ? 0 : seconds,
                     .reduceFlashing = reduceFlashing},
                    scene);
    if (paused)
        scene.sound.loops.clear();
    keep(timeline);
}

void PlayerView::keep(const Timeline& timeline)
{
    if (m_lastWorld)
        m_lastWorld->assign(timeline.at(timeline.confirmed));
    else
        m_lastWorld = timeline.at(timeline.confirmed).clone();
}

InputBits PlayerView::readInput(const World& world, Tick viewDelay)
{
    if (!m_autopilot)
        return m_view->read(m_input.sampleForTick(viewDelay));
    if (!m_pilot)
        m_pilot = world.makePilot();
    return m_pilot->think(world, m_session->seat());
}

void PlayerView::followRoster()
{
    // A seat keeps its look when it empties, for the sake of shots and notes that outlast their owner.
    const RoomInfo& room = m_session->room();
    m_looks.resize(std::max<std::size_t>(m_looks.size(), room.settings.seats));
    for (const Member& member : room.members) {
        if (member.seat != kNoSeat && member.seat < std::ssize(m_looks))
            m_looks[member.seat] = {member.name, member.badge, member.model};
    }
}

} // namespace fracas
