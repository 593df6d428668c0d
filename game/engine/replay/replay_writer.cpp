#include "game/engine/replay/replay_writer.h"

#include "game/engine/content/files.h"
#include "game/engine/net/qt_bytes.h"

#include <QDateTime>
#include <QFileDevice>
#include <utility>
#include <zstd.h>

namespace fracas::replay {
namespace {

constexpr int kCompressionLevel = 9;

Bytes compress(const Bytes& plain)
{
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, kCompressionLevel);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    Bytes packed(ZSTD_compressBound(plain.size()));
    const std::size_t size =
        ZSTD_compress2(context.get(), packed.data(), packed.size(), plain.data(), plain.size());
    packed.resize(ZSTD_isError(size) ? 0 : size);
    return packed;
}

// Kills are told from the standings, which every game has.
void addMarks(std::vector<Mark>& marks, Tick tick, const Standings& before, const Standings& after)
{
    std::size_t unpaired = marks.size();
    for (Seat seat = 0; seat < std::ssize(after.seats); ++seat) {
        if (after.seats[seat].score > before.seats[seat].score)
            marks.push_back({tick, seat});
    }
    for (Seat seat = 0; seat < std::ssize(after.seats); ++seat) {
        if (after.seats[seat].deaths <= before.seats[seat].deaths)
            continue;
        if (unpaired == marks.size())
            marks.push_back({tick});
        marks[unpaired++].victim = seat;
    }
}

} // namespace

std::vector<Player> playersOf(std::span<const Member> members)
{
    std::vector<Player> players;
    for (const Member& member : members) {
        if (member.seat != kNoSeat)
            players.push_back({member.seat, member.name, member.badge, member.model, isBot(member.kind)});
    }
    return players;
}

void ReplayWriter::restart(const World& world, Tick tick)
{
    const bool first = !m_world;
    if (!first)
        endReel();
    m_world = world.clone();
    m_standings = world.standings();
    if (first)
        writeOpening();
    m_label = {tick};
    beginReel();
    m_reel.start = world.save();
}

void ReplayWriter::step(const Frame<InputBits>& frame)
{
    if (!m_outcome)
        return;
    const Tick tick = ++m_label.ticks;
    for (const SeatChange& change : frame.changes)
        m_reel.changes.push_back({tick, change});
    for (Seat seat = 0; seat < std::ssize(m_inputs); ++seat) {
        if (const InputBits flipped = std::exchange(m_inputs[seat], frame.inputs[seat]) ^ frame.inputs[seat])
            m_reel.inputs.push_back({tick, seat, flipped});
    }
    m_events.clear();
    m_world->step(frame, m_events);
    for (const Event& event : m_events)
        m_reel.events.push_back({tick, event});
    Standings standings = m_world->standings();
    addMarks(m_label.marks, m_label.first + tick, m_standings, standings);
    m_standings = std::move(standings);

    capture(*m_world, m_layout, m_unstored[m_unstoredCount++]);
    if (m_unstoredCount == kTicksPerState)
        storeState();
    if (tick == kReelTicks) {
        endReel();
        m_label = {m_label.first + tick};
        beginReel();
    }
}

void ReplayWriter::setPlayers(std::vector<Player> players)
{
    if (std::exchange(m_players, players) != players)
        writeBlock(BlockKind::Roster, saveFields(Roster{m_label.first + m_label.ticks, std::move(players)}));
}

Result<> ReplayWriter::finish()
{
    endReel();
    writeBlock(BlockKind::End, {});
    return m_outcome;
}

void ReplayWriter::writeOpening()
{
    const GameInfo& game = m_subject.game->info();
    m_layout = layoutOf(*m_world);
    Heading heading{game.id,
                    game.rulesVersion,
                    m_subject.level.title,
                    m_subject.level.hash,
                    QDateTime::currentSecsSinceEpoch(),
                    m_subject.settings.seats,
                    m_subject.seat,
                    {},
                    m_layout};
    for (std::size_t i = 0; i < game.settings.size(); ++i)
        heading.settings.push_back({game.settings[i].key, m_subject.settings.values[i]});
    m_file.write(QByteArray(kMagic.data(), kMagic.size()).append(kVersion));
    writeBlock(BlockKind::Opening, saveFields(heading), std::exchange(m_subject.pack, {})());
}

void ReplayWriter::beginReel()
{
    m_reel = {};
    m_inputs.assign(m_subject.settings.seats, 0);
    capture(*m_world, m_layout, m_unstored[0]);
    m_encoder.emplace(m_layout, m_unstored[0]);
}

void ReplayWriter::storeState()
{
    if (m_unstoredCount > 0)
        m_encoder->add(std::span(m_unstored).first(std::exchange(m_unstoredCount, 0)));
}

void ReplayWriter::endReel()
{
    if (m_label.ticks == 0 || !m_outcome)
        return;
    storeState();
    m_reel.states = m_encoder->bytes();
    m_reel.hash = m_world->hash();
    writeBlock(BlockKind::Reel, saveFields(m_label), compress(saveFields(m_reel)));
    m_hasReels |= m_outcome.has_value();
}

// Each block goes to the system at once, so that a crash of the program loses only the reel in hand.
void ReplayWriter::writeBlock(BlockKind kind, const Bytes& label, const Bytes& body)
{
    if (!m_outcome)
        return;
    const BlockHead head{kind, static_cast<std::uint32_t>(label.size()),
                         static_cast<std::uint32_t>(body.size()), qChecksum(QByteArrayView(label))};
    const QByteArray block = toByteArray(saveFields(head)) + toByteArray(label) + toByteArray(body);
    if (m_file.pos() + block.size() > kMaxFileBytes)
        m_outcome = failure("it has reached the limit of " + std::to_string(kMaxFileBytes >> 20) + " MiB");
    else if (m_file.write(block) != block.size() || !m_file.flush())
        m_outcome = failure(m_file.errorString().toStdString());
}

} // namespace fracas::replay
