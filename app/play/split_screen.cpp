#include "app/play/split_screen.h"

#include <cmath>

namespace fracas {
namespace {

constexpr float kGap = 2;

constexpr double kEchoSeconds = 0.09;

// Across the longer side.
Box half(int place, Box whole)
{
    const bool sideBySide = whole.width >= whole.height;
    const float length = std::floor(((sideBySide ? whole.width : whole.height) - kGap) / 2);
    return sideBySide ? Box{place == 0 ? 0 : whole.width - length, 0, length, whole.height}
                      : Box{0, place == 0 ? 0 : whole.height - length, whole.width, length};
}

Box quarter(int place, Box whole)
{
    const float width = std::floor((whole.width - kGap) / 2);
    const float height = std::floor((whole.height - kGap) / 2);
    return {place % 2 == 0 ? 0 : whole.width - width, place < 2 ? 0 : whole.height - height, width, height};
}

} // namespace

std::vector<Box> splitBoxes(int players, Box whole)
{
    std::vector<Box> boxes(players);
    for (int place = 0; place < players; ++place)
        boxes[place] = players == 1 ? whole : players == 2 ? half(place, whole) : quarter(place, whole);
    return boxes;
}

Box spareBox(int players, Box whole)
{
    return players == 3 ? quarter(3, whole) : Box{};
}

void drawDividers(Canvas& canvas, int players, Box whole)
{
    const Box first = splitBoxes(players, whole).front();
    for (const auto& [reach, colour] : {std::pair{3.0F, palette::kInk}, {0.0F, palette::kMist}}) {
        if (first.width < whole.width)
            canvas.emplace_back(Rectangle{Box{first.right(), 0, kGap, whole.height}.grown(reach), colour});
        if (first.height < whole.height)
            canvas.emplace_back(Rectangle{Box{0, first.bottom(), whole.width, kGap}.grown(reach), colour});
    }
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
