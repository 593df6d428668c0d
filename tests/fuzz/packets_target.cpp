// Messages and packets, both ways. A heading is one of these, and then a game or `party`:
//
//     host       the parts are the deeds of crowd.h
//     session    the parts are a server's messages, which reach a real Session over TCP
//     frames     the parts are a byte of time and a server's packet, for a match in virtual time
#include "game/engine/net/framing.h"
#include "game/engine/net/level_fetcher.h"
#include "game/engine/net/session.h"
#include "game/engine/netcode/client_match.h"
#include "game/engine/netcode/host_match.h"
#include "game/titles/rules_table.h"
#include "tests/fuzz/crowd.h"
#include "tests/fuzz/decoy.h"
#include "tests/fuzz/field_editor.h"
#include "tests/fuzz/stage.h"
#include "tests/fuzz/target.h"

#include <QCoreApplication>

namespace fracas::fuzz {
namespace {

// So that frames with a hash are among the first few.
constexpr Tick kJoinTick = 50;

HostMatch hostMatch(const MatchPlan& plan)
{
    return {*plan.game, plan.level->level->start(plan.settings, 1), 1, kJoinTick};
}

std::vector<Bytes> framesOf(const MatchPlan& plan)
{
    HostMatch host = hostMatch(plan);
    host.attach(1, 0);
    host.change({0, Occupant::Person});
    host.change({1, Occupant::HardBot});
    const PacketFormat format(plan.game->inputLayout(), plan.settings.seats, 1);
    std::vector<Bytes> parts;
    for (int beat = 0; beat < 10; ++beat) {
        host.receive(1, format.write(ClientPacket{beat, 0, {}, beat, {{host.tick(), InputBits(beat % 2)}}}));
        host.beat([&](MemberId, ByteView packet) { parts.push_back(partOf(Deed::Message, 2, packet)); });
    }
    return parts;
}

bool followFrames(Case& input, const MatchPlan& plan)
{
    Snapshot snapshot = hostMatch(plan).attach(1, 0);
    applyEdits(input, "snapshot", snapshot);
    const auto joined =
        ClientMatch::join({plan.game, plan.level->level->start(plan.settings, 1)}, snapshot, 0);
    if (!joined)
        return false;
    ClientMatch& match = **joined;
    double now = 0;
    for (InputBits keys = 0; const ByteView part : input.parts) {
        if (part.empty())
            continue;
        match.receive(part.subspan(1));
        now += (part[0] % 16) / 60.0;
        const Timeline timeline = match.advance(now, [&](const World&, Tick) { return keys ^= 1; });
        expect(!timeline.worlds.empty() && timeline.othersTime <= timeline.ownTime,
               "a timeline can be drawn");
        match.takePacket(now);
        if (match.needsSnapshot() || part[0] == 255) {
            applyEdits(input, "snapshot", snapshot);
            match.resync(snapshot);
        }
    }
    return match.offer().has_value();
}

class PacketsTarget final : public Target {
public:
    std::vector<Case> seeds() override
    {
        std::vector<Case> seeds;
        for (const std::string what : {"tanks", "infantry", "cycles", "gallery", "dogfight", "party"}) {
            const MatchPlan& plan = planOf(what);
            seeds.push_back({"host " + what, {}, evening(plan)});
            if (what != "party")
                seeds.push_back({"frames " + what, {}, framesOf(plan)});
            Crowd crowd(programmeOf(what));
            Case unedited;
            crowd.play(unedited, evening(plan));
            Case session{"session " + what,
                         {},
                         {encode(ServerMessage(Greeting{})), encode(ServerMessage(Challenge{}))}};
            session.parts.insert(session.parts.end(), crowd.heardBy(0).begin(), crowd.heardBy(0).end());
            for (const ServerMessage& message :
                 std::initializer_list<ServerMessage>{crowd.venue().record(), Ping{}, crowd.venue().status(),
                                                      Refusal{Cause::HandedOver}, Moved{}})
                session.parts.push_back(encode(message));
            seeds.push_back(std::move(session));
        }
        return seeds;
    }

    bool run(Case& input) override
    {
        if (input.word(0) == "host")
            return Crowd(programmeOf(input.word(1))).play(input, input.parts);
        const MatchPlan& plan = planOf(input.word(1));
        return input.word(0) == "frames" ? followFrames(input, plan) : visit(input);
    }

private:
    // Its level stays on the shelf, where sessions find it.
    const MatchPlan& planOf(const std::string& what)
    {
        const MatchPlan& plan = m_stages.of(what == "party" ? "cycles" : what).plan;
        if (const auto [fetcher, isNew] = m_fetchers.try_emplace(what, *m_shelf); isNew)
            fetcher->second.begin(*plan.game, plan.level->name);
        return plan;
    }

    Programme programmeOf(const std::string& what)
    {
        if (what == "party")
            return PartyPlan{allGames(),
                             {.games = {"cycles", "gallery"}, .rounds = 2, .breakSeconds = 1, .seed = 1}};
        return planOf(what);
    }

    Bytes edited(Case& input, const Bytes& part) const
    {
        Result<ServerMessage> message = decodeServerMessage(part);
        if (!message)
            return part;
        std::visit(
            [&](auto& kind) {
                applyEdits(input, "message", kind);
                m_decoy.redirect(kind);
            },
            *message);
        return encode(*message);
    }

    bool visit(Case& input)
    {
        m_decoy.dropCallers();
        Session session(allGames(), {.address = {m_decoy.address.toString(), m_decoy.tcp.serverPort()},
                                     .levels = m_shelf});
        session.setInputSource([keys = InputBits{0}](const World&, Tick) mutable { return keys ^= 1; });
        expect(m_decoy.tcp.waitForNewConnection(10'000), "a session connects");
        const std::unique_ptr<QTcpSocket> socket(m_decoy.tcp.nextPendingConnection());
        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        bool played = false;
        for (const Bytes& part : input.parts) {
            writeMessage(*socket, edited(input, part));
            socket->flush();
            QCoreApplication::processEvents();
            if (session.inMatch())
                played = !session.advance().worlds.back()->standings().seats.empty();
            if (session.party())
                scoreboard(*session.party());
        }
        return played;
    }

    Stages m_stages;
    std::shared_ptr<LevelShelf> m_shelf = std::make_shared<LevelShelf>();
    std::map<std::string, LevelFetcher> m_fetchers;
    Decoy m_decoy;
};

} // namespace

std::unique_ptr<Target> packetsTarget()
{
    return std::make_unique<PacketsTarget>();
}

} // namespace fracas::fuzz
