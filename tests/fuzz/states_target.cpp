// States and events of every game. A heading is GAME VARIETY TICKS; a part is a saved state.
#include "game/engine/core/rules_of.h"
#include "game/engine/replay/replay_format.h"
#include "game/titles/cycles/rules/cycles.h"
#include "game/titles/dogfight/rules/dogfight.h"
#include "game/titles/gallery/rules/gallery.h"
#include "game/titles/infantry/rules/infantry.h"
#include "game/titles/rules_table.h"
#include "game/titles/tanks/rules/tanks.h"
#include "tests/fuzz/field_editor.h"
#include "tests/fuzz/stage.h"
#include "tests/fuzz/target.h"

namespace fracas::fuzz {
namespace {

template <class G>
void editState(Case& input, const Rules& game, const World& world, Bytes& saved)
{
    if (game.info().id != G::info().id)
        return;
    typename G::State state = WorldOf<G>::from(world).state();
    applyEdits(input, "state", state);
    saved = saveFields(state);
}

class StatesTarget final : public Target {
public:
    std::vector<Case> seeds() override
    {
        std::vector<Case> seeds;
        for (const Rules* game : allGames()) {
            for (const char* moment : {" 0 20", " 0 400", " 1 600", " 2 900"})
                seeds.push_back({game->info().id + moment});
            seeds.push_back({game->info().id + " 0 400 bytes"});
            seeds.back().parts = {originOf(seeds.back()).world->save()};
        }
        return seeds;
    }

    bool run(Case& input) override
    {
        Stage& stage = m_stages.of(input.word(0));
        const Origin& origin = originOf(input);
        std::vector<std::unique_ptr<World>> worlds(2);
        std::ranges::generate(worlds, [&] { return origin.world->clone(); });
        Bytes saved;
        for (const auto edit : {editState<Tanks>, editState<Infantry>, editState<Cycles>, editState<Gallery>,
                                editState<Dogfight>})
            edit(input, stage.game(), *origin.world, saved);
        if (!worlds[1]->load(input.parts.empty() ? saved : input.parts[0]))
            return false;
        std::vector<replay::TimedEvent> told = origin.events;
        applyEdits(input, "events", told, AtMost{256});
        Events events;
        for (const replay::TimedEvent& timed : told) {
            if (worlds[1]->fits(timed.event))
                events.push_back(timed.event);
        }
        playOn(stage.game(), worlds, 16, stage.newView().get(), events);
        return true;
    }

private:
    struct Origin {
        std::unique_ptr<World> world;
        std::vector<replay::TimedEvent> events; // one of each kind
    };

    const Origin& originOf(const Case& input)
    {
        Origin& origin = m_origins[input.heading];
        if (origin.world)
            return origin;
        Events events;
        origin.world =
            m_stages.of(input.word(0)).play(std::stoi(input.word(1)), std::stoi(input.word(2)), events);
        for (std::set<int> kinds; const Event& event : events) {
            if (kinds.insert(event.kind).second)
                origin.events.push_back({0, event});
        }
        return origin;
    }

    Stages m_stages;
    std::map<std::string, Origin> m_origins; // by heading
};

} // namespace

std::unique_ptr<Target> statesTarget()
{
    return std::make_unique<StatesTarget>();
}

} // namespace fracas::fuzz
