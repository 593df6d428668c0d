#include "game/engine/netcode/predictor.h"

namespace fracas {

Predictor::Predictor(const World& world, Tick tick, std::span<const InputBits> inputs)
{
    reset(world, tick, inputs);
}

void Predictor::reset(const World& world, Tick tick, std::span<const InputBits> inputs)
{
    m_start = m_confirmed = m_predicted = tick;
    store(tick, world);
    slot(tick).frame = {{}, {inputs.begin(), inputs.end()}};
}

bool Predictor::confirm(const Frame<InputBits>& frame)
{
    const Tick tick = ++m_confirmed;
    const bool guessed = tick <= m_predicted;
    if (guessed && slot(tick).frame == frame)
        return false;
    slot(tick).frame = frame;
    step(tick);
    return guessed;
}

void Predictor::predict(Tick last, Seat seat, InputQueue own)
{
    last = std::min(last, m_confirmed + kMaxPrediction);
    for (Tick tick = m_confirmed + 1; tick <= last; ++tick) {
        const InputBits input = own.next(tick);
        Frame<InputBits>& frame = slot(tick).frame;
        if (tick <= m_predicted && (seat == kNoSeat || frame.inputs[seat] == input))
            continue;
        frame.changes.clear();
        frame.inputs = slot(m_confirmed).frame.inputs;
        if (seat != kNoSeat)
            frame.inputs[seat] = input;
        step(tick);
    }
}

void Predictor::store(Tick tick, const World& world)
{
    Slot& target = slot(tick);
    if (target.world)
        target.world->assign(world);
    else
        target.world = world.clone();
    target.events.clear();
}

void Predictor::step(Tick tick)
{
    store(tick, world(tick - 1));
    slot(tick).world->step(slot(tick).frame, slot(tick).events);
    m_predicted = tick;
}

} // namespace fracas
