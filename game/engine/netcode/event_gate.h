// Lets each event through to the view once, however often its tick is replayed.
#pragma once

#include "game/engine/core/match.h"

#include <map>

namespace fracas {

class EventGate {
public:
    void offer(const Event& event, Tick tick)
    {
        if (m_passed.insert_or_assign({event.kind, event.seat, event.serial}, tick).second)
            m_due.emplace_back(tick, event);
    }

    // Moves what has come through into `events`. After a long stall, the stale ones are left out rather than
    // all sounded at once.
    void take(Tick confirmed, Events& events)
    {
        events.clear();
        for (const auto& [tick, event] : m_due) {
            if (tick > confirmed - kStaleTicks)
                events.push_back(event);
        }
        m_due.clear();
        std::erase_if(m_passed,
                      [&](const auto& entry) { return entry.second < confirmed - kRememberedTicks; });
    }

private:
    static constexpr Tick kStaleTicks = kTicksPerSecond;
    // After the last tick that it was guessed for. Any longer, and a wrong guess would silence the real
    // thing.
    static constexpr Tick kRememberedTicks = kTicksPerSecond / 3;

    std::map<std::array<int, 3>, Tick> m_passed;
    std::vector<std::pair<Tick, Event>> m_due;
};

} // namespace fracas
