// Field lists, bit streams, input layouts and settings.
#include "game/engine/core/field_codec.h"
#include "game/engine/core/game_info.h"
#include "game/engine/core/input_layout.h"
#include "game/engine/core/random.h"
#include "game/engine/core/tile_map.h"
#include "tests/support/property.h"

using namespace fracas;

namespace {

struct Crew {
    int rank = 0;
    std::string name;

    bool operator==(const Crew&) const = default;
    static void fields(auto& self, auto& visit)
    {
        visit("rank", self.rank, Range{-2, 2});
        visit("name", self.name, AtMost{200});
    }
};

struct Ship {
    bool afloat = false;
    std::uint64_t serial = 0;
    float speed = 0;
    std::optional<std::int16_t> depth;
    std::vector<Crew> crew;

    bool operator==(const Ship&) const = default;
    static void fields(auto& self, auto& visit)
    {
        visit("afloat", self.afloat);
        visit("serial", self.serial);
        visit("speed", self.speed);
        visit("depth", self.depth);
        visit("crew", self.crew, AtMost{1'000'000'000});
    }
};

struct Helm {
    bool horn = false;
    int wheel = 0;

    static void fields(auto& self, auto& visit)
    {
        visit("horn", self.horn);
        visit("wheel", self.wheel, Axis{{0, 20}});
    }
};

Ship anyShip()
{
    Ship ship{*rc::gen::arbitrary<bool>(), *rc::gen::arbitrary<std::uint64_t>(),
              *rc::gen::arbitrary<float>()};
    if (*rc::gen::arbitrary<bool>())
        ship.depth = *rc::gen::arbitrary<std::int16_t>();
    for (int count = *rc::gen::inRange(0, 5); count > 0; --count)
        ship.crew.push_back({*rc::gen::inRange(-2, 3), *rc::gen::arbitrary<std::string>()});
    return ship;
}

GameInfo someGame()
{
    return {.id = "boats",
            .levels = {{"pond", "Pond", 4}},
            .settings = {{.key = "mode", .choices = {{"ffa"}, {"teams"}}},
                         {.key = "laps", .initial = 3, .max = 9}}};
}

TileMap oneTileMap()
{
    return {1, 1, 8, 8, 0, {{"sheet", false, 8, 8}}, {{0, 0, 0, 8, 8}}, {{.cells = {1 | kFlipDiagonal}}}};
}

} // namespace

class FieldsTest : public QObject {
    Q_OBJECT

private slots:
    void bitsReadBackAsWritten()
    {
        VERIFY_PROPERTY([](const std::vector<std::pair<std::uint64_t, std::uint8_t>>& numbers) {
            BitWriter head;
            head.write(5, 3);
            BitWriter tail;
            for (const auto& [value, width] : numbers)
                tail.write(value, width % 65);
            head.append(tail);
            BitReader in(head.bytes());
            RC_ASSERT(in.read(3) == 5U);
            for (const auto& number : numbers)
                RC_ASSERT(in.read(number.second % 65) == lowBits(number.first, number.second % 65));
            RC_ASSERT(in.finished());
        });
    }

    void whatIsSavedLoadsTheSame()
    {
        VERIFY_PROPERTY([] {
            const Ship ship = anyShip();
            const Ship loaded = loadFields<Ship>(saveFields(ship)).value();
            RC_ASSERT(loaded == ship);
            RC_ASSERT(hashFields(loaded) == hashFields(ship));
        });
    }

    void dataThatIsCutShortOrTooLongIsRefused()
    {
        VERIFY_PROPERTY([] {
            Bytes bytes = saveFields(anyShip());
            RC_ASSERT(
                !loadFields<Ship>(ByteView(bytes).first(*rc::gen::inRange<std::size_t>(0, bytes.size()))));
            bytes.push_back(0);
            RC_ASSERT(!loadFields<Ship>(bytes));
        });
    }

    void aValueOutOfRangeIsNamed()
    {
        QCOMPARE(loadFields<Crew>(saveFields(Crew{4})).error().message, "rank is out of range");
        QCOMPARE(loadFields<Ship>(saveFields(Ship{.speed = NAN})).error().message,
                 "speed is not a finite number");
    }

    void aFalseCountAllocatesNothing()
    {
        Bytes bytes = saveFields(Ship{});
        bytes[bytes.size() - 1] = 0x80; // half a billion of crew, and none of them there
        QCOMPARE(loadFields<Ship>(bytes).error().message, "the data is cut short");
    }

    void aDifferenceChangesTheHashAndIsNamed()
    {
        const Ship ours{.crew = {{0, "a"}, {1, "b"}}};
        const Ship theirs{.crew = {{0, "a"}, {-1, "b"}}};
        QVERIFY(hashFields(ours) != hashFields(theirs));
        QCOMPARE(firstDifference(listFields(ours), listFields(theirs)), "crew[1].rank is 1, not -1");
        QCOMPARE(firstDifference(listFields(ours), listFields(ours)), "");
    }

    void aSavedGeneratorGoesOnWhereItWas()
    {
        Random random(7);
        random.next();
        Random loaded = loadFields<Random>(saveFields(random)).value();
        QCOMPARE(loaded.next(), random.next());
    }

    void anInputPacksByItsFieldList()
    {
        const InputLayout layout = inputLayoutOf<Helm>();
        QCOMPARE(layout.bits, 6);
        QCOMPARE(layout.keyMask, 1U);
        QCOMPARE(packInput(Helm{true, 20}), 41U);
        QCOMPARE(packInput(Helm{false, 99}), 40U);
        QCOMPARE(unpackInput<Helm>(41).wheel, 20);
        QVERIFY(layout.accepts(41) && !layout.accepts(43));
    }

    void settingsAreReadAsPeopleTypeThem()
    {
        const GameInfo game = someGame();
        MatchSettings settings = defaultSettings(game);
        QVERIFY(applySetting(game, settings, " Mode = TEAMS ") && applySetting(game, settings, "laps=9"));
        QCOMPARE(settings, (MatchSettings{4, {1, 9}}));
        QVERIFY(settingsFit(game, settings));
        QVERIFY(!settingsFit(game, {4, {2, 9}}) && !settingsFit(game, {4, {1}}) &&
                !settingsFit(game, {0, {1, 9}}));
    }

    void aBadSettingSaysWhatIsAllowed()
    {
        const GameInfo game = someGame();
        MatchSettings settings = defaultSettings(game);
        const auto error = [&](const char* text) {
            return applySetting(game, settings, text).error().message;
        };
        QCOMPARE(error("laps=1,5"), "laps must be a whole number from 0 to 9, not \"1,5\"");
        QCOMPARE(error("mode=solo"), "mode must be one of ffa, teams, not \"solo\"");
        QCOMPARE(error("lap=1"), "boats has no setting \"lap\"; it has mode, laps");
        QCOMPARE(settings, defaultSettings(game));
    }

    void aMapThatRefersToNothingIsRefused()
    {
        const auto unpacks = [](const auto& damage) {
            TileMap map = oneTileMap();
            damage(map);
            return unpackTileMap({{packTileMap(map)}}).has_value();
        };
        QVERIFY(unpacks([](TileMap&) {}));
        QVERIFY(!unpacks([](TileMap& map) { map.layers[0].cells[0] = 2; }));
        QVERIFY(!unpacks([](TileMap& map) { map.width = 2; }));
        QVERIFY(!unpacks([](TileMap& map) { map.kinds[0].x = 1; }));
        QVERIFY(!unpacks([](TileMap& map) { map.kinds[0].sheet = 1; }));
        QVERIFY(!unpacks([](TileMap& map) { map.kinds[0].animation = {{1, 100}}; }));
    }
};

QTEST_APPLESS_MAIN(FieldsTest)
#include "fields_test.moc"
