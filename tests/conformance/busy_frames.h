// Frames that reach as much of a game's rules as they can: bots of each skill, people who mash every field of
// their input, and seats that change hands. Free of Qt, so that other compilers can build it too.
#pragma once

#include "game/engine/core/rules.h"

namespace fracas::test {

class BusyFrames {
public:
    BusyFrames(const Rules& game, int seats, Seed seed)
        : m_layout(game.inputLayout()), m_random(seed), m_frame{{}, std::vector<InputBits>(seats)}
    {
    }

    const Frame<InputBits>& next()
    {
        const int seats = static_cast<int>(m_frame.inputs.size());
        m_frame.changes.clear();
        for (Seat seat = 0; m_first && seat < seats; ++seat)
            m_frame.changes.push_back({seat, static_cast<Occupant>(4 - seat % 4)});
        m_first = false;
        if (m_random.below(400) == 0)
            m_frame.changes.push_back(
                {m_random.below(seats), static_cast<Occupant>(m_random.below(5)), m_random.percent(50)});
        for (InputBits& input : m_frame.inputs) {
            const InputField& field =
                m_layout.fields[m_random.below(static_cast<int>(m_layout.fields.size()))];
            if (m_random.percent(25))
                input = field.with(input, m_random.below(static_cast<int>(field.max) + 1));
        }
        return m_frame;
    }

private:
    const InputLayout& m_layout;
    Random m_random;
    Frame<InputBits> m_frame;
    bool m_first = true;
};

// The defaults for seed 0; otherwise each setting that is a choice goes through its choices.
inline MatchSettings variedSettings(const GameInfo& game, int seats, int seed)
{
    MatchSettings settings = defaultSettings(game);
    settings.seats = seats;
    for (std::size_t i = 0; i < game.settings.size(); ++i) {
        if (const auto choices = static_cast<int>(game.settings[i].choices.size()); choices > 0)
            settings.values[i] = (settings.values[i] + seed) % choices;
    }
    return settings;
}

// The hash of two busy minutes.
inline std::uint64_t busyHash(const Rules& game, const Level& level, int seed)
{
    const int seats = std::min(8, level.capacity());
    const std::unique_ptr<World> world = level.start(variedSettings(game.info(), seats, seed), seed);
    BusyFrames frames(game, seats, seed);
    Events events;
    for (Tick tick = 0; tick < 120 * kTicksPerSecond; ++tick)
        world->step(frames.next(), events);
    return world->hash() + events.size();
}

} // namespace fracas::test
