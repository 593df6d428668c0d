// One player's keys, mouse and pads, turned into a game's actions.
#pragma once

#include "app/input/bindings.h"
#include "app/input/input_latch.h"

#include <QElapsedTimer>
#include <QMultiHash>
#include <QPointF>
#include <map>

namespace fracas {

class PlayerInput {
public:
    // `keys` is the part of the keyboard that the player has, besides pads.
    explicit PlayerInput(const Bindings& bindings, Device keys = Device::Keys);

    bool isBound(const QString& control) const { return m_actionsOf.contains(control); }
    bool isSensor(const QString& control) const { return m_sensors.contains(control); }
    // A key or a button of the mouse.
    void setKey(const QString& control, bool down);
    void setPadControl(int pad, const QString& control, float value);
    void movePointer(QPointF position);
    void releaseAll();

    // The pad that the player pressed something on last, unless they have gone back to the keys.
    std::optional<int> padInUse() const { return m_padInUse; }
    void presumePad(int pad) { m_padInUse = pad; }

    // Ticks and frames come at different rates, and each of the two sees every press and release.
    const Controls& sampleForTick(Tick viewDelay);
    const Controls& sampleForFrame();

private:
    struct Sampler {
        InputLatch latch;
        Controls controls;
    };

    void set(int source, const QString& control, float value);
    const Controls& sample(Sampler& sampler) const;

    QMultiHash<QString, std::size_t> m_actionsOf;
    QStringList m_sensors;
    // For each action, what holds it down: the value of each source's control.
    std::vector<std::map<std::pair<int, QString>, float>> m_held;
    Sampler m_ticks;
    Sampler m_frames;
    std::optional<int> m_padInUse;
    std::optional<QPointF> m_pointer;
    std::optional<QPointF> m_clickedAt; // until a tick has seen it
    bool m_usesPointer = false;
    QElapsedTimer m_mouseIdle;
};

} // namespace fracas
