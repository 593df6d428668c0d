// The pieces of the netcode, each by itself. The conformance tests run them together, for every game.
#include "game/engine/netcode/clocks.h"
#include "game/engine/netcode/delay_line.h"
#include "game/engine/netcode/event_gate.h"
#include "game/engine/netcode/input_queue.h"
#include "game/engine/netcode/messages.h"
#include "game/engine/netcode/uplink.h"
#include "tests/support/property.h"

using namespace fracas;

namespace {

constexpr int kSeats = 5;
constexpr InputBits kKey = 1;

// A key, then an axis from 0 to 20.
PacketFormat format(int match = 3)
{
    return {{{{0, 1, 1}, {1, 5, 20}}, 6, kKey}, kSeats, match};
}

InputBits anyInput()
{
    return *rc::gen::inRange<InputBits>(0, 42);
}

} // namespace

class NetcodeTest : public QObject {
    Q_OBJECT

private slots:
    void lowBitsGiveTheNearestNumber()
    {
        VERIFY_PROPERTY([] {
            const int near = *rc::gen::inRange(0, 1'000'000);
            const int value = near + *rc::gen::inRange(-128, 128);
            RC_ASSERT(widen(lowBits(value, 8), 8, near) == value);
        });
    }

    void aClientPacketReadsBackAsWritten()
    {
        VERIFY_PROPERTY([] {
            const Bearings near{*rc::gen::inRange(0, 10'000'000), *rc::gen::inRange(0, 100'000)};
            ClientPacket packet{*rc::gen::inRange(0, 128), *rc::gen::inRange(0, 4), near.tick - 40,
                                near.change - 9};
            for (int count = *rc::gen::inRange(1, kMaxChangesInPacket + 1); count > 0; --count)
                packet.changes.push_back({near.tick + *rc::gen::inRange(-99, 99), anyInput()});
            RC_ASSERT(format().readClientPacket(format().write(packet), near) == packet);
            RC_ASSERT(!format(4).readClientPacket(format().write(packet), near));
        });
    }

    void framesArriveAsTheHostMadeThem()
    {
        VERIFY_PROPERTY([] {
            const int count = *rc::gen::inRange(1, 10);
            const ServerHeader header{*rc::gen::inRange(100, 1'000'000), 7, true, 99, count};
            BitWriter out;
            format().write(out, header);
            std::vector<Frame<InputBits>> sent{{{}, std::vector<InputBits>(kSeats)}};
            for (Tick tick = header.lastTick - count + 1; tick <= header.lastTick; ++tick) {
                Frame<InputBits> frame{{{*rc::gen::inRange(0, kSeats), Occupant::HardBot, true}},
                                       sent.back().inputs};
                frame.inputs[*rc::gen::inRange(0, kSeats)] = anyInput();
                format().write(out, tick, format().editsBetween(sent.back().inputs, frame));
                sent.push_back(frame);
            }
            const ServerPacket packet =
                format().readServerPacket(out.bytes(), {header.lastTick - 50, 0}).value();
            RC_ASSERT(packet.header == header);
            Frame<InputBits> frame = sent.front();
            for (int i = 0; i < count; ++i) {
                format().apply(packet.frames[i], frame);
                RC_ASSERT(frame == sent[i + 1]);
            }
        });
    }

    void randomBytesNeverGiveAValueOutOfRange()
    {
        Random random(1);
        int accepted = 0;
        for (int round = 0; round < 200'000; ++round) {
            Bytes bytes(random.between(1, 9));
            std::ranges::generate(bytes, [&] { return static_cast<std::uint8_t>(random.next()); });
            bytes[0] = (bytes[0] & 0xf0) | 3;
            for (const InputChange& change :
                 format().readClientPacket(bytes, {}).value_or(ClientPacket{}).changes)
                QVERIFY(format().layout().accepts(change.input));
            for (const FrameEdits& frame :
                 format().readServerPacket(bytes, {}).value_or(ServerPacket{}).frames) {
                ++accepted;
                for (const InputEdit& edit : frame.edits)
                    QVERIFY(edit.seat < kSeats && edit.value <= format().layout().fields.at(edit.field).max);
                for (const SeatChange& change : frame.changes)
                    QVERIFY(change.seat < kSeats && change.occupant <= Occupant::HardBot);
            }
        }
        QVERIFY(accepted > 100);
    }

    void theGreetingKeepsItsBytesInEveryVersion()
    {
        QCOMPARE(encode(ServerMessage(Greeting{kMagic, 1})), (Bytes{0, 'F', 'R', 'A', 'C', 1, 0, 0, 0x80}));
    }

    void aLateTapGetsATickOfItsOwn()
    {
        InputQueue queue{kKey, 0, {{1, kKey}, {2, 0}, {3, kKey}, {4, 0}}};
        QCOMPARE((std::array{queue.next(9), queue.next(10), queue.next(11), queue.next(12), queue.next(13)}),
                 (std::array<InputBits, 5>{1, 0, 1, 0, 0}));
    }

    void lateChangesOfAnAxisCollapseButAShotKeepsItsAim()
    {
        InputQueue queue{kKey, 0, {{1, 2}, {2, 4}, {3, 6 | kKey}, {4, 8 | kKey}, {5, 10 | kKey}, {20, 0}}};
        QCOMPARE(queue.next(9), 6 | kKey);
        QCOMPARE(queue.next(10), 10 | kKey);
        QCOMPARE(queue.next(19), 10 | kKey);
        QCOMPARE(queue.next(20), 0U);
    }

    void aSlewedClockNeverJumpsOrRunsBackwards()
    {
        VERIFY_PROPERTY([](const std::vector<std::int16_t>& targets) {
            SlewedClock clock(0, 0);
            double now = 0;
            double last = 0;
            for (const double target : targets) {
                const double time = clock.advance(++now, target);
                RC_ASSERT(time - last >= 0.5 - 1e-9 && time - last <= 1.5 + 1e-9);
                last = time;
            }
        });
    }

    void aSmallErrorIsSlewedAwayUnnoticeably()
    {
        SlewedClock clock(0, 0);
        clock.advance(1000, 0);
        QCOMPARE(clock.advance(1100, 5), 1103.0);
        QCOMPARE(clock.advance(1200, 5), 1205.0);
    }

    void aWrongFirstGuessIsMendedWithinTheCountdown()
    {
        SlewedClock clock(0, 0);
        double time = 0;
        for (int now = 1; now <= 120; ++now)
            time = clock.advance(now, 20);
        QVERIFY(time > 139);
    }

    void oneHiccupDoesNotRaiseTheLead()
    {
        LeadEstimator lead(0);
        for (int i = 0; i < 20; ++i)
            lead.sample(10 * i, 10 * i + 7);
        const double before = lead.offset();
        lead.sample(200, 230);
        QCOMPARE(lead.offset(), before);
        lead.sample(210, 240);
        QVERIFY(lead.offset() > before + 20);
    }

    void aChangeIsRepeatedAsMuchAsTheLossCallsFor()
    {
        const auto packetsInThreeTicks = [](bool lossy) {
            Uplink uplink;
            uplink.noteDelivery(lossy);
            uplink.add({1, kKey});
            return (uplink.poll(100, {}) ? 1 : 0) + (uplink.poll(101, {}) ? 1 : 0) +
                   (uplink.poll(102, {}) ? 1 : 0);
        };
        QCOMPARE(packetsInThreeTicks(false), 1);
        QCOMPARE(packetsInThreeTicks(true), 3);
    }

    void aChangeIsSentUntilItIsAcknowledged()
    {
        Uplink uplink;
        uplink.add({1, kKey});
        uplink.add({2, 0});
        QCOMPARE(uplink.poll(100, {})->changes.size(), 2U);
        uplink.acknowledge(1);
        uplink.acknowledge(9); // more than was sent
        QCOMPARE(uplink.poll(110, {})->changes, (std::vector<InputChange>{{2, 0}}));
    }

    void anEventThatAReplayMovesPassesOnce()
    {
        EventGate gate;
        Events events;
        gate.offer({1, 0, 7}, 100);
        gate.take(90, events);
        QCOMPARE(events.size(), 1U);
        gate.offer({1, 0, 7}, 103);
        gate.offer({1, 0, 8}, 103);
        gate.take(103, events);
        QCOMPARE(events, (Events{{1, 0, 8}}));
    }

    void theModelLinkHasTheConditionsThatItStates()
    {
        DelayLine line({150, 50, 5}, false, 1);
        for (int i = 0; i < 10'000; ++i)
            line.send(0, {});
        QVERIFY(std::abs(*line.nextArrival() - 0.050) < 0.001);
        int arrived = 0;
        while (line.receive(0.100))
            ++arrived;
        QVERIFY(!line.nextArrival() && arrived > 9400 && arrived < 9600);
    }
};

QTEST_APPLESS_MAIN(NetcodeTest)
#include "netcode_test.moc"
