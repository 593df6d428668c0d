// Plays a song in an endless loop on the Sonivox synthesiser.
#pragma once

#include "game/engine/audio/block.h"
#include "game/engine/audio/files/midi.h"

#include <bitset>
#include <memory>

struct s_eas_data_tag;
struct s_eas_stream_tag;

namespace fracas {

// It feeds the synthesiser message by message. So the loop keeps exact time, and the last notes ring on
// over the first.
class SongPlayer {
public:
    static Result<std::unique_ptr<SongPlayer>> open(Song song);
    explicit SongPlayer(Song song) : m_song(std::move(song)) {}
    SongPlayer(const SongPlayer&) = delete;
    SongPlayer& operator=(const SongPlayer&) = delete;
    ~SongPlayer();

    Block next();

private:
    static constexpr int synthRate = mixRate / 2;
    static constexpr int synthFrames = 128; // the only amount that Sonivox renders
    static constexpr int filterFrames = 12;

    void send(MidiMessage message);
    void releaseAll();
    void sendDueMessages();
    void synthesise();

    Song m_song;
    s_eas_data_tag* m_synth = nullptr;
    s_eas_stream_tag* m_stream = nullptr;
    double m_seconds = 0;
    std::size_t m_nextMessage = 0;
    std::array<std::bitset<128>, 16> m_heldKeys; // by channel
    // The end of the run before, which the filter still needs, and then the latest run.
    std::array<Stereo, filterFrames + synthFrames> m_frames{};
    Stereo m_offset;
    int m_nextFrame = synthFrames;
};

} // namespace fracas
