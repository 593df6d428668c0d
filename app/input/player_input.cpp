#include "app/input/player_input.h"

namespace fracas {
namespace {

constexpr int kKeysSource = -1;
// A mouse that was only nudged must not take the aim from somebody who plays with the keys.
constexpr qreal kNudgePixels = 24;
constexpr qint64 kMouseLapseMs = 4000;

} // namespace

PlayerInput::PlayerInput(const Bindings& bindings, Device keys)
    : m_held(bindings.actions().size()), m_ticks{InputLatch(m_held.size())}, m_frames(m_ticks)
{
    for (std::size_t action = 0; action < m_held.size(); ++action) {
        for (const Device device : {keys, Device::Pad}) {
            for (const QString& control : bindings.controls(action, device))
                m_actionsOf.insert(control, action);
        }
        if (bindings.actions()[action].sensor) {
            m_sensors += bindings.controls(action, Device::Pad);
            m_ticks.latch.makeSensor(action);
            m_frames.latch.makeSensor(action);
        }
    }
    m_mouseIdle.start();
}

void PlayerInput::setKey(const QString& control, bool down)
{
    if (down && isBound(control)) {
        m_padInUse.reset();
        if (control.startsWith(u"Mouse")) {
            m_usesPointer = m_pointer.has_value();
            m_clickedAt = m_pointer;
            m_mouseIdle.start();
        } else if (m_mouseIdle.hasExpired(kMouseLapseMs)) {
            m_usesPointer = false;
        }
    }
    set(kKeysSource, control, down ? 1 : 0);
}

void PlayerInput::setPadControl(int pad, const QString& control, float value)
{
    if (value >= 0.5F && !isSensor(control)) {
        m_padInUse = pad;
        m_usesPointer = false;
    }
    set(pad, control, value);
}

void PlayerInput::movePointer(QPointF position)
{
    if (m_pointer && !m_usesPointer && (position - *m_pointer).manhattanLength() < kNudgePixels)
        return;
    m_usesPointer = m_pointer.has_value();
    m_pointer = position;
    m_mouseIdle.start();
}

void PlayerInput::releaseAll()
{
    for (std::size_t action = 0; action < m_held.size(); ++action) {
        m_held[action].clear();
        m_ticks.latch.set(action, 0);
        m_frames.latch.set(action, 0);
    }
}

const Controls& PlayerInput::sampleForTick(Tick viewDelay)
{
    m_ticks.controls.viewDelay = viewDelay;
    sample(m_ticks);
    // The mouse may have moved on since the click, and the shot belongs where it was.
    if (const std::optional<QPointF> click = std::exchange(m_clickedAt, std::nullopt))
        m_ticks.controls.pointer = {static_cast<float>(click->x()), static_cast<float>(click->y())};
    return m_ticks.controls;
}

const Controls& PlayerInput::sampleForFrame()
{
    return sample(m_frames);
}

void PlayerInput::set(int source, const QString& control, float value)
{
    for (const std::size_t action : m_actionsOf.values(control)) {
        m_held[action][{source, control}] = value;
        float strongest = 0;
        for (const auto& held : m_held[action])
            strongest = std::max(strongest, held.second);
        m_ticks.latch.set(action, strongest);
        m_frames.latch.set(action, strongest);
    }
}

const Controls& PlayerInput::sample(Sampler& sampler) const
{
    sampler.latch.sample(sampler.controls.actions);
    sampler.controls.pointer.reset();
    if (m_usesPointer)
        sampler.controls.pointer = {static_cast<float>(m_pointer->x()), static_cast<float>(m_pointer->y())};
    return sampler.controls;
}

} // namespace fracas
