#include "game/engine/net/session.h"

#include "game/engine/net/identity.h"
#include "game/engine/net/level_fetcher.h"
#include "game/engine/net/lookout.h"
#include "game/engine/net/qt_bytes.h"
#include "game/engine/net/server_link.h"
#include "game/engine/net/text.h"
#include "game/engine/netcode/client_match.h"

namespace fracas {
namespace {

constexpr int kKeepUpMs = 50;
// A client that cannot stay in step for a whole match has other rules than the host, and resyncs will not
// help.
constexpr int kMaxDesyncs = 5;

QString whoIsNewer(int theirs, int ours)
{
    return theirs > ours ? Session::tr("theirs is newer") : Session::tr("yours is newer");
}

} // namespace

Session::Session(GameTable games, SessionOptions options, QObject* parent)
    : QObject(parent), m_games(games), m_options(std::move(options)), m_lookout(new Lookout(this))
{
    if (!m_options.levels)
        m_options.levels = std::make_shared<LevelShelf>();
    m_fetcher = std::make_unique<LevelFetcher>(*m_options.levels);
    m_clock.start();
    connect(&m_keepUp, &QTimer::timeout, this, &Session::keepUp);
    watchOverHost();
    connectTo(m_options.address, m_options.hosts);
}

Session::~Session()
{
    m_link->send(Leave{});
    m_link->close();
}

const ContentPack* Session::pack() const
{
    return m_fetcher->pack();
}

const Level* Session::level() const
{
    return m_fetcher->level();
}

SessionOptions Session::companionOptions() const
{
    return {.address = m_options.address,
            .password = m_options.password,
            .leader = fingerprintOf(m_token),
            .key = m_options.key,
            .levels = m_options.levels};
}

void Session::say(const QString& text)
{
    m_link->send(Chat{cleanText(text, kMaxChatLength).toStdString()});
}

void Session::chooseLook(int badge, int model)
{
    m_link->send(ChooseLook{badge, model});
}

void Session::takeSeat(Seat seat)
{
    m_link->send(TakeSeat{seat});
}

void Session::voteToEnd(bool yes)
{
    m_link->send(VoteToEnd{yes});
}

void Session::voteForGame(int game)
{
    m_link->send(VoteForGame{game});
}

void Session::watchRoom(int number)
{
    m_link->send(WatchRoom{number});
}

Seat Session::seat() const
{
    const Member* member = m_room.member(m_self);
    return m_match ? m_match->seat() : member ? member->seat : kNoSeat;
}

void Session::setWitness(MatchWitness* witness)
{
    if (m_match)
        m_match->setWitness(witness);
}

Timeline Session::advance()
{
    Timeline timeline = catchUp();
    m_drawnAt = m_advancedAt;
    m_shown.swap(m_unshown);
    m_unshown.clear();
    timeline.events = m_shown;
    return timeline;
}

Timeline Session::catchUp()
{
    m_link->readPackets();
    m_advancedAt = matchSeconds();
    const Timeline timeline = m_match->advance(m_advancedAt, m_inputSource);
    if (const std::optional<Bytes> packet = m_room.paused ? std::nullopt : m_match->takePacket(m_advancedAt))
        m_link->sendPacket(*packet);
    m_unshown.insert(m_unshown.end(), timeline.events.begin(), timeline.events.end());
    return timeline;
}

NetStats Session::stats() const
{
    NetStats stats = m_stats;
    m_link->fillStats(stats);
    if (m_match)
        m_match->fillStats(stats);
    return stats;
}

void Session::receive(ServerMessage& message)
{
    std::visit([this](auto& kind) { handle(kind); }, message);
}

void Session::handle(const Greeting& greeting)
{
    if (greeting.magic != kMagic || greeting.protocol != kProtocolVersion)
        end(Cause::Version, whoIsNewer(greeting.protocol, kProtocolVersion));
}

void Session::handle(const Challenge& challenge)
{
    m_sinceAsked.start();
    // The token differs for each server, so that no host learns what would claim this player's seat
    // elsewhere.
    m_token = sign(toByteArray(m_options.secret), challenge.server);
    m_link->send(Login{.role = m_game && seat() == kNoSeat ? Role::Spectator : m_options.role,
                       .name = cleanText(m_options.name, kMaxNameLength).toStdString(),
                       .badge = m_options.badge,
                       .model = m_options.model,
                       .token = m_token,
                       .proof = passwordProof(m_options.password, challenge),
                       .pass = m_options.key ? sign(toByteArray(*m_options.key), challenge.nonce) : Digest{},
                       .leader = m_options.leader,
                       .rollPort = challenge.handsOver && m_options.role != Role::Visitor
                                       ? m_lookout->openRollCall()
                                       : quint16{0},
                       .canHost = m_options.canHost,
                       .hosts = m_options.hosts});
}

void Session::handle(const Welcome& welcome)
{
    noteAnswer();
    m_self = welcome.id;
    m_link->openUdp(welcome.secret);
    // What follows matters only when this is not the first server.
    dropMatch();
    if (welcome.wantsOffer)
        m_link->send(m_lastState);
    if (m_game && !level())
        m_link->send(m_fetcher->wanted());
    setSeeking(false);
}

void Session::handle(const Refusal& refusal)
{
    if (refusal.cause != Cause::HandedOver || !m_lookout->hasHeirs() || m_options.hosts)
        return end(refusal.cause == Cause::HandedOver ? Cause::Stopped : refusal.cause);
    m_link->close();
    m_lossDetail = tr("It has quit, and nobody could take over");
    m_lookout->hostHasQuit();
}

void Session::handle(RoomInfo& room)
{
    clean(room);
    const Rules* game = findGame(m_games, room.game);
    if (!game)
        return end(Cause::Version,
                   tr("yours does not have the game \"%1\"").arg(QString::fromStdString(room.game)));
    if (room.rulesVersion != game->info().rulesVersion)
        return end(Cause::Version, whoIsNewer(room.rulesVersion, game->info().rulesVersion));
    if (!roomFits(room, game->info()) || !room.member(m_self))
        return end(Cause::BadData, tr("its settings or roster do not fit the game"));

    const bool newLevel = m_fetcher->differs(*game, room.level);
    if (room.phase != Phase::Playing || room.match != m_room.match || room.number != m_room.number ||
        newLevel || room.settings != m_room.settings)
        dropMatch();
    const double now = matchSeconds();
    m_game = game;
    m_room = std::move(room);
    m_pausedAt = now;
    m_pausedSeconds += matchSeconds() - now;
    m_link->expectPackets(m_match && !m_room.paused);
    if (const Result<> begun = newLevel ? m_fetcher->begin(*game, m_room.level) : Result<>(); !begun)
        return end(Cause::BadData, QString::fromStdString(begun.error().text()));
    emit roomChanged();
    followLevel(newLevel);
}

void Session::handle(ChatLine& line)
{
    clean(line.from);
    emit chatReceived(line.from.id != 0 ? line.from : Member{0, m_room.serverName},
                      cleanText(QString::fromStdString(line.text), kMaxChatLength));
}

void Session::handle(const PackPart& part)
{
    const Result<bool> used = m_game ? m_fetcher->add(part) : false;
    if (!used)
        return end(Cause::BadData, QString::fromStdString(used.error().text()));
    if (*used) {
        emit levelProgress(part.offset + std::ssize(part.data), part.total);
        followLevel(true);
    }
}

void Session::handle(const Snapshot& snapshot)
{
    if (!level() || m_room.phase != Phase::Playing || snapshot.match != m_room.match)
        return;
    noteAnswer();
    m_awaitedMatch = 0;
    if (m_match) {
        if (const Result<> mended = m_match->resync(snapshot); !mended)
            end(Cause::BadData, QString::fromStdString(mended.error().text()));
        return;
    }
    if (m_room.settings.seats > level()->capacity())
        return end(Cause::BadData, tr("it has more seats than the level holds"));
    auto match = ClientMatch::join(
        {m_game, level()->start(m_room.settings, 0), m_roundTripSeconds, m_options.simulate}, snapshot,
        matchSeconds());
    if (!match)
        return end(Cause::BadData, QString::fromStdString(match.error().text()));
    m_match = std::move(*match);
    m_link->expectPackets(!m_room.paused);
    m_keepUp.start(kKeepUpMs);
    emit matchStarted();
}

void Session::handle(const Ping& ping)
{
    m_stats.pingMs = ping.lastMs;
    m_link->send(ping);
}

void Session::handle(const Tunnelled& tunnelled)
{
    if (m_match)
        m_match->receive(tunnelled.packet);
}

void Session::handle(ServerStatus& status)
{
    if (m_options.role != Role::Visitor)
        return;
    clean(status);
    m_ended = true;
    m_link->close();
    emit statusReceived(status);
}

void Session::handle(PartyInfo& party)
{
    clean(party);
    m_party = std::move(party);
    if (m_game)
        emit partyChanged();
}

void Session::handle(HostRecord& record)
{
    m_fruitlessMoves = 0;
    m_options.key = record.charter.key;
    m_lookout->follow(std::move(record), m_self, m_link->serverAddress(), m_options.address.port);
}

void Session::handle(const Moved& moved)
{
    connectTo({seenFromHere(moved.address, m_link->serverAddress()).toString(), moved.port}, false);
}

void Session::followLevel(bool changed)
{
    if (changed && level())
        emit levelReady();
    else if (changed)
        m_link->send(m_fetcher->wanted());
    if (level() && m_room.phase == Phase::Playing && !m_match)
        askForState();
}

void Session::askForState()
{
    if (std::exchange(m_awaitedMatch, m_room.match) == m_room.match)
        return;
    m_sinceAsked.start();
    m_link->send(WantState{});
}

void Session::noteAnswer()
{
    if (m_sinceAsked.isValid())
        m_roundTripSeconds = std::min(m_roundTripSeconds, static_cast<double>(m_sinceAsked.elapsed()) / 1000);
}

void Session::dropMatch()
{
    if (m_match) {
        m_match->fillStats(m_stats);
        m_lastState = m_match->offer().value_or(Offer{});
        m_lastState.room = m_room.number;
    }
    m_match.reset();
    m_awaitedMatch = 0;
    m_unshown.clear();
    m_keepUp.stop();
}

void Session::keepUp()
{
    if (matchSeconds() - m_advancedAt > kKeepUpMs / 1000.0 * 0.9)
        catchUp();
    // A slow frame must not lose its events, but a window that was hidden should not sound them all at once.
    if (m_advancedAt - m_drawnAt > 1)
        m_unshown.clear();
    if (const std::optional<std::string> report = m_match->takeDesyncReport())
        qWarning("The state differed from the host's %s, and was fetched again.", report->c_str());
    if (stats().desyncs > kMaxDesyncs)
        end(Cause::Version, tr("the two keep disagreeing about the match"));
    else if (m_match->needsSnapshot())
        askForState();
}

// Stands still while the match is paused, as the server's ticks do.
double Session::matchSeconds() const
{
    return m_room.paused ? m_pausedAt : static_cast<double>(m_clock.nsecsElapsed()) / 1e9 - m_pausedSeconds;
}

} // namespace fracas
