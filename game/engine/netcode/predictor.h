// A client's states: the last few that the server has confirmed, and guesses at those after them.
#pragma once

#include "game/engine/core/rules.h"
#include "game/engine/netcode/input_queue.h"

namespace fracas {

// Prediction stops this far beyond the last confirmed tick: 800 ms.
constexpr Tick kMaxPrediction = 48;

class Predictor {
public:
    Predictor(const World& world, Tick tick, std::span<const InputBits> inputs);

    // Starts again from a state of the server's.
    void reset(const World& world, Tick tick, std::span<const InputBits> inputs);

    // Takes the frame after the last confirmed one. A right guess costs no step; a wrong one drops all later
    // guesses, and makes this return true.
    bool confirm(const Frame<InputBits>& frame);
    // Guesses up to `last`: `seat` plays `own`, and everybody else holds their confirmed input.
    void predict(Tick last, Seat seat, InputQueue own);

    Tick first() const { return std::max(m_start, m_confirmed - kKept + 1); }
    Tick confirmed() const { return m_confirmed; }
    Tick predicted() const { return m_predicted; }
    // For a tick from first() to predicted().
    const World& world(Tick tick) const { return *slot(tick).world; }
    const Events& events(Tick tick) const { return slot(tick).events; }

private:
    static constexpr Tick kKept = 16;

    struct Slot {
        Frame<InputBits> frame;
        std::unique_ptr<World> world; // after the frame
        Events events;
    };

    Slot& slot(Tick tick) { return m_slots[tick % m_slots.size()]; }
    const Slot& slot(Tick tick) const { return m_slots[tick % m_slots.size()]; }
    void store(Tick tick, const World& world);
    void step(Tick tick);

    std::array<Slot, kKept + kMaxPrediction> m_slots;
    Tick m_start = 0;
    Tick m_confirmed = 0;
    Tick m_predicted = 0;
};

} // namespace fracas
