// What a second of sound costs: music alone, and with a number of players who all drive and fire.
#include "game/engine/audio/mixer.h"

#include <benchmark/benchmark.h>

namespace fracas {
namespace {

void mixOneSecond(benchmark::State& state)
{
    constexpr int framesPerSecond = 60;
    const std::array names{"tank-fire", "gun-fire", "shell-wall", "tank-hit", "tank-explode"};
    Mixer mixer;
    Random random(1);
    Soundscape soundscape{.music = "tanks"};
    for (int player = 0; player < state.range(0); ++player)
        soundscape.loops.push_back({player, {"tank-engine"}});
    std::vector<std::int16_t> samples(2 * mixRate / framesPerSecond);
    for ([[maybe_unused]] auto second : state) {
        for (int frame = 0; frame < framesPerSecond; ++frame) {
            soundscape.cues.clear();
            for (int player = 0; player < state.range(0); ++player) {
                if (random.percent(4))
                    soundscape.cues.push_back({names[random.below(names.size())], random.unit()});
            }
            mixer.play(soundscape);
            mixer.render(samples);
        }
    }
}

BENCHMARK(mixOneSecond)->ArgName("players")->Arg(0)->Arg(8)->Arg(64)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace fracas
