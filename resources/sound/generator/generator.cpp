#include "resources/sound/generator/generator.h"

#include "game/engine/core/random.h"
#include "resources/sound/generator/recipe.h"
#include "resources/sound/generator/score.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace fracas {
namespace {

constexpr int ticksPerStep = 120;
constexpr int drumChannel = 9;

void addText(FileBytes& bytes, std::string_view text)
{
    for (const char letter : text)
        bytes.push_back(letter);
}

void addLittleEndian(FileBytes& bytes, std::size_t value, int size)
{
    for (int i = 0; i < size; ++i)
        bytes.push_back(value >> 8 * i);
}

void addBigEndian(FileBytes& bytes, std::size_t value, int size)
{
    addLittleEndian(bytes, value, size);
    std::reverse(bytes.end() - size, bytes.end());
}

Result<FileBytes> wavFile(const std::vector<double>& signal)
{
    if (signal.empty())
        return failure("the effect is silent");
    FileBytes bytes;
    addText(bytes, "RIFF");
    addLittleEndian(bytes, 36 + 2 * signal.size(), 4);
    addText(bytes, "WAVEfmt ");
    // The chunk's size, PCM, channels, frames a second, bytes a second, bytes a frame, bits a sample.
    for (const auto& [value, size] :
         {std::pair{16, 4}, {1, 2}, {1, 2}, {effectRate, 4}, {2 * effectRate, 4}, {2, 2}, {16, 2}})
        addLittleEndian(bytes, value, size);
    addText(bytes, "data");
    addLittleEndian(bytes, 2 * signal.size(), 4);
    for (const double sample : signal)
        addLittleEndian(bytes, std::lround(sample * 32767), 2);
    return bytes;
}

struct TrackEvent {
    long tick = 0;
    std::vector<int> bytes;

    // Within a tick, a channel is set up and old notes end before new ones start.
    bool operator<(const TrackEvent& other) const
    {
        const auto order = [](const TrackEvent& event) {
            return std::pair(event.tick, event.bytes[0] >> 4 == 9);
        };
        return order(*this) < order(other);
    }
};

void addTrack(FileBytes& file, std::vector<TrackEvent> events, long endTick)
{
    std::stable_sort(events.begin(), events.end());
    events.push_back({endTick, {0xFF, 0x2F, 0}});
    FileBytes track;
    long tick = 0;
    for (const TrackEvent& event : events) {
        const long delta = event.tick - std::exchange(tick, event.tick);
        for (int shift = 21; shift > 0; shift -= 7) {
            if (delta >> shift != 0)
                track.push_back(0x80 | delta >> shift);
        }
        track.push_back(delta & 0x7F);
        for (const int byte : event.bytes)
            track.push_back(byte);
    }
    addText(file, "MTrk");
    addBigEndian(file, track.size(), 4);
    file.insert(file.end(), track.begin(), track.end());
}

long tickAt(const Score& score, double step)
{
    const double intoPair = std::fmod(step, 2);
    return std::lround((step + score.swing * std::min(intoPair, 2 - intoPair)) * ticksPerStep);
}

std::vector<TrackEvent> partEvents(const Score& score, const ScorePart& part, int channel)
{
    std::vector<TrackEvent> events{{0, {0xC0 | channel, part.instrument - 1}},
                                   {0, {0xB0 | channel, 7, part.volume}},
                                   {0, {0xB0 | channel, 10, 64 + part.pan}},
                                   {0, {0xB0 | channel, 1, part.vibrato}}};
    Random random(channel);
    for (const ScoreNote& note : part.notes) {
        const double start = std::fmod(note.start + part.delay, score.steps);
        const double end = std::min<double>(start + note.length * part.gate / 100, score.steps);
        // Players lean on the beat, and never strike twice alike.
        const int accent = (std::fmod(note.start, stepsPerBeat) == 0 ? 5 : 0) + random.between(-4, 4);
        events.push_back({tickAt(score, start), {0x90 | channel, note.key, note.velocity + accent}});
        events.push_back({tickAt(score, end), {0x80 | channel, note.key, 0}});
    }
    return events;
}

FileBytes midiFile(const Score& score)
{
    FileBytes file;
    addText(file, "MThd");
    addBigEndian(file, 6, 4);
    addBigEndian(file, 1, 2); // the format
    addBigEndian(file, 1 + score.parts.size(), 2);
    addBigEndian(file, ticksPerStep * stepsPerBeat, 2);

    const long endTick = tickAt(score, score.steps);
    const int beat = static_cast<int>(60e6 / score.tempo);
    addTrack(file, {{0, {0xFF, 0x51, 3, beat >> 16, beat >> 8 & 0xFF, beat & 0xFF}}}, endTick);
    int index = 0;
    for (const ScorePart& part : score.parts) {
        const int channel = part.drums ? drumChannel : index + (index >= drumChannel ? 1 : 0);
        addTrack(file, partEvents(score, part, channel), endTick);
        ++index;
    }
    return file;
}

} // namespace

Result<FileBytes> makeWav(std::string_view source)
{
    return readRecipe(source).map(synthesise).and_then(wavFile);
}

Result<FileBytes> makeMidi(std::string_view source)
{
    return readScore(source).map(midiFile);
}

} // namespace fracas
