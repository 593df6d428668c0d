#include "game/engine/replay/verify.h"

#include "game/engine/content/files.h"

#include <QElapsedTimer>

namespace fracas::replay {
namespace {

class Rerun {
public:
    Rerun(Playback& playback, Verdict& verdict)
        : m_file(playback.file()), m_heading(playback.contents().heading), m_game(playback.game()),
          m_world(playback.blank().clone()), m_verdict(verdict)
    {
    }

    Result<> check(const ReelPlace& place, const Reel& reel);

private:
    bool readFrame(Tick tick, std::span<const TimedChange>& changes, std::span<const TimedInput>& inputs);
    void step(Tick tick, std::vector<TimedEvent>& events);
    Result<> compare(StateDecoder& stored);
    tl::unexpected<Error> differs(const QString& what) const;

    ReplayFile& m_file;
    const Heading& m_heading;
    const Rules& m_game;
    std::unique_ptr<World> m_world;
    Verdict& m_verdict;
    Tick m_tick = -1;
    Frame<InputBits> m_frame;
    Tables m_tables;
};

Result<> Rerun::check(const ReelPlace& place, const Reel& reel)
{
    if (reel.start.empty() ? m_tick != place.first : !m_world->load(reel.start))
        return m_file.damagedAt(place.first);
    m_tick = place.first;
    m_frame.inputs.assign(m_heading.seats, 0);
    StateDecoder stored(m_heading.layout, reel.states);
    std::span changes(reel.changes);
    std::span inputs(reel.inputs);
    std::vector<TimedEvent> events;
    Result<> same = compare(stored);
    for (Tick tick = 1; same && tick <= place.ticks; ++tick) {
        if (!readFrame(tick, changes, inputs))
            return m_file.damagedAt(m_tick);
        step(tick, events);
        if (tick % kTicksPerState == 0 || tick == place.ticks)
            same = compare(stored);
    }
    if (same && events != reel.events)
        return differs("the events");
    if (same && m_world->hash() != reel.hash)
        return differs("the state's hash");
    return same;
}

bool Rerun::readFrame(Tick tick, std::span<const TimedChange>& changes, std::span<const TimedInput>& inputs)
{
    const InputLayout& layout = m_game.inputLayout();
    m_frame.changes.clear();
    for (; !changes.empty() && changes[0].tick == tick; changes = changes.subspan(1)) {
        const SeatChange& change = m_frame.changes.emplace_back(changes[0].change);
        if (change.seat >= m_heading.seats || change.occupant > Occupant::HardBot)
            return false;
    }
    for (; !inputs.empty() && inputs[0].tick == tick; inputs = inputs.subspan(1)) {
        if (inputs[0].seat >= m_heading.seats)
            return false;
        m_frame.inputs[inputs[0].seat] ^= inputs[0].flipped;
        if (!layout.accepts(m_frame.inputs[inputs[0].seat]))
            return false;
    }
    return true;
}

void Rerun::step(Tick tick, std::vector<TimedEvent>& events)
{
    Events made;
    QElapsedTimer timer;
    timer.start();
    m_world->step(m_frame, made);
    m_verdict.steppingNs += timer.nsecsElapsed();
    ++m_verdict.steps;
    ++m_tick;
    for (const Event& event : made)
        events.push_back({tick, event});
}

Result<> Rerun::compare(StateDecoder& stored)
{
    if (!stored.next())
        return m_file.damagedAt(m_tick);
    capture(*m_world, m_heading.layout, m_tables);
    if (m_tables == stored.state())
        return {};
    return differs(
        printable(QString::fromStdString(firstDifference(m_heading.layout, m_tables, stored.state()))));
}

tl::unexpected<Error> Rerun::differs(const QString& what) const
{
    return m_file.fail(QString("its inputs do not give what it shows: by tick %1 there is a difference in %2")
                           .arg(m_tick)
                           .arg(what));
}

} // namespace

Result<Verdict> verify(Playback& playback)
{
    const Contents& contents = playback.contents();
    Verdict verdict{contents.heading.rulesVersion == playback.game().info().rulesVersion &&
                    contents.heading.layout == layoutOf(playback.blank())};
    Rerun rerun(playback, verdict);
    for (const ReelPlace& place : contents.reels) {
        const Result<> checked = playback.file().readReel(place).and_then([&](const Reel& reel) {
            verdict.hash = reel.hash;
            return verdict.rerun ? rerun.check(place, reel) : Result<>();
        });
        if (!checked)
            return failure(checked.error());
    }
    Result<> played = playback.seek(0);
    while (played && !playback.atEnd())
        played = playback.advance(kReelTicks);
    if (!played)
        return failure(played.error());
    if (playback.misfits() > 0)
        return playback.file().fail(
            QString("%1 of its states do not fit these rules").arg(playback.misfits()));
    verdict.standings = playback.timeline().worlds.back()->standings();
    return verdict;
}

} // namespace fracas::replay
