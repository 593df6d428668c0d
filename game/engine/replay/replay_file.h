// Reads a replay file: its labels at once, and its pack and reels when they are wanted.
#pragma once

#include "game/engine/replay/replay_format.h"

#include <QFile>

namespace fracas::replay {

constexpr const char* kEnding = "replay";

struct Extent {
    qint64 offset = 0;
    qint64 size = 0;
};

struct ReelPlace {
    Tick first = 0;
    Tick ticks = 0;
    Tick last = 0; // that is played; before its own end if a resync went back
    Extent body;
};

// All text is clean, all seats exist, and there is at least one reel.
struct Contents {
    Heading heading;
    Extent pack;
    std::vector<Roster> rosters;
    std::vector<ReelPlace> reels; // in the order of their ticks, with gaps where a resync skipped ahead
    std::vector<Mark> marks;
    bool whole = false; // and not cut short

    Tick first() const { return reels.front().first; }
    Tick last() const { return reels.back().last; }
    // By seat: whoever sat there last, or else whoever will be next.
    std::vector<Player> playersAt(Tick tick) const;
};

class ReplayFile {
public:
    // A file that is cut short or damaged after its first reel opens, as far as its labels can be read.
    static Result<std::unique_ptr<ReplayFile>> open(const QString& path);

    const Contents& contents() const { return m_contents; }
    Result<ContentPack> readPack();
    Result<Reel> readReel(const ReelPlace& place);

    tl::unexpected<Error> fail(const QString& cause) const;
    tl::unexpected<Error> damagedAt(Tick tick) const;

private:
    explicit ReplayFile(const QString& path) : m_file(path) {}

    Result<> readLabels();
    bool readBlock();
    bool addOpening(ByteView label, Extent body);
    bool addRoster(ByteView label);
    bool addReel(ByteView label, Extent body);
    QByteArray read(Extent extent);

    QFile m_file;
    Contents m_contents;
};

// By its ending, or else its first bytes.
bool isReplay(const QString& path);
// Such as "3:07" or "1:02:45".
QString clockText(double ticks);

} // namespace fracas::replay
