#include "app/play/split_screen.h"

#include <cmath>

namespace fracas {
namespace {

constexpr float kGap = 2;
constexpr float kTopOfTwo = 0.09F; // as a share of the height
constexpr double kEchoSeconds = 0.09;

Box quarter(int place, Box whole)
{
    const float width = std::floor((whole.width - kGap) / 2);
    const float height = std::floor((whole.height - kGap) / 2);
    return {place % 2 == 0 ? 0 : whole.width - width, place < 2 ? 0 : whole.height - height, width, height};
}

} // namespace

std::vector<Box> splitBoxes(int players, Box whole)
{
    std::vector<Box> boxes;
    for (int place = 0; place < players; ++place) {
        Box& box = boxes.emplace_back(players == 1 ? whole : quarter(place, whole));
        if (players == 2)
            box.y = std::round(whole.height * kTopOfTwo);
    }
    return boxes;
}

Box spareBox(int players, Box whole)
{
    if (players == 3)
        return quarter(3, whole);
    if (players != 2)
        return {};
    const float top = splitBoxes(players, whole).front().bottom();
    return {whole.width / 4, top, whole.width / 2, whole.height - top};
}

void SharedSound::add(int player, const Soundscape& own, Soundscape& shared)
{
    if (shared.music.empty())
        shared.music = own.music;
    for (const SoundCue& cue : own.cues) {
        Heard& last = m_heard.try_emplace(cue.name, Heard{player, m_clock}).first->second;
        if (last.player != player && m_clock - last.at < kEchoSeconds)
            continue;
        last = {player, m_clock};
        shared.cues.push_back(cue);
    }
    for (const SoundLoop& loop : own.loops) {
        const auto same = std::ranges::find(shared.loops, loop.id, &SoundLoop::id);
        if (same == shared.loops.end())
            shared.loops.push_back(loop);
        else if (loop.cue.gain > same->cue.gain)
            *same = loop;
    }
}

} // namespace fracas
