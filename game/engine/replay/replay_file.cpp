#include "game/engine/replay/replay_file.h"

#include "game/engine/content/files.h"
#include "game/engine/content/pack_store.h"
#include "game/engine/net/text.h"

#include <QCoreApplication>
#include <zstd.h>

namespace fracas::replay {
namespace {

// Two days of reels, with as many changes of the roster.
constexpr int kMaxBlocks = 100'000;

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Replay)
};

bool readMagic(QFile& file)
{
    return file.read(kMagic.size()) == QByteArrayView(kMagic.data(), kMagic.size());
}

} // namespace

std::vector<Player> Contents::playersAt(Tick tick) const
{
    std::vector<Player> players(heading.seats);
    for (const Roster& roster : rosters) {
        for (const Player& player : roster.players) {
            if (roster.tick <= tick || players[player.seat].name.empty())
                players[player.seat] = player;
        }
    }
    return players;
}

Result<std::unique_ptr<ReplayFile>> ReplayFile::open(const QString& path)
{
    std::unique_ptr<ReplayFile> replay(new ReplayFile(path));
    if (const Result<> read = openForReading(replay->m_file).and_then([&] { return replay->readLabels(); });
        !read)
        return failure(read.error());
    return replay;
}

Result<> ReplayFile::readLabels()
{
    if (!readMagic(m_file))
        return fail(Words::tr("this is not a replay of Fracas"));
    if (char version = 0; m_file.getChar(&version) && version != kVersion)
        return fail(Words::tr("the replay is of format %1, and this version of Fracas reads format %2")
                        .arg(static_cast<std::uint8_t>(version))
                        .arg(kVersion));
    int blocks = 0;
    while (!m_contents.whole && ++blocks <= kMaxBlocks && readBlock()) {
    }
    if (m_contents.reels.empty())
        return fail(m_contents.whole
                        ? Words::tr("the replay holds nothing of a match")
                        : Words::tr("the replay is cut short or damaged before the match begins"));
    return {};
}

bool ReplayFile::readBlock()
{
    const Result<BlockHead> head = loadFields<BlockHead>(asBytes(m_file.read(BlockHead::kBytes)));
    if (!head || head->labelBytes > kMaxLabelBytes)
        return false;
    const QByteArray label = m_file.read(head->labelBytes);
    const Extent body{m_file.pos(), head->bodyBytes};
    const bool opened = m_contents.heading.seats > 0;
    if (label.size() != head->labelBytes || qChecksum(label) != head->labelCheck ||
        body.offset + body.size > m_file.size() || opened == (head->kind == BlockKind::Opening))
        return false;
    m_file.seek(body.offset + body.size);
    switch (head->kind) {
    case BlockKind::Opening:
        return addOpening(asBytes(label), body);
    case BlockKind::Roster:
        return addRoster(asBytes(label));
    case BlockKind::Reel:
        return addReel(asBytes(label), body);
    case BlockKind::End:
        m_contents.whole = true;
        return true;
    }
    return false;
}

bool ReplayFile::addOpening(ByteView label, Extent body)
{
    Result<Heading> heading = loadFields<Heading>(label);
    if (!heading || heading->seats > kMaxSeats || heading->seat >= heading->seats ||
        !isSound(heading->layout))
        return false;
    heading->game = cleanText(heading->game, kMaxNameLength);
    heading->level = cleanText(heading->level, kMaxTitleLength);
    m_contents.heading = std::move(*heading);
    m_contents.pack = body;
    return true;
}

bool ReplayFile::addRoster(ByteView label)
{
    Result<Roster> roster = loadFields<Roster>(label);
    const auto seated = [this](const Player& player) { return player.seat < m_contents.heading.seats; };
    if (!roster || std::ssize(roster->players) > m_contents.heading.seats ||
        !std::ranges::all_of(roster->players, seated))
        return false;
    for (Player& player : roster->players)
        player.name = cleanText(player.name, kMaxNameLength);
    m_contents.rosters.push_back(std::move(*roster));
    return true;
}

bool ReplayFile::addReel(ByteView label, Extent body)
{
    const Result<ReelLabel> reel = loadFields<ReelLabel>(label);
    const auto fits = [&](const Mark& mark) {
        return mark.tick > reel->first && mark.tick <= reel->first + reel->ticks && mark.chief() != kNoSeat &&
               std::max(mark.scorer, mark.victim) < m_contents.heading.seats;
    };
    if (!reel || !std::ranges::all_of(reel->marks, fits) ||
        !std::ranges::is_sorted(reel->marks, {}, &Mark::tick))
        return false;
    // After a resync that went back, the second telling of those ticks is the true one.
    std::vector<ReelPlace>& reels = m_contents.reels;
    std::vector<Mark>& marks = m_contents.marks;
    while (!reels.empty() && reels.back().first >= reel->first)
        reels.pop_back();
    while (!marks.empty() && marks.back().tick > reel->first)
        marks.pop_back();
    if (!reels.empty())
        reels.back().last = std::min(reels.back().last, reel->first);
    reels.push_back({reel->first, reel->ticks, reel->first + reel->ticks, body});
    marks.insert(marks.end(), reel->marks.begin(), reel->marks.end());
    return true;
}

QByteArray ReplayFile::read(Extent extent)
{
    return m_file.seek(extent.offset) ? m_file.read(extent.size) : QByteArray();
}

Result<ContentPack> ReplayFile::readPack()
{
    Result<ContentPack> pack = expandPack(asBytes(read(m_contents.pack)), m_contents.heading.packHash);
    if (!pack)
        return fail(QString::fromStdString(pack.error().message));
    return pack;
}

Result<Reel> ReplayFile::readReel(const ReelPlace& place)
{
    const QByteArray packed = read(place.body);
    const unsigned long long size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (size == ZSTD_CONTENTSIZE_ERROR || size == ZSTD_CONTENTSIZE_UNKNOWN)
        return damagedAt(place.first);
    if (size > kMaxReelBytes)
        return fail(Words::tr("the replay expands past the limit of %1 MiB at %2")
                        .arg(kMaxReelBytes >> 20)
                        .arg(clockText(place.first - m_contents.first())));
    Bytes plain(size);
    if (ZSTD_decompress(plain.data(), plain.size(), packed.data(), packed.size()) != size)
        return damagedAt(place.first);
    Result<Reel> reel = loadFields<Reel>(plain);
    if (!reel)
        return damagedAt(place.first);
    return reel;
}

tl::unexpected<Error> ReplayFile::fail(const QString& cause) const
{
    return failureAt(m_file.fileName(), 0, cause);
}

tl::unexpected<Error> ReplayFile::damagedAt(Tick tick) const
{
    return fail(Words::tr("the replay is damaged at %1").arg(clockText(tick - m_contents.first())));
}

bool isReplay(const QString& path)
{
    QFile file(path);
    return endingOf(path) == kEnding || (openForReading(file) && readMagic(file));
}

QString clockText(double ticks)
{
    const auto seconds = static_cast<int>(ticks / kTicksPerSecond);
    const auto padded = [](int value) { return QString::number(value).rightJustified(2, '0'); };
    return (seconds < 3600 ? QString::number(seconds / 60)
                           : QString::number(seconds / 3600) + ':' + padded(seconds / 60 % 60)) +
           ':' + padded(seconds % 60);
}

} // namespace fracas::replay
