// Replays of every game. With the heading GAME a real one is taken apart, edited, given the parts as its
// reels' states, and put together with the right checksums. With GAME file, the one part is the whole file.
#include "game/engine/net/qt_bytes.h"
#include "game/engine/replay/playback.h"
#include "game/engine/replay/replay_writer.h"
#include "game/engine/replay/verify.h"
#include "game/titles/rules_table.h"
#include "tests/conformance/busy_frames.h"
#include "tests/fuzz/field_editor.h"
#include "tests/fuzz/stage.h"
#include "tests/fuzz/target.h"

#include <QTemporaryFile>

#include <zstd.h>

namespace fracas::fuzz {
namespace {

using namespace replay;

// Spares each case the loading of the level, which is the business of the packs' target.
class LoadedRules final : public Rules {
public:
    explicit LoadedRules(const Stage& stage) : m_stage(stage) {}
    const GameInfo& info() const override { return m_stage.game().info(); }
    const InputLayout& inputLayout() const override { return m_stage.game().inputLayout(); }
    Result<std::shared_ptr<const Level>> load(const ContentPack&) const override
    {
        return m_stage.plan.level->level;
    }

private:
    const Stage& m_stage;
};

struct Pieces {
    Bytes file;
    Heading heading;
    Roster roster;
    std::vector<ReelLabel> labels;
    std::vector<Reel> reels;
};

Bytes compressed(const Bytes& plain)
{
    Bytes packed(ZSTD_compressBound(plain.size()));
    packed.resize(ZSTD_compress(packed.data(), packed.size(), plain.data(), plain.size(), 1));
    return packed;
}

QByteArray block(BlockKind kind, const Bytes& label, const Bytes& body = {})
{
    const BlockHead head{kind, static_cast<std::uint32_t>(label.size()),
                         static_cast<std::uint32_t>(body.size()), qChecksum(QByteArrayView(label))};
    return toByteArray(saveFields(head)) + toByteArray(label) + toByteArray(body);
}

// Two short reels from the middle of a match.
Pieces record(const Stage& stage)
{
    QTemporaryFile file;
    file.open();
    const MatchPlan& plan = stage.plan;
    ReplayWriter writer(
        file, {plan.game, plan.level->name, plan.settings, 0, [&] { return plan.level->compressedPack; }});
    Events events;
    const std::unique_ptr<World> world = stage.play(0, 500, events);
    test::BusyFrames frames(stage.game(), plan.settings.seats, 1);
    for (Tick tick = 0; tick < 20; ++tick) {
        if (tick % 10 == 0)
            writer.restart(*world, 500 + tick);
        writer.setPlayers({{0, "Ada"}, {1, "Bot", 1, 1, true}});
        const Frame<InputBits>& frame = frames.next();
        writer.step(frame);
        world->step(frame, events);
    }
    expect(writer.finish().has_value(), "a replay can be written");
    const std::unique_ptr<ReplayFile> read = ReplayFile::open(file.fileName()).value();
    file.seek(0);
    Pieces pieces{bytesOf(file.readAll().toStdString()), read->contents().heading,
                  read->contents().rosters.at(0)};
    for (const ReelPlace& place : read->contents().reels) {
        pieces.labels.push_back({place.first, place.ticks});
        pieces.reels.push_back(read->readReel(place).value());
    }
    return pieces;
}

QByteArray forge(Case& input, Pieces pieces, const Stage& stage)
{
    for (std::size_t i = 0; i < std::min(input.parts.size(), pieces.reels.size()); ++i)
        pieces.reels[i].states = input.parts[i];
    applyEdits(input, "heading", pieces.heading);
    applyEdits(input, "roster", pieces.roster);
    applyEdits(input, "labels", pieces.labels, AtMost{6});
    applyEdits(input, "reels", pieces.reels, AtMost{6});
    QByteArray file =
        QByteArray(replay::kMagic.data(), replay::kMagic.size()) + static_cast<char>(kVersion) +
        block(BlockKind::Opening, saveFields(pieces.heading), stage.plan.level->compressedPack) +
        block(BlockKind::Roster, saveFields(pieces.roster));
    for (std::size_t i = 0; i < std::min(pieces.labels.size(), pieces.reels.size()); ++i)
        file += block(BlockKind::Reel, saveFields(pieces.labels[i]), compressed(saveFields(pieces.reels[i])));
    return file + block(BlockKind::End, {});
}

class ReplaysTarget final : public Target {
public:
    std::vector<Case> seeds() override
    {
        std::vector<Case> seeds;
        for (const Rules* game : allGames()) {
            const Pieces& pieces = piecesOf(game->info().id);
            seeds.push_back({game->info().id, {}, {pieces.reels[0].states, pieces.reels[1].states}});
        }
        seeds.push_back({"cycles file", {}, {piecesOf("cycles").file}});
        return seeds;
    }

    bool run(Case& input) override
    {
        Stage& stage = m_stages.of(input.word(0));
        QTemporaryFile file;
        file.open();
        file.write(input.word(1) == "file" ? toByteArray(input.part(0))
                                           : forge(input, piecesOf(input.word(0)), stage));
        file.flush();
        const LoadedRules rules(stage);
        const Rules* const games[]{&rules};
        const Result<std::unique_ptr<Playback>> opened = Playback::open(file.fileName(), games);
        if (!opened)
            return false;
        Playback& playback = **opened;
        playback.contents().playersAt(playback.contents().last());
        const std::unique_ptr<GameView> view = stage.newView();
        for (int frame = 0; frame < 5 && playback.advance(frame + 1.5); ++frame)
            present(*view, playback.timeline(), playback.contents().heading.seat);
        playback.seek(playback.contents().last() - 1);
        playback.timeline().worlds.back()->standings();
        return verify(playback).has_value();
    }

private:
    const Pieces& piecesOf(const std::string& game)
    {
        if (!m_pieces.contains(game))
            m_pieces[game] = record(m_stages.of(game));
        return m_pieces[game];
    }

    Stages m_stages;
    std::map<std::string, Pieces> m_pieces;
};

} // namespace

std::unique_ptr<Target> replaysTarget()
{
    return std::make_unique<ReplaysTarget>();
}

} // namespace fracas::fuzz
