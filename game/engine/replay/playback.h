// Plays a replay as the Timeline that a view expects, without stepping the rules.
#pragma once

#include "game/engine/core/timeline.h"
#include "game/engine/replay/replay_file.h"
#include "game/engine/replay/state_stream.h"

#include <deque>
#include <optional>

namespace fracas::replay {

// Times are the match's own ticks, from contents().first() to contents().last().
class Playback {
public:
    // It stands at the beginning.
    static Result<std::unique_ptr<Playback>> open(const QString& path, GameTable games);

    ReplayFile& file() { return *m_file; }
    const Contents& contents() const { return m_file->contents(); }
    const Rules& game() const { return m_game; }
    const ContentPack& pack() const { return m_pack; }
    // A state of the replay's level and seats, before anything has happened.
    const World& blank() const { return *m_blank; }

    double time() const { return m_time; }
    bool atEnd() const { return m_time >= contents().last(); }
    // After an error the timeline stays as it was, and a seek to somewhere else may still work.
    // A seek has no events, and its time may run backwards, so it calls for a new view.
    Result<> seek(double time);
    Result<> advance(double ticks);
    // With the events that the last call passed. It holds until the next.
    Timeline timeline() const;
    // How many of the stored states that were read did not fit today's rules. The one before stood in for
    // each.
    int misfits() const { return m_misfits; }

private:
    Playback(std::unique_ptr<ReplayFile> file, const Rules& game, ContentPack pack,
             std::shared_ptr<const Level> level);

    Tick newest() const { return m_first + static_cast<Tick>(m_worlds.size()) - 1; }
    Result<> load(std::size_t reel);
    Result<> enter(std::size_t reel, Tick tick);
    Result<> readOn(double wanted);
    bool show(const Tables& tables);
    World& addTick();
    void takeEvents(Tick tick, bool wanted);

    std::unique_ptr<ReplayFile> m_file;
    const Rules& m_game;
    ContentPack m_pack;
    std::shared_ptr<const Level> m_level;
    std::unique_ptr<World> m_blank;
    Restorer m_restorer;

    std::size_t m_reelIndex = 0;
    Reel m_reel;
    std::optional<StateDecoder> m_decoder; // none after damage
    std::size_t m_nextEvent = 0;
    Tables m_between;

    std::deque<std::unique_ptr<World>> m_worlds; // consecutive, up to a stored state
    std::vector<std::unique_ptr<World>> m_spare;
    std::vector<const World*> m_shown;
    Tick m_first = 0;
    double m_time = 0;
    Events m_events;
    int m_misfits = 0;
};

} // namespace fracas::replay
