#include "tests/support/virtual_match.h"

#include <stdexcept>
#include <utility>

namespace fracas::test {
namespace {

constexpr std::size_t kUdpHeaderBytes = 28;
constexpr std::size_t kSecretBytes = 8;

// Notes what the host steps.
class RecordedWorld final : public World {
public:
    RecordedWorld(std::unique_ptr<World> world, std::vector<Frame<InputBits>>& frames,
                  std::vector<Events>& events)
        : m_world(std::move(world)), m_frames(frames), m_events(events)
    {
    }

    void step(const Frame<InputBits>& frame, Events& events) override
    {
        m_world->step(frame, events);
        m_frames.push_back(frame);
        m_events.push_back(events);
    }
    std::unique_ptr<World> clone() const override { return m_world->clone(); }
    void assign(const World& other) override { m_world->assign(other); }
    Standings standings() const override { return m_world->standings(); }
    Bytes save() const override { return m_world->save(); }
    Result<> load(ByteView bytes) override { return m_world->load(bytes); }
    std::uint64_t hash() const override { return m_world->hash(); }
    std::vector<FieldValue> describe() const override { return m_world->describe(); }
    void tour(FieldTour& tour) override { m_world->tour(tour); }
    bool fits() const override { return m_world->fits(); }
    bool fits(const Event& event) const override { return m_world->fits(event); }
    std::unique_ptr<Pilot> makePilot() const override { return m_world->makePilot(); }

private:
    std::unique_ptr<World> m_world;
    std::vector<Frame<InputBits>>& m_frames;
    std::vector<Events>& m_events;
};

} // namespace

NetStats VirtualClient::stats() const
{
    NetStats result;
    if (match)
        match->fillStats(result);
    return result;
}

VirtualMatch::VirtualMatch(const Rules& game, std::shared_ptr<const Level> level, MatchSettings settings,
                           Seed seed)
    : m_game(game), m_level(std::move(level)), m_settings(std::move(settings)), m_random(seed),
      m_host(std::make_unique<HostMatch>(
          game, std::make_unique<RecordedWorld>(m_level->start(m_settings, seed), m_frames, m_events), 1))
{
}

VirtualClient& VirtualMatch::join(const VirtualClient::Options& options)
{
    const auto line = [&](bool reliable) { return DelayLine(options.link, reliable, m_random.next()); };
    VirtualClient& client = m_clients.emplace_back(
        VirtualClient{options, ++m_lastId, line(false), line(false), line(true), line(true)});
    client.nextFrame = m_now + m_random.unit() / options.framesPerSecond;
    if (options.seat != kNoSeat)
        m_host->change({options.seat, Occupant::Person});
    return client;
}

void VirtualMatch::leave(const VirtualClient& client)
{
    if (client.options.seat != kNoSeat)
        m_host->change({client.options.seat, Occupant::Empty});
    m_host->detach(client.id);
    m_clients.remove_if([&](const VirtualClient& each) { return &each == &client; });
}

void VirtualMatch::run(double seconds)
{
    const double end = m_now + seconds;
    while (true) {
        const auto next = std::ranges::min_element(m_clients, {}, &VirtualClient::nextFrame);
        const bool isFrame = next != m_clients.end() && next->nextFrame < m_nextBeat;
        m_now = std::min(isFrame ? next->nextFrame : m_nextBeat, end);
        if (m_now == end)
            return;
        isFrame ? frame(*next) : beat();
    }
}

void VirtualMatch::beat()
{
    m_nextBeat += static_cast<double>(kTicksPerBeat) / kTicksPerSecond;
    for (VirtualClient& client : m_clients) {
        while (const std::optional<Bytes> packet = client.up.receive(m_now))
            m_host->receive(client.id, *packet);
        while (client.requests.receive(m_now))
            client.snapshots.send(m_now,
                                  encode(ServerMessage(m_host->attach(client.id, client.options.seat))));
    }
    m_host->beat([this](MemberId id, ByteView packet) {
        VirtualClient& client = *std::ranges::find(m_clients, id, &VirtualClient::id);
        client.bytesDown += kUdpHeaderBytes + packet.size();
        if (packet.size() <= kMaxPacketBytes)
            client.down.send(m_now, {packet.begin(), packet.end()});
    });
}

void VirtualMatch::frame(VirtualClient& client)
{
    // Real frames are not quite even.
    client.nextFrame +=
        (0.95 + 0.1 * m_random.unit()) / client.options.framesPerSecond / client.options.clockRate;
    if (client.frozen)
        return;
    const double localNow = 1000 + m_now * client.options.clockRate;
    while (const std::optional<Bytes> message = client.snapshots.receive(m_now))
        takeSnapshot(client, *message, localNow);
    while (const std::optional<Bytes> packet = client.down.receive(m_now)) {
        if (client.match)
            client.match->receive(*packet);
    }
    if (client.match) {
        const Timeline timeline = client.match->advance(localNow, client.input);
        if (client.onFrame)
            client.onFrame(timeline);
        if (std::optional<Bytes> packet = client.match->takePacket(localNow)) {
            client.bytesUp += kUdpHeaderBytes + kSecretBytes + packet->size();
            client.up.send(m_now, std::move(*packet));
        }
        if (std::optional<std::string> report = client.match->takeDesyncReport())
            client.desyncReports.push_back(std::move(*report));
    }
    if ((!client.match || client.match->needsSnapshot()) && !std::exchange(client.asked, true))
        client.requests.send(m_now, {});
}

void VirtualMatch::takeSnapshot(VirtualClient& client, const Bytes& message, double localNow)
{
    Snapshot snapshot = std::get<Snapshot>(decodeServerMessage(message).value());
    client.asked = false;
    ++client.snapshotCount;
    if (client.match) {
        client.match->resync(snapshot).or_else(
            [](const Error& error) { throw std::runtime_error(error.text()); });
        return;
    }
    if (client.tamper)
        client.tamper(snapshot);
    client.match =
        ClientMatch::join({&m_game, m_level->start(m_settings, 0), client.options.link.roundTripMs / 1000},
                          snapshot, localNow)
            .value();
}

} // namespace fracas::test
