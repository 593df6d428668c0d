// Records a match onto a shelf. All the work is done in a thread of its own: whoever plays the match only
// copies its frames.
#pragma once

#include "game/engine/replay/replay_writer.h"
#include "game/engine/replay/shelf.h"

#include <QFile>
#include <QThreadPool>

namespace fracas::replay {

// Trouble with the disk ends the recording with a warning, and leaves the match alone.
class Recorder final : public MatchWitness {
public:
    Recorder(Shelf shelf, Subject subject);
    // Waits until the file is complete.
    ~Recorder() override;

    void restart(const World& world, Tick tick) override;
    void step(const Frame<InputBits>& frame) override;
    // At any time after the first restart.
    void setPlayers(std::vector<Player> players);

private:
    // After the frames so far.
    void post(std::function<void(ReplayWriter&)> job = {});

    std::vector<Frame<InputBits>> m_frames;
    // These are the thread's.
    Shelf m_shelf;
    QFile m_file;
    std::optional<ReplayWriter> m_writer;

    QThreadPool m_thread;
};

} // namespace fracas::replay
