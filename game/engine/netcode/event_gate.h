// Lets each event through to the view once, however often its tick is replayed.
#pragma once

#include "game/engine/core/match.h"

#include <map>

namespace fracas {

class EventGate {
public:
    void offer(const Event& event, Tick tick)
    {
        if (m_passed.try_emplace({event.kind, event.seat, event.serial}, tick).second)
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
    static constexpr Tick kRememberedTicks = 2 * kTicksPerSecond;

    std::map<std::array<int, 3>, Tick> m_passed;
    std::vector<std::pair<Tick, Event>> m_due;
};

} // namespace fracas
