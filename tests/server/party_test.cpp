// Parties, the host's powers over all rooms, and what an heir makes of a record, without sockets.
#include "game/engine/core/field_codec.h"
#include "game/engine/net/identity.h"
#include "game/titles/rules_table.h"
#include "server/party_csv.h"
#include "server/venue.h"
#include "tests/server/fake_peer.h"
#include "tests/support/property.h"
#include "tests/support/soak.h"

#include <list>

using namespace fracas;
using test::FakePeer;

namespace {

PartyPlan partyOf(std::vector<std::string> games, const std::function<void(PartySetup&)>& change = {})
{
    PartySetup setup{.games = std::move(games), .breakSeconds = 3, .seed = 1};
    setup.rounds = static_cast<int>(setup.games.size());
    if (change)
        change(setup);
    return {allGames(), setup};
}

struct TestVenue {
    explicit TestVenue(const Programme& programme, const ServerOptions& options = {})
        : venue(options, programme,
                {[](const QString&) {}, [] {}, [this](const PartyInfo&) { ++partiesEnded; }})
    {
    }

    // The token is also the last part of the address, and a companion has its leader's.
    FakePeer& join(std::uint8_t token, const Login& details = {}, std::uint8_t leader = 0)
    {
        Login login = details;
        login.name = login.name.empty() ? "P" + std::to_string(token) : login.name;
        login.token = {token};
        if (leader != 0)
            login.leader = fingerprintOf({leader});
        FakePeer& peer = peers.emplace_back();
        peer.from = 0x0a000000 + (leader != 0 ? leader : token);
        venue.admit(peer, login);
        venue.settle();
        return peer;
    }
    void send(const FakePeer& peer, const ClientMessage& message)
    {
        venue.receive(*peer.room, peer.id, message);
        venue.settle();
    }
    void pass(int seconds)
    {
        for (int second = 0; second < seconds; ++second) {
            for (const auto& room : venue.rooms()) {
                for (int beat = 0; beat < kTicksPerSecond / kTicksPerBeat; ++beat)
                    room->beat();
            }
            venue.settle();
            venue.passSecond();
            venue.settle();
        }
    }
    bool reach(PartyStage stage, int seconds = 30)
    {
        for (venue.settle(); party().stage != stage && seconds > 0; --seconds)
            pass(1);
        return party().stage == stage;
    }
    bool start() { return venue.start(venue.homeRoom()) && reach(PartyStage::Playing); }
    void endRound()
    {
        venue.end(venue.homeRoom());
        venue.settle();
    }
    const PartyInfo& party() const { return *venue.party(); }

    std::list<FakePeer> peers;
    int partiesEnded = 0;
    Venue venue;
};

bool isPlaying(const FakePeer& peer)
{
    const RoomInfo& room = *peer.last<RoomInfo>();
    return room.phase == Phase::Playing && room.member(peer.id)->seat != kNoSeat;
}

} // namespace

class PartyTest : public QObject {
    Q_OBJECT

private slots:
    void everyGameHasAPartySettingThatLastsAFewMinutes()
    {
        for (const Rules* game : allGames()) {
            TestVenue test(partyOf({game->info().id}));
            test.join(1);
            QVERIFY(test.start());
            QVERIFY2(!test.reach(PartyStage::Podium, 45) && test.reach(PartyStage::Podium, 240),
                     game->info().id.c_str());
            QVERIFY(test.party().entrants.front().points() > 0);
        }
    }

    void aClassOfThirtyIsSeatedInEveryRoundAndEveryMatchIsFull()
    {
        TestVenue test(PartyPlan{allGames(), defaultParty(allGames())});
        for (std::uint8_t token = 1; token <= 30; ++token)
            test.join(token);
        QVERIFY(test.start());
        for (const Rules* game : allGames()) {
            QVERIFY(test.reach(PartyStage::Playing));
            QVERIFY(std::ranges::all_of(test.peers, isPlaying));
            const std::vector<RoomStatus> rooms = test.venue.status().rooms;
            QVERIFY(rooms.size() > 1);
            for (const RoomStatus& room : rooms) {
                QCOMPARE(room.game, game->info().id);
                QCOMPARE(std::ssize(room.players), test.peers.front().room->info().settings.seats);
            }
            test.endRound();
        }
        QCOMPARE(test.party().stage, PartyStage::Podium);
        QCOMPARE(test.partiesEnded, 1);
        for (const Entrant& entrant : test.peers.back().last<PartyInfo>()->entrants)
            QCOMPARE(std::ranges::count_if(entrant.rounds, &RoundScore::place), std::ssize(allGames()));
    }

    void dealingSeatsEverybodyOnceAndKeepsMachinesTogether()
    {
        VERIFY_PROPERTY([] {
            const int seats = *rc::gen::inRange(1, 17);
            std::vector<std::vector<MemberId>> groups(*rc::gen::inRange(1, 30));
            MemberId people = 0;
            const int largest = *rc::gen::inRange(1, 5);
            for (std::vector<MemberId>& group : groups)
                std::generate_n(std::back_inserter(group), *rc::gen::inRange(1, largest + 1),
                                [&] { return people++; });
            const auto matches = dealIntoMatches(groups, seats);
            std::map<MemberId, std::size_t> matchOf;
            for (std::size_t index = 0; index < matches.size(); ++index) {
                RC_ASSERT(!matches[index].empty() && std::ssize(matches[index]) <= seats);
                for (const MemberId id : matches[index])
                    RC_ASSERT(matchOf.emplace(id, index).second);
            }
            RC_ASSERT(std::ssize(matchOf) == people);
            for (const std::vector<MemberId>& group : groups)
                RC_ASSERT(std::ssize(group) > seats || matchOf[group.front()] == matchOf[group.back()]);
            RC_ASSERT(largest > 1 || std::ssize(matches) == (people + seats - 1) / seats);
        });
    }

    void companionsShareTheirLeadersRoom()
    {
        TestVenue party(partyOf({"tanks"}, [](PartySetup& setup) { setup.seats = 2; }));
        const FakePeer& leader = party.join(1);
        party.join(2);
        const FakePeer& second = party.join(3, {}, 1);
        const FakePeer& third = party.join(4, {}, 1);
        QVERIFY(party.start());
        QVERIFY(leader.room == second.room && leader.room == third.room && isPlaying(third));

        TestVenue rooms(planMatch(*allGames().front(), {.seats = 2}, 0).value(), {.rooms = 2});
        const FakePeer& early = rooms.join(1);
        rooms.join(2);
        const FakePeer& late = rooms.join(3);
        rooms.send(early, Leave{});
        QCOMPARE(rooms.join(4, {}, 3).room, late.room);
    }

    void pointsFollowThePlaceAndTiesGoToWins()
    {
        const auto entrant = [](MemberId id, std::vector<RoundScore> rounds) {
            return Entrant{.member = {id}, .rounds = std::move(rounds)};
        };
        const PartyInfo party{.entrants = {entrant(1, {{3}, {3}}), entrant(2, {{1}, {0}}),
                                           entrant(3, {{2}, {5}}), entrant(4, {{40}})}};
        std::vector<std::array<int, 3>> board;
        for (const auto& [who, place] : scoreboard(party))
            board.push_back({place, who->member.id, who->points()});
        QCOMPARE(board, (std::vector<std::array<int, 3>>{{1, 2, 10}, {2, 1, 10}, {2, 3, 10}, {4, 4, 1}}));
    }

    void theVoteChoosesAndATieGoesToWhatWasPlayedLeast()
    {
        TestVenue test(partyOf({"tanks", "infantry", "cycles"}, [](PartySetup& setup) {
            setup.vote = true;
            setup.breakSeconds = 20;
        }));
        const FakePeer& first = test.join(1);
        const FakePeer& second = test.join(2);
        QVERIFY(test.venue.start(test.venue.homeRoom()));
        test.send(first, VoteForGame{1});
        test.send(second, VoteForGame{17});
        QCOMPARE(test.party().secondsLeft, 20);
        test.send(second, VoteForGame{1});
        QVERIFY(test.reach(PartyStage::Playing, 7));
        test.endRound();
        test.send(first, VoteForGame{1});
        test.send(second, VoteForGame{2});
        QVERIFY(test.reach(PartyStage::Playing, 7));
        QCOMPARE(test.party().played, (std::vector<std::string>{"infantry", "cycles"}));
    }

    void somebodyWhoDropsOutKeepsTheirPointsAndComesBackToThem()
    {
        TestVenue test(partyOf({"tanks", "tanks", "tanks"}));
        const FakePeer& before = test.join(1, {.name = "Ada"});
        test.join(2);
        QVERIFY(test.start());
        before.room->drop(before.id);
        test.endRound();
        const int points = test.party().entrant(before.id)->points();
        QVERIFY(points > 0 && !test.party().entrant(before.id)->present);
        const FakePeer& namesake = test.join(3, {.name = "ada"});
        QCOMPARE(test.party().entrant(namesake.id)->member.name, "ada 2");
        QVERIFY(test.reach(PartyStage::Playing));
        const FakePeer& after = test.join(1, {.name = "Other"});
        QVERIFY(after.id == before.id && isPlaying(after));
        test.endRound();
        QVERIFY(test.party().entrant(after.id)->points() > points);
    }

    void nobodyWaitsForAMatchOfBotsAndScoringNothingComesLast()
    {
        TestVenue test(partyOf({"tanks"}, [](PartySetup& setup) { setup.seats = 2; }));
        const FakePeer& first = test.join(1);
        const FakePeer& gone = test.join(2);
        test.join(3);
        QVERIFY(test.start() && gone.room != first.room);
        gone.room->drop(gone.id);
        QVERIFY(first.room->end() && test.reach(PartyStage::Podium, 1));
        for (const Entrant& entrant : test.party().entrants)
            QCOMPARE(entrant.rounds.at(0).place, 2);
    }

    void aLatecomerGetsANewMatchEarlyInARoundAndOtherwiseWaitsForTheNext()
    {
        TestVenue test(partyOf({"tanks", "tanks"}, [](PartySetup& setup) { setup.seats = 1; }));
        test.join(1);
        QVERIFY(test.start());
        QVERIFY(isPlaying(test.join(2)));
        test.pass(25);
        const FakePeer& late = test.join(3);
        QVERIFY(!isPlaying(late) && !late.dismissed);
        test.endRound();
        QVERIFY(test.reach(PartyStage::Playing) && isPlaying(late));
    }

    void aSpectatorChoosesAMatchAndIsMovedOnWhenItEnds()
    {
        TestVenue test(partyOf({"tanks"}, [](PartySetup& setup) { setup.seats = 1; }));
        const FakePeer& watcher = test.join(9, {.role = Role::Spectator});
        for (std::uint8_t token = 1; token <= 3; ++token)
            test.join(token);
        QVERIFY(test.start());
        QCOMPARE(watcher.last<RoomInfo>()->rooms, 3);
        test.send(watcher, WatchRoom{2});
        QCOMPARE(watcher.last<RoomInfo>()->number, 2);
        QVERIFY(watcher.room->end());
        test.venue.settle();
        QCOMPARE(watcher.last<RoomInfo>()->phase, Phase::Playing);
        QCOMPARE(test.party().matchesRunning, 2);
        QCOMPARE(test.party().entrants.size(), 3U);
    }

    void pausingStopsEveryMatchAndTheBreak()
    {
        TestVenue test(partyOf({"tanks", "tanks"}, [](PartySetup& setup) { setup.seats = 1; }));
        test.join(1);
        test.join(2);
        QVERIFY(test.start() && test.venue.setPaused(true));
        test.pass(2);
        for (const RoomStatus& room : test.venue.status().rooms)
            QVERIFY(room.paused && room.tick == 0);
        test.endRound();
        QVERIFY(test.venue.setPaused(true) && !test.reach(PartyStage::Playing));
        QVERIFY(test.venue.setPaused(false) && test.reach(PartyStage::Playing));
    }

    void aPartysChatReachesEveryRoomUntilItIsOff()
    {
        TestVenue test(partyOf({"tanks"}, [](PartySetup& setup) { setup.seats = 1; }));
        const FakePeer& speaker = test.join(1);
        const FakePeer& listener = test.join(2);
        QVERIFY(test.start());
        test.send(speaker, Chat{"hi"});
        QCOMPARE(listener.last<ChatLine>()->from.name, "P1");
        QVERIFY(test.venue.setChatOff(true) && listener.last<RoomInfo>()->chatOff);
        test.send(speaker, Chat{"unheard"});
        QCOMPARE(listener.last<ChatLine>()->text, "hi");
        test.venue.say("the host still speaks");
        QCOMPARE(listener.last<ChatLine>()->from.id, 0);
    }

    void aBanCoversTheMachineButNotAClassBehindOneRouter()
    {
        TestVenue test(partyOf({"tanks"}));
        const FakePeer& alone = test.join(1);
        const FakePeer& companion = test.join(2, {}, 1);
        QVERIFY(test.venue.ban(alone.id));
        QVERIFY(alone.dismissed == Cause::Banned && companion.dismissed == Cause::Banned);
        QVERIFY(test.venue.bars(fingerprintOf({1}), 99) && test.venue.bars(fingerprintOf({77}), alone.from));

        std::array<FakePeer, 2> pupils;
        for (std::uint8_t token = 5; FakePeer & pupil : pupils)
            test.venue.admit(pupil, {.token = {token++}});
        QVERIFY(test.venue.ban(pupils[0].id));
        QVERIFY(test.venue.bars(fingerprintOf({5}), 99) &&
                !test.venue.bars(fingerprintOf({77}), pupils[0].from));
        QVERIFY(test.venue.liftBans() && !test.venue.bars(fingerprintOf({1}), alone.from));
    }

    void anUnattendedServerRunsOnePartyAfterAnotherAndForgetsADesertedOne()
    {
        TestVenue test(partyOf({"tanks", "tanks"}), {.minPlayers = 1, .unattended = true});
        const FakePeer& person = test.join(1);
        for (int round = 0; round < 5; ++round) {
            QVERIFY(test.reach(PartyStage::Playing));
            test.endRound();
        }
        QCOMPARE(test.partiesEnded, 2);
        QCOMPARE(test.party().entrants.front().rounds.size(), 1U);
        test.send(person, Leave{});
        QVERIFY(test.reach(PartyStage::Gathering, 140));
        QVERIFY(test.party().entrants.empty() && test.venue.idle() && test.venue.rooms().size() == 1);
    }

    void namesStayTextInTheCsv()
    {
        TestVenue test(partyOf({"tanks"}, [](PartySetup& setup) { setup.seats = 1; }));
        for (std::uint8_t token = 1;
             const char* name : {"=1+1", " \t@SUM(A1)", "<b>x</b>", "a,\"b\"", "\x1b[2J-é"})
            test.join(token++, {.name = name});
        QVERIFY(test.start());
        test.endRound();
        QCOMPARE(partyCsv(test.party()), "\xef\xbb\xbfPlace,Name,Points,Wins,\"Round 1 tanks place\",\"Round "
                                         "1 tanks score\",\"Round 1 tanks points\"\r\n"
                                         "1,\"'=1+1\",10,1,1,0,10\r\n"
                                         "1,\"'@SUM(A1)\",10,1,1,0,10\r\n"
                                         "1,\"<b>x</b>\",10,1,1,0,10\r\n"
                                         "1,\"a,\"\"b\"\"\",10,1,1,0,10\r\n"
                                         "1,\"[2J-é\",10,1,1,0,10\r\n");
    }

    void aRoomResumesFromTheHighestTickThatIsOffered()
    {
        TestVenue former(planMatch(*allGames().front(), {.bots = 4, .seed = 1}, 0).value());
        former.join(1, {.hosts = true});
        const FakePeer& witness = former.join(2);
        former.join(3);
        former.join(4);
        QVERIFY(witness.room->start());
        const HostRecord record = former.venue.record();
        const auto offerAfter = [&](int seconds) {
            former.pass(seconds);
            former.send(witness, WantState{});
            const Snapshot& snapshot = *witness.last<Snapshot>();
            return Offer{0, snapshot.match, snapshot.tick, snapshot.state};
        };
        const Offer older = offerAfter(30);
        const Offer newest = offerAfter(30);

        TestVenue heir(inherit(allGames(), record, nullptr).value());
        const FakePeer& first = heir.join(2);
        heir.send(first, newest);
        heir.send(first, WantState{});
        heir.send(heir.join(3), older);
        QVERIFY(!first.last<Snapshot>());
        heir.send(heir.join(4), Offer{0, newest.match, newest.tick + 1, {1, 2, 3}});
        QCOMPARE(first.last<Snapshot>()->tick, newest.tick);
        QCOMPARE(first.last<Snapshot>()->state, newest.state);
        QCOMPARE(first.last<Snapshot>()->seat, witness.last<Snapshot>()->seat);
        QVERIFY(first.last<RoomInfo>()->members.front().away); // the former host
    }

    void aDamagedRecordIsRefusedOrSafeToRun()
    {
        TestVenue former(partyOf({"tanks", "cycles"}, [](PartySetup& setup) { setup.seats = 2; }));
        for (std::uint8_t token = 1; token <= 3; ++token)
            former.join(token);
        QVERIFY(former.start());
        const Bytes sound = saveFields(former.venue.record());
        Random random(1);
        int accepted = 0;
        for (int trial = 0; trial < test::seedCount(150, 5000); ++trial) {
            Bytes bytes = sound;
            bytes[random.below(std::ssize(bytes))] ^= 1 << random.below(8);
            const auto inheritance = loadFields<HostRecord>(bytes).and_then(
                [](const HostRecord& record) { return inherit(allGames(), record, nullptr); });
            if (!inheritance)
                continue;
            ++accepted;
            TestVenue heir(*inheritance);
            heir.join(1);
            heir.pass(4);
            heir.endRound();
            heir.join(7);
            heir.pass(4);
        }
        QVERIFY(accepted > 0);
    }
};

QTEST_GUILESS_MAIN(PartyTest)
#include "party_test.moc"
