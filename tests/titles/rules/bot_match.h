// Lets bots play a whole match, and watches them.
#pragma once

#include "game/engine/core/rules.h"

#include <stdexcept>

namespace fracas {

struct BotMatch {
    Standings standings;
    Tick ticks = 0;
    Tick longestStay = 0; // of any living bot within a tile of one place
    Seat stayer = kNoSeat;
    std::array<float, 3> stayPosition{};

    int topScore() const
    {
        if (!standings.teamScores.empty())
            return std::ranges::max(standings.teamScores);
        return std::ranges::max(standings.seats, {}, &Standing::score).score;
    }
};

inline MatchSettings settingsWith(const GameInfo& game, int seats,
                                  const std::vector<std::string>& assignments)
{
    MatchSettings settings = defaultSettings(game);
    settings.seats = seats;
    for (const std::string& assignment : assignments) {
        if (const Result<> applied = applySetting(game, settings, assignment); !applied)
            throw std::invalid_argument(applied.error().message);
    }
    return settings;
}

inline Frame<InputBits> frameThatSeats(std::span<const Occupant> bots)
{
    Frame<InputBits> frame{{}, std::vector<InputBits>(bots.size())};
    for (Seat seat = 0; seat < std::ssize(bots); ++seat)
        frame.changes.push_back({seat, bots[seat]});
    return frame;
}

// There is a seat for each of the bots.
inline BotMatch playBots(const Level& level, MatchSettings settings, std::span<const Occupant> bots,
                         Seed seed, int maxSeconds)
{
    constexpr Tick countdown = 3 * kTicksPerSecond;
    constexpr Tick watchEvery = 6;
    struct Stay {
        std::array<float, 3> position{};
        Tick since = 0;
    };
    settings.seats = static_cast<int>(bots.size());
    const std::unique_ptr<World> world = level.start(settings, seed);
    Frame<InputBits> frame = frameThatSeats(bots);
    std::vector<Stay> stays(bots.size());
    Events events;
    BotMatch match;
    while (!match.standings.finished && match.ticks < maxSeconds * kTicksPerSecond) {
        for (Tick i = 0; i < watchEvery; ++i, ++match.ticks) {
            world->step(frame, events);
            frame.changes.clear();
            events.clear();
        }
        match.standings = world->standings();
        for (Seat seat = 0; seat < settings.seats; ++seat) {
            const Standing& now = match.standings.seats[seat];
            Stay& stay = stays[seat];
            const float x = now.position[0] - stay.position[0];
            const float y = now.position[1] - stay.position[1];
            if (now.health == 0 || match.ticks <= countdown || x * x + y * y > 1)
                stay = {now.position, match.ticks};
            if (match.ticks - stay.since > match.longestStay) {
                match.longestStay = match.ticks - stay.since;
                match.stayer = seat;
                match.stayPosition = stay.position;
            }
        }
    }
    return match;
}

} // namespace fracas
