#include "game/engine/replay/playback.h"

#include <QCoreApplication>
#include <cmath>

namespace fracas::replay {
namespace {

// As many past states as a client holds.
constexpr Tick kHistory = 16;

struct Words {
    Q_DECLARE_TR_FUNCTIONS(Replay)
};

// Settings go by their keys, since a game may have gained or lost some.
MatchSettings settingsOf(const Heading& heading, const GameInfo& game)
{
    MatchSettings settings = defaultSettings(game);
    settings.seats = heading.seats;
    for (std::size_t i = 0; const SettingInfo& setting : game.settings) {
        MatchSettings changed = settings;
        if (const auto stored = std::ranges::find(heading.settings, setting.key, &Setting::key);
            stored != heading.settings.end())
            changed.values[i] = stored->value;
        if (settingsFit(game, changed))
            settings = changed;
        ++i;
    }
    return settings;
}

} // namespace

Result<std::unique_ptr<Playback>> Playback::open(const QString& path, GameTable games)
{
    Result<std::unique_ptr<ReplayFile>> opened = ReplayFile::open(path);
    if (!opened)
        return failure(opened.error());
    ReplayFile& file = **opened;
    const Heading& heading = file.contents().heading;
    const Rules* game = findGame(games, heading.game);
    if (!game)
        return file.fail(
            Words::tr("this version of Fracas does not have the game \"%1\"").arg(heading.game.c_str()));
    Result<ContentPack> pack = file.readPack();
    if (!pack)
        return failure(pack.error());
    const Result<std::shared_ptr<const Level>> level = game->load(*pack);
    if (!level)
        return file.fail(Words::tr("its level cannot be used: %1").arg(level.error().text().c_str()));
    if (heading.seats > (*level)->capacity())
        return file.fail(Words::tr("it has more seats than its level holds"));
    std::unique_ptr<Playback> playback(new Playback(std::move(*opened), *game, std::move(*pack), *level));
    return playback->seek(0).map([&] { return std::move(playback); });
}

Playback::Playback(std::unique_ptr<ReplayFile> file, const Rules& game, ContentPack pack,
                   std::shared_ptr<const Level> level)
    : m_file(std::move(file)), m_game(game), m_pack(std::move(pack)), m_level(std::move(level)),
      m_blank(m_level->start(settingsOf(contents().heading, game.info()), 0)),
      m_restorer(contents().heading.layout, *m_blank)
{
}

Result<> Playback::seek(double time)
{
    const std::vector<ReelPlace>& reels = contents().reels;
    time = std::clamp<double>(time, contents().first(), contents().last());
    const auto reel = std::ranges::upper_bound(reels, time, {}, &ReelPlace::first) - 1;
    time = std::min<double>(time, reel->last);
    m_events.clear();
    Result<> reached = enter(reel - reels.begin(), static_cast<Tick>(time) - kHistory);
    if (!reached)
        return reached;
    reached = advance(time - m_time);
    m_events.clear();
    return reached;
}

Result<> Playback::advance(double ticks)
{
    const double wanted = std::min<double>(m_time + ticks, contents().last());
    Result<> read;
    m_events.clear();
    while (read && newest() < wanted)
        read = readOn(wanted);
    m_time = std::clamp<double>(wanted, m_first, newest());
    takeEvents(static_cast<Tick>(std::ceil(m_time)), true);
    m_shown.clear();
    for (const std::unique_ptr<World>& world : m_worlds)
        m_shown.push_back(world.get());
    return read;
}

Timeline Playback::timeline() const
{
    return {m_shown, m_first, newest(), m_time, m_time, m_events};
}

// Reads a reel up to its first state.
Result<> Playback::load(std::size_t reel)
{
    const ReelPlace& place = contents().reels[reel];
    m_decoder.reset();
    Result<Reel> read = m_file->readReel(place);
    if (!read)
        return failure(read.error());
    m_reelIndex = reel;
    m_reel = std::move(*read);
    m_nextEvent = 0;
    if (m_decoder.emplace(contents().heading.layout, m_reel.states).next())
        return {};
    m_decoder.reset();
    return m_file->damagedAt(place.first);
}

// Starts the timeline afresh, at the reel's last stored state that is not after `tick`.
Result<> Playback::enter(std::size_t reel, Tick tick)
{
    if (Result<> loaded = load(reel); !loaded)
        return loaded;
    Tick reached = contents().reels[reel].first;
    for (; reached + kTicksPerState <= tick; reached += kTicksPerState) {
        if (!m_decoder->next()) {
            m_decoder.reset();
            return m_file->damagedAt(reached);
        }
    }
    std::ranges::move(m_worlds, std::back_inserter(m_spare));
    m_worlds.clear();
    m_time = m_first = reached;
    m_misfits += show(m_decoder->state()) ? 0 : 1;
    takeEvents(reached, false);
    return {};
}

// Adds the ticks up to the next stored state. Those that time only hurries past repeat the state before.
Result<> Playback::readOn(double wanted)
{
    if (!m_decoder)
        return m_file->damagedAt(newest());
    const ReelPlace& place = contents().reels[m_reelIndex];
    if (newest() == place.last) {
        takeEvents(place.last, true);
        const Tick next = contents().reels[m_reelIndex + 1].first;
        return next == place.last ? load(m_reelIndex + 1) : enter(m_reelIndex + 1, next);
    }
    if (!m_decoder->next()) {
        m_decoder.reset();
        return m_file->damagedAt(newest());
    }
    const int ticks = std::min(kTicksPerState, place.first + place.ticks - newest());
    const bool passed = newest() + ticks < wanted;
    for (int tick = 1; tick < ticks && newest() < place.last; ++tick) {
        if (passed) {
            const World& before = *m_worlds.back();
            addTick().assign(before);
            continue;
        }
        m_decoder->between(tick, ticks, m_between);
        show(m_between);
    }
    if (newest() < place.last)
        m_misfits += show(m_decoder->state()) ? 0 : 1;
    for (; std::ssize(m_worlds) > kHistory + 2 * kTicksPerState; ++m_first) {
        m_spare.push_back(std::move(m_worlds.front()));
        m_worlds.pop_front();
    }
    return {};
}

// Adds a tick. It repeats the one before if the tables do not make a state that is safe to draw.
bool Playback::show(const Tables& tables)
{
    const World& before = m_worlds.empty() ? *m_blank : *m_worlds.back();
    World& world = addTick();
    world.assign(*m_blank);
    m_restorer.restore(tables, world);
    const bool fits = world.fits() && std::ssize(world.standings().seats) == contents().heading.seats;
    if (!fits)
        world.assign(before);
    return fits;
}

World& Playback::addTick()
{
    if (m_spare.empty())
        m_spare.push_back(m_blank->clone());
    m_worlds.push_back(std::move(m_spare.back()));
    m_spare.pop_back();
    return *m_worlds.back();
}

void Playback::takeEvents(Tick tick, bool wanted)
{
    const Tick inReel = tick - contents().reels[m_reelIndex].first;
    for (; m_nextEvent < m_reel.events.size() && m_reel.events[m_nextEvent].tick <= inReel; ++m_nextEvent) {
        if (const Event& event = m_reel.events[m_nextEvent].event; wanted && m_worlds.back()->fits(event))
            m_events.push_back(event);
    }
}

} // namespace fracas::replay
