#include "game/engine/replay/recorder.h"

#include <utility>

namespace fracas::replay {
namespace {

// Few enough that the thread never takes a core for long.
constexpr std::size_t kFramesInBatch = 15;

} // namespace

Recorder::Recorder(Shelf shelf, Subject subject) : m_shelf(std::move(shelf))
{
    m_thread.setMaxThreadCount(1); // so that the jobs run in their order
    m_thread.start([this, subject = std::move(subject)] {
        m_shelf.prune();
        if (const Result<> created = m_shelf.create(m_file, subject.game->info().id.c_str()))
            m_writer.emplace(m_file, subject);
        else
            qWarning("The match is not being recorded: %s.", created.error().text().c_str());
    });
}

Recorder::~Recorder()
{
    post([this](ReplayWriter& writer) {
        if (const Result<> finished = writer.finish(); !finished)
            qWarning("The replay %s ends early: %s.", qPrintable(m_file.fileName()),
                     finished.error().text().c_str());
        if (!writer.hasReels())
            m_file.remove();
        m_shelf.prune();
    });
    m_thread.waitForDone();
}

void Recorder::restart(const World& world, Tick tick)
{
    post([tick, copy = std::shared_ptr<const World>(world.clone())](ReplayWriter& writer) {
        writer.restart(*copy, tick);
    });
}

void Recorder::step(const Frame<InputBits>& frame)
{
    m_frames.push_back(frame);
    if (m_frames.size() == kFramesInBatch)
        post();
}

void Recorder::setPlayers(std::vector<Player> players)
{
    post([players = std::move(players)](ReplayWriter& writer) { writer.setPlayers(players); });
}

void Recorder::post(std::function<void(ReplayWriter&)> job)
{
    m_thread.start([this, frames = std::exchange(m_frames, {}), job = std::move(job)] {
        if (!m_writer)
            return;
        for (const Frame<InputBits>& frame : frames)
            m_writer->step(frame);
        if (job)
            job(*m_writer);
    });
}

} // namespace fracas::replay
