// A room's roster and phases, without sockets.
#include "game/engine/net/identity.h"
#include "game/titles/rules_table.h"
#include "server/room.h"
#include "tests/server/fake_peer.h"
#include "tests/support/property.h"

#include <list>
#include <set>

using namespace fracas;
using test::FakePeer;

namespace {

struct TestRoom {
    explicit TestRoom(const ServerOptions& options = {}, const MatchOptions& match = {})
        : room(options, planMatch(*allGames().front(), match, 0).value(), {[](const QString&) {}, [] {}})
    {
    }

    FakePeer& join(const std::string& name, std::uint8_t token, Role role = Role::Player)
    {
        FakePeer& peer = peers.emplace_back();
        peer.id = room.admit(peer, {role, name, 0, 0, {token}});
        return peer;
    }
    void play(double seconds)
    {
        for (int beat = 0; beat < seconds * kTicksPerSecond / kTicksPerBeat; ++beat)
            room.beat();
    }
    const Member& member(const FakePeer& peer) const { return *room.info().member(peer.id); }
    Standing standing(const FakePeer& peer) const
    {
        const RoomStatus status = room.status();
        return std::ranges::find(status.players, peer.id, [](const auto& each) { return each.member.id; })
            ->standing;
    }
    int bots() const
    {
        return static_cast<int>(std::ranges::count_if(room.info().members, isBot, &Member::kind));
    }
    Phase phase() const { return room.info().phase; }

    std::list<FakePeer> peers;
    Room room;
};

} // namespace

class RoomTest : public QObject {
    Q_OBJECT

private slots:
    void seatsBadgesAndNamesStayUnique()
    {
        VERIFY_PROPERTY([] {
            Roster roster(4, {Occupant::EasyBot, Occupant::HardBot});
            for (int step = 0; step < 60; ++step) {
                const int number = *rc::gen::inRange(0, 9);
                const MemberId id = roster.members().empty() ? 0 : (*rc::gen::elementOf(roster.members())).id;
                const bool isPerson = id != 0 && !isBot(roster.find(id)->kind);
                const int action = *rc::gen::inRange(0, 6);
                if (action == 0 && roster.hasRoomFor(number > 1))
                    roster.addPerson(number % 2 == 0 ? "Rivet" : "rivet", number, 0, number > 1);
                else if (action == 1 && id != 0)
                    roster.remove(id);
                else if (action == 2)
                    roster.addBot(Occupant::NormalBot);
                else if (action == 3)
                    roster.resize(number + 1);
                else if (action == 4 && isPerson)
                    roster.takeSeat(id, number - 1);
                else if (isPerson)
                    roster.chooseLook(id, number, 0);

                std::set<int> seats, badges;
                std::set<QString> names;
                for (const Member& member : roster.members()) {
                    RC_ASSERT(names.insert(QString::fromStdString(member.name).toLower()).second);
                    RC_ASSERT(member.seat < roster.seats());
                    RC_ASSERT(member.seat == kNoSeat ||
                              (seats.insert(member.seat).second && badges.insert(member.badge).second));
                }
            }
        });
    }

    void namesAreCleanedAndRepeatsGetASuffix()
    {
        TestRoom test;
        const std::string longest(kMaxNameLength, 'x');
        QCOMPARE(test.member(test.join("  a\x1b[31m\r\n\u202eb ", 1)).name, "a[31m b");
        QCOMPARE(test.member(test.join("\t", 2)).name, "Player");
        QCOMPARE(test.member(test.join(longest, 3)).name, longest);
        QCOMPARE(test.member(test.join(longest, 4)).name, longest.substr(2) + " 2");
    }

    void aBotMakesWayForAPersonAndComesBack()
    {
        TestRoom test({}, {.bots = 4});
        const FakePeer& person = test.join("a", 1);
        QCOMPARE(test.bots(), 3);
        test.room.receive(person.id, Leave{});
        QCOMPARE(test.bots(), 4);
        QVERIFY(test.room.kick(test.room.info().members.front().id));
        QCOMPARE(test.bots(), 3);
    }

    void seatsGrowToFitAnotherBot()
    {
        TestRoom test({}, {.bots = 4});
        QVERIFY(test.room.addBot(Occupant::HardBot));
        QCOMPARE(test.room.info().settings.seats, 5);
        QCOMPARE(test.room.info().members.back().kind, Occupant::HardBot);
    }

    void nothingStartsBeforeTheHostSaysSo()
    {
        TestRoom test;
        QVERIFY(!test.room.start());
        test.join("a", 1);
        test.join("b", 2);
        test.room.passSecond();
        QCOMPARE(test.phase(), Phase::Lobby);
        QVERIFY(test.room.start());
        QCOMPARE(std::get<RoomInfo>(test.peers.back().messages.back()).phase, Phase::Playing);
        QVERIFY(!test.room.setSettings(test.room.info().settings));
    }

    void aMatchGoesToResultsAndOnToARematch()
    {
        MatchSettings settings = defaultSettings(allGames().front()->info());
        QVERIFY(applySetting(allGames().front()->info(), settings, "time_limit=30"));
        TestRoom test({.minPlayers = 2}, {.bots = 2, .settings = settings});
        test.join("a", 1);
        QCOMPARE(test.phase(), Phase::Lobby);
        const FakePeer& second = test.join("b", 2);
        QCOMPARE(test.phase(), Phase::Playing);
        test.play(40);
        QCOMPARE(test.phase(), Phase::Results);
        QVERIFY(test.room.info().results.finished);
        test.room.receive(second.id, Leave{});
        QCOMPARE(test.room.info().finishers.size(), 4U);
        QVERIFY(test.room.start());
        QCOMPARE(test.room.info().match, 2);
    }

    void anUnattendedRoomGoesOnByItself()
    {
        TestRoom test({.minPlayers = 1, .unattended = true});
        const FakePeer& person = test.join("a", 1);
        QVERIFY(test.room.end());
        for (int second = 0; second < 10; ++second) {
            QCOMPARE(test.phase(), Phase::Results);
            test.room.passSecond();
        }
        QCOMPARE(test.phase(), Phase::Playing);
        test.room.receive(person.id, Leave{});
        QCOMPARE(test.phase(), Phase::Lobby);
    }

    void aMatchThatEverybodyHasDroppedOutOfEnds()
    {
        TestRoom test({.minPlayers = 1, .unattended = true});
        test.room.drop(test.join("a", 1).id);
        for (int second = 0; second < 120; ++second) {
            QCOMPARE(test.phase(), Phase::Playing);
            test.room.passSecond();
        }
        QCOMPARE(test.phase(), Phase::Lobby);
        QVERIFY(test.room.info().members.empty());
    }

    void mostOfThePlayersCanEndAMatch()
    {
        TestRoom test({.minPlayers = 2}, {.bots = 2});
        const FakePeer& first = test.join("a", 1);
        const FakePeer& second = test.join("b", 2);
        test.room.receive(test.join("c", 3, Role::Spectator).id, VoteToEnd{});
        test.room.receive(first.id, VoteToEnd{});
        QCOMPARE(test.phase(), Phase::Playing);
        test.room.receive(second.id, VoteToEnd{});
        QCOMPARE(test.phase(), Phase::Results);
    }

    void aBotHoldsADroppedPlayersSeatAndScore()
    {
        TestRoom test({.minPlayers = 1}, {.seats = 2, .bots = 1, .skill = Occupant::EasyBot, .seed = 1});
        const FakePeer& before = test.join("a", 1);
        test.room.drop(before.id);
        test.play(90);
        const Standing held = test.standing(before);
        QVERIFY(isBot(held.occupant) && held.score > 0 && test.member(before).away);

        // Somebody else with the same name takes the bot's seat, not the one that is held.
        QVERIFY(test.member(test.join("a", 2)).seat != test.member(before).seat);
        QVERIFY(!test.room.hasRoomFor(Role::Player) && test.room.holds(fingerprintOf({1})));
        const FakePeer& after = test.join("another name", 1);
        QCOMPARE(after.id, before.id);
        test.room.receive(after.id, WantState{});
        test.play(0.1);
        QCOMPARE(test.standing(after).occupant, Occupant::Person);
        QCOMPARE(test.standing(after).score, held.score);
    }

    void aSecondLoginWithATokenReplacesTheFirst()
    {
        TestRoom test;
        const FakePeer& first = test.join("a", 1);
        test.join("a", 1);
        QCOMPARE(first.dismissed, Cause::Replaced);
        QCOMPARE(test.room.info().members.size(), 1U);
    }

    void aPausedMatchStandsStill()
    {
        TestRoom alone({.minPlayers = 1});
        alone.join("a", 1);
        alone.room.setPaused(true);
        alone.play(1);
        QCOMPARE(alone.room.status().tick, 0);
    }
};

QTEST_GUILESS_MAIN(RoomTest)
#include "room_test.moc"
