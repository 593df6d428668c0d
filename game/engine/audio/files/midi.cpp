#include "game/engine/audio/files/midi.h"

#include "game/engine/core/phrase.h"

#include <algorithm>

namespace fracas {
namespace {

constexpr std::uint32_t headerTag = 0x4D546864; // MThd
constexpr std::uint32_t trackTag = 0x4D54726B;  // MTrk
constexpr std::uint8_t metaEvent = 0xFF;
constexpr std::uint8_t endOfTrack = 0x2F;
constexpr std::uint8_t setTempo = 0x51;

// Keeps its first error and then reads zeros, so that callers check once an event.
class Reader {
public:
    explicit Reader(std::span<const std::uint8_t> bytes) : m_bytes(bytes) {}

    bool atEnd() const { return m_bytes.empty(); }
    const std::string& error() const { return m_error; }
    std::uint8_t peek() const { return atEnd() ? 0 : m_bytes.front(); }

    void fail(const std::string& cause)
    {
        m_error = m_error.empty() ? cause : m_error;
        m_bytes = {};
    }

    std::span<const std::uint8_t> take(std::size_t count)
    {
        if (count > m_bytes.size()) {
            fail(Phrase::tr("is cut short"));
            return {};
        }
        const auto taken = m_bytes.first(count);
        m_bytes = m_bytes.subspan(count);
        return taken;
    }

    std::uint32_t number(int size)
    {
        std::uint32_t value = 0;
        for (const std::uint8_t byte : take(size))
            value = value << 8 | byte;
        return value;
    }

    std::uint32_t variableNumber()
    {
        std::uint32_t value = 0;
        for (int i = 0; i < 4; ++i) {
            const std::uint32_t byte = number(1);
            value = value << 7 | (byte & 0x7F);
            if (byte < 0x80)
                return value;
        }
        fail(Phrase::tr("has a number longer than four bytes"));
        return 0;
    }

private:
    std::span<const std::uint8_t> m_bytes;
    std::string m_error;
};

// A message, a change of tempo, or neither at the end of a track.
struct Event {
    std::uint64_t tick = 0;
    MidiMessage message;
    std::uint32_t beatMicroseconds = 0;
};

MidiMessage readMessage(Reader& track, std::uint8_t status)
{
    MidiMessage message{.bytes = {status}};
    if (status == 0)
        track.fail(Phrase::tr("has data before any status byte"));
    for (int i = 1; i < message.size(); ++i) {
        message.bytes[i] = track.number(1);
        if (message.bytes[i] >= 0x80)
            track.fail(Phrase::tr("has a data byte above 127"));
    }
    return message;
}

void readTrack(Reader& track, std::vector<Event>& events)
{
    std::uint64_t tick = 0;
    std::uint8_t runningStatus = 0;
    while (!track.atEnd()) {
        tick += track.variableNumber();
        const std::uint8_t status = track.peek() >= 0x80 || track.atEnd() ? track.number(1) : runningStatus;
        if (status < 0xF0) {
            runningStatus = status;
            events.push_back({tick, readMessage(track, status)});
        } else if (status == metaEvent) {
            const std::uint32_t type = track.number(1);
            Reader data(track.take(track.variableNumber()));
            if (type == endOfTrack)
                break;
            if (type != setTempo)
                continue;
            events.push_back({.tick = tick, .beatMicroseconds = data.number(3)});
            if (events.back().beatMicroseconds == 0)
                track.fail(Phrase::tr("has an invalid tempo"));
        } else if (status == 0xF0 || status == 0xF7) {
            track.take(track.variableNumber()); // system exclusive
        } else {
            track.fail(Phrase::tr("has a system message that does not belong in a file"));
        }
    }
    events.push_back({tick});
}

// The division counts ticks in a beat or, with its top bit set, frames in a second and ticks in a frame.
double tickSeconds(std::uint32_t division, std::uint32_t beatMicroseconds)
{
    if (division < 0x8000)
        return beatMicroseconds / 1e6 / division;
    const std::uint32_t frames = 256 - (division >> 8);
    return 1 / ((frames == 29 ? 29.97 : frames) * (division & 0xFF));
}

Result<Song> schedule(std::vector<Event> events, std::uint32_t division)
{
    std::ranges::stable_sort(events, {}, &Event::tick);
    Song song;
    std::uint64_t tick = 0;
    std::uint32_t beatMicroseconds = 500000;
    for (const Event& event : events) {
        song.seconds += static_cast<double>(event.tick - tick) * tickSeconds(division, beatMicroseconds);
        tick = event.tick;
        if (event.beatMicroseconds != 0)
            beatMicroseconds = event.beatMicroseconds;
        if (event.message.bytes[0] != 0)
            song.messages.push_back({song.seconds, event.message.bytes});
    }
    if (std::ranges::none_of(song.messages, &MidiMessage::startsNote))
        return failure(Phrase::tr("the MIDI file has no notes"));
    if (song.seconds < minMidiSeconds || song.seconds > maxMidiSeconds)
        return failure(Phrase::tr("the MIDI file must last from a tenth of a second to an hour"));
    return song;
}

} // namespace

Result<Song> decodeMidi(std::span<const std::uint8_t> bytes)
{
    if (bytes.size() > maxMidiBytes)
        return failure(Phrase::tr("the MIDI file is larger than %1 MiB", maxMidiBytes >> 20));
    Reader file(bytes);
    if (file.number(4) != headerTag)
        return failure(Phrase::tr("not a MIDI file: it does not start with MThd"));
    Reader header(file.take(file.number(4)));
    const std::uint32_t format = header.number(2);
    const std::uint32_t trackCount = header.number(2);
    const std::uint32_t division = header.number(2);
    if (!header.error().empty())
        return failure(Phrase::tr("the MIDI file's header is cut short"));
    if (format > 1)
        return failure(Phrase::tr("MIDI format %1 is not supported, only 0 and 1", format));
    if ((division < 0x8000 ? division : division & 0xFF) == 0)
        return failure(Phrase::tr("the MIDI file's time division is zero"));

    std::vector<Event> events;
    for (std::uint32_t number = 1; number <= trackCount;) {
        const bool isTrack = file.number(4) == trackTag; // the standard says to skip other chunks
        Reader track(file.take(file.number(4)));
        if (isTrack)
            readTrack(track, events);
        if (const std::string& cause = (file.error().empty() ? track : file).error(); !cause.empty())
            return failure(Phrase::tr("track %1 of the MIDI file %2", number, cause));
        number += isTrack ? 1 : 0;
    }
    return schedule(std::move(events), division);
}

} // namespace fracas
