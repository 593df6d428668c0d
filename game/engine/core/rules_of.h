// Makes the Rules interface from a game written as values and plain functions.
#pragma once

#include "game/engine/core/field_tour.h"
#include "game/engine/core/rules.h"

namespace fracas {

// State and Input have field lists. `fits` checks what ranges alone cannot, in a state that came from a host:
// whatever passes it must be safe to step and to draw. `eventFits` does the same for an event from a replay.
template <class G>
concept Game = requires(typename G::State state, const typename G::Level level, typename G::BotMemory memory,
                        const ContentPack pack, const MatchSettings settings,
                        const Frame<typename G::Input> frame, Events events) {
    {
        G::info()
    } -> std::same_as<const GameInfo&>;
    {
        G::load(pack)
    } -> std::same_as<Result<typename G::Level>>;
    {
        G::capacity(level)
    } -> std::same_as<int>;
    {
        G::overview(level)
    } -> std::same_as<Overview>;
    {
        G::start(level, settings, Seed{})
    } -> std::same_as<typename G::State>;
    {
        G::fits(state, level)
    } -> std::same_as<bool>;
    {
        G::eventFits(Event{}, state, level)
    } -> std::same_as<bool>;
    {
        G::step(state, level, frame, events)
    };
    {
        G::think(state, level, Seat{}, memory)
    } -> std::same_as<typename G::Input>;
    {
        G::standings(state)
    } -> std::same_as<Standings>;
};

template <Game G>
class WorldOf final : public World {
public:
    using State = typename G::State;
    using LevelData = typename G::Level;

    WorldOf(std::shared_ptr<const LevelData> level, State state)
        : m_level(std::move(level)), m_state(std::move(state))
    {
    }

    static const WorldOf& from(const World& world) { return static_cast<const WorldOf&>(world); }
    const State& state() const { return m_state; }
    const LevelData& level() const { return *m_level; }

    std::unique_ptr<World> clone() const override { return std::make_unique<WorldOf>(m_level, m_state); }
    void assign(const World& other) override { m_state = from(other).m_state; }
    void step(const Frame<InputBits>& frame, Events& events) override
    {
        m_frame.changes = frame.changes;
        m_frame.inputs.resize(frame.inputs.size());
        std::ranges::transform(frame.inputs, m_frame.inputs.begin(), unpackInput<typename G::Input>);
        G::step(m_state, *m_level, m_frame, events);
    }
    Standings standings() const override { return G::standings(m_state); }

    Bytes save() const override { return saveFields(m_state); }
    Result<> load(ByteView bytes) override
    {
        Result<State> loaded = loadFields<State>(bytes);
        if (!loaded)
            return failure(loaded.error());
        if (!G::fits(*loaded, *m_level) || G::standings(*loaded).seats.size() != standings().seats.size())
            return failure("the state does not fit the level");
        m_state = std::move(*loaded);
        return {};
    }
    std::uint64_t hash() const override { return hashFields(m_state); }
    std::vector<FieldValue> describe() const override { return listFields(m_state); }

    void tour(FieldTour& tour) override { State::fields(m_state, tour); }
    bool fits() const override { return G::fits(m_state, *m_level); }
    bool fits(const Event& event) const override { return G::eventFits(event, m_state, *m_level); }

    std::unique_ptr<Pilot> makePilot() const override { return std::make_unique<Autopilot>(); }

private:
    struct Autopilot final : Pilot {
        typename G::BotMemory memory{};

        InputBits think(const World& world, Seat seat) override
        {
            return packInput(G::think(from(world).state(), from(world).level(), seat, memory));
        }
    };

    std::shared_ptr<const LevelData> m_level;
    State m_state;
    Frame<typename G::Input> m_frame; // kept for its memory
};

template <Game G>
class LevelOf final : public Level {
public:
    explicit LevelOf(typename G::Level level)
        : m_level(std::make_shared<const typename G::Level>(std::move(level)))
    {
    }

    int capacity() const override { return G::capacity(*m_level); }
    Overview overview() const override { return G::overview(*m_level); }
    std::unique_ptr<World> start(const MatchSettings& settings, Seed seed) const override
    {
        return std::make_unique<WorldOf<G>>(m_level, G::start(*m_level, settings, seed));
    }

private:
    std::shared_ptr<const typename G::Level> m_level;
};

template <Game G>
class RulesOf final : public Rules {
public:
    const GameInfo& info() const override { return G::info(); }
    const InputLayout& inputLayout() const override { return m_layout; }
    Result<std::shared_ptr<const Level>> load(const ContentPack& pack) const override
    {
        Result<typename G::Level> level = G::load(pack);
        if (!level)
            return failure(level.error());
        return std::make_shared<const LevelOf<G>>(std::move(*level));
    }

private:
    InputLayout m_layout = inputLayoutOf<typename G::Input>();
};

template <Game G>
const Rules* rulesOf()
{
    static const RulesOf<G> rules;
    return &rules;
}

} // namespace fracas
