// Writes a replay of the match that it witnesses, by running the rules on a state of its own.
#pragma once

#include "game/engine/netcode/match_witness.h"
#include "game/engine/netcode/room_info.h"
#include "game/engine/replay/replay_format.h"
#include "game/engine/replay/state_stream.h"

#include <functional>
#include <optional>

class QFileDevice;

namespace fracas::replay {

struct Subject {
    const Rules* game = nullptr;
    LevelName level;
    MatchSettings settings;
    Seat seat = kNoSeat; // of whoever records
    // Gives the pack, compressed. That can take a while, so it is asked for where the writing is done.
    std::function<Bytes()> pack;
};

// Those who have seats.
std::vector<Player> playersOf(std::span<const Member> members);

class ReplayWriter final : public MatchWitness {
public:
    ReplayWriter(QFileDevice& file, Subject subject) : m_file(file), m_subject(std::move(subject)) {}

    void restart(const World& world, Tick tick) override;
    void step(const Frame<InputBits>& frame) override;
    // At any time after the first restart.
    void setPlayers(std::vector<Player> players);
    // The error says why the replay ends before the match did.
    Result<> finish();

    bool hasReels() const { return m_hasReels; }

private:
    void writeOpening();
    void beginReel();
    void storeState();
    void endReel();
    void writeBlock(BlockKind kind, const Bytes& label, const Bytes& body = {});

    QFileDevice& m_file;
    Subject m_subject;
    Layout m_layout;
    std::unique_ptr<World> m_world;
    Standings m_standings;
    std::vector<Player> m_players;

    ReelLabel m_label;
    Reel m_reel;
    std::optional<StateEncoder> m_encoder;
    std::array<Tables, kTicksPerState> m_unstored; // the ticks since the last state that was stored
    std::size_t m_unstoredCount = 0;
    std::vector<InputBits> m_inputs;
    Events m_events;

    Result<> m_outcome;
    bool m_hasReels = false;
};

} // namespace fracas::replay
