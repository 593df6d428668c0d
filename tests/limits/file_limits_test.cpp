// The real programs read a file that is at a limit, and refuse one that is past it, quickly and in little
// memory.
#include "game/engine/net/qt_bytes.h"
#include "game/titles/rules_table.h"
#include "tests/engine/content/map_fixtures.h"
#include "tests/engine/replay/taping.h"
#include "tests/limits/bombs.h"
#include "tests/limits/capped.h"

#include <QTest>

using namespace fracas;
using namespace fracas::fixtures;
using namespace fracas::test;

namespace {

using Maker = std::function<QByteArray()>;

constexpr int kMiB = 1 << 20;

// `pattern` so many times, with each # as the number of its copy, from 1.
QByteArray times(int count, const QByteArray& pattern)
{
    QByteArray text;
    for (int number = 1; number <= count; ++number)
        text += QByteArray(pattern).replace('#', QByteArray::number(number));
    return text;
}

QByteArray largestMap(const QByteArray& compression, const QByteArray& base64, int layers = 1)
{
    const QByteArray layer = R"(<layer width="2048" height="2048"><data encoding="base64" compression=")" +
                             compression + R"(">)" + base64 + "</data></layer>";
    return smallMap(layer.repeated(layers))
        .replace(R"(width="2" height="2")", R"(width="2048" height="2048")");
}

QByteArray fullMap(int layers)
{
    return largestMap("zstd", toBase64(QList<quint32>(2048 * 2048, 1), "zstd"), layers);
}

QByteArray jsonMap(const QByteArray& members)
{
    return R"({"type":"map","width":2,"height":2,"tilewidth":8,"tileheight":8,)" + members + "}";
}

QByteArray objects(int count, const QByteArray& attributes = {})
{
    return "<objectgroup>" + ("<object " + attributes + "/>").repeated(count) + "</objectgroup>";
}

QByteArray animation(int frames)
{
    return smallMap(csvLayer("1,1,1,1"), "<tile id='0'><animation>" +
                                             times(frames, "<frame tileid='1' duration='#'/>") +
                                             "</animation></tile>");
}

QByteArray nested(int depth)
{
    return smallMap(times(depth - 1, "<group>") + times(depth - 1, "</group>"));
}

QByteArray entities()
{
    QByteArray declarations = "<!ENTITY e0 'ha'>";
    for (int level = 1; level < 12; ++level)
        declarations += "<!ENTITY e" + QByteArray::number(level) + " '" +
                        ("&e" + QByteArray::number(level - 1) + ';').repeated(10) + "'>";
    return "<!DOCTYPE map [" + declarations + "]>" + smallMap("&e11;");
}

QByteArray arena(int rings)
{
    return "format=1\nsize=64 64 64\nstart=0 0 0 east\n" + times(rings, "wall=ring 1 1 1 to 63 63 63\n");
}

QByteArray gallery(const QByteArray& props)
{
    return "format=1\ntarget=hen\nwave=hen\n" + props;
}

// Each ship is of the class that `shipClass` gives with its number.
QByteArray mission(int races, const QByteArray& shipClass)
{
    const QByteArray wing = "CreateNewWing=W\n" +
                            times(5, "CreateNewShip\nship_class=" + shipClass + "\nBuildShipNow\n") +
                            "BuildWingNow\n";
    return ("CreateNewRace=R\n" + wing.repeated(3)).repeated(races);
}

QByteArray paddedTo(const QByteArray& text, int bytes)
{
    return (text + "//").leftJustified(bytes, '.');
}

QByteArray wav(quint32 bytes)
{
    const quint32 data = bytes - 44;
    return (QByteArray::fromHex("52494646 ffffffff 57415645 666d7420 10000000 0100 0100 44ac0000 88580100 "
                                "0200 1000 64617461") +
            QByteArray(reinterpret_cast<const char*>(&data), 4))
        .leftJustified(bytes, 0);
}

// One note that lasts `length`, a MIDI number of half seconds.
QByteArray midi(const char* length)
{
    return QByteArray::fromHex(QByteArray("4d546864 00000006 0000 0001 0001 4d54726b 00000008 00903c40") +
                               length + "3c00");
}

QByteArray obj(int triangles)
{
    return "v 0 0 0\nv 1 0 0\nv 0 1 1\n" + QByteArray("f 1 2 3\n").repeated(triangles);
}

// Without a cause the file is to be accepted.
void row(const char* name, const Maker& maker, const char* cause = "")
{
    QTest::newRow(name) << maker << QString(cause);
}

void addMapSizeRows()
{
    row("largest.tmx", [] { return fullMap(3); });
    row(
        "cells.tmx", [] { return fullMap(5); }, "16777216 cells");
    row(
        "wide.tmx", [] { return smallMap("").replace(R"(width="2")", R"(width="2049")"); }, "1 to 2048");
    row(
        "zlib-bomb.tmx", [] { return largestMap("zlib", zlibBomb().toBase64()); }, "more tiles");
    row(
        "gzip-bomb.tmx", [] { return largestMap("gzip", gzipBomb().toBase64()); }, "more tiles");
    row(
        "zstd-bomb.tmx", [] { return largestMap("zstd", zstdBomb().toBase64()); }, "more tiles");
    row("1024-layers.tmx", [] { return smallMap(times(1024, "<objectgroup/>")); });
    row(
        "1025-layers.tmx", [] { return smallMap(times(1025, "<objectgroup/>")); }, "1024 layers");
    const QByteArray tileset = "<tileset firstgid='#0' tilewidth='1' tileheight='1'/>";
    row("255-tilesets.tmx", [=] { return smallMap(times(254, tileset)); });
    row(
        "256-tilesets.tmx", [=] { return smallMap(times(255, tileset)); }, "255 tilesets");
    row("65535-objects.tmx", [] { return smallMap(objects(65535)); });
    row(
        "65536-objects.tmx", [] { return smallMap(objects(65536)); }, "65535 objects");
    row("1024-frames.tmx", [] { return animation(1024); });
    row(
        "1025-frames.tmx", [] { return animation(1025); }, "1024 frames");
    row(
        "one-template.tmx", [] { return smallMap(objects(60000, "template='large.tx'")); }, "64 MiB");
    row(
        "one-tileset.tmx", [] { return smallMap(times(254, "<tileset firstgid='#0' source='large.tsx'/>")); },
        "64 MiB");
}

void addSyntaxRows()
{
    row("64-deep.tmx", [] { return nested(64); });
    row(
        "65-deep.tmx", [] { return nested(65); }, "64 deep");
    row(
        "deep.tmj", [] { return jsonMap("\"a\":" + QByteArray(kMiB, '[')); }, "128 deep");
    row("entities.tmx", entities, "entities");
    row(
        "elements.tmx", [] { return smallMap(QByteArray("<a/>").repeated(2 * kMiB)); }, "500000 elements");
    row(
        "elements.tmj", [] { return jsonMap("\"a\":[" + QByteArray("{},").repeated(2 * kMiB)); },
        "500000 elements");
    row(
        "values.tmj", [] { return jsonMap("\"a\":[" + QByteArray("0,").repeated(20 * kMiB)); }, "values");
    row("256-attributes.tmx", [] { return smallMap("<a " + times(256, "a#='' ") + "/>"); });
    row(
        "attributes.tmx", [] { return smallMap("<a " + times(200'000, "a#='' ") + "/>"); }, "256 attributes");
    row(
        "attributes.tmj", [] { return jsonMap(times(300, "\"a#\":0,").chopped(1)); }, "256 attributes");
    row(
        "all-attributes.tmx", [] { return smallMap(("<a " + times(20, "a#='' ") + "/>").repeated(400'000)); },
        "1000000 attributes");
    row(
        "all-attributes.tmj", [] { return jsonMap(QByteArray("\"a\":0,").repeated(3 * kMiB)); },
        "1000000 attributes");
    row("long-text.tmx", [] { return smallMap("<a>" + QByteArray(47 * kMiB, 'a') + "</a>"); });
    row(
        "longer-text.tmx", [] { return smallMap("<a>" + QByteArray(49 * kMiB, 'a') + "</a>"); }, "48 MiB");
}

void addMediaRows()
{
    const char* pixels = "8192 pixels a side and 4096x4096";
    row("largest.png", [] { return blackPng(4096); });
    row(
        "large.png", [] { return pngBomb(4097, 4096); }, pixels);
    row(
        "wide.png", [] { return pngBomb(8193, 1); }, pixels);
    row(
        "bomb.png", [] { return pngBomb(23000, 23000); }, pixels);
    row(
        "surplus.png", [] { return pngBomb(16, 16); }, "expands past");
    row(
        "huge.svg", [] { return "<svg width='20000' height='20000'><rect width='9' height='9'/></svg>"; },
        pixels);
    row(
        "huge.gif",
        [] {
            return QByteArray::fromHex(
                "474946383961 ff7f ff7f 800000 000000ffffff 2c 00000000 ff7f ff7f 00 02 024401 00 3b");
        },
        pixels);
    row("largest.wav", [] { return wav(32 * kMiB); });
    row(
        "large.wav", [] { return wav(32 * kMiB + 2); }, "32 MiB");
    row("piped.wav", [] { return wav(1000).replace(40, 4, "\xff\xff\xff\x7f"); });
    row("an-hour.mid", [] { return midi("b820"); });
    row(
        "long.mid", [] { return midi("b821"); }, "an hour");
    row(
        "large.mid", [] { return midi("8100").leftJustified(kMiB + 1, 0); }, "1 MiB");
    row("largest.obj", [] { return obj(100'000); });
    row(
        "triangles.obj", [] { return obj(100'001); }, "100000 triangles");
    row(
        "large.obj", [] { return obj(5 * kMiB); }, "32 MiB");
}

void addTextRows()
{
    row("longest-line.arena", [] { return paddedTo(arena(0), kMiB); });
    row(
        "long-line.arena", [] { return paddedTo(arena(0), kMiB + 1); }, "1 MiB");
    row("256-shapes.arena", [] { return arena(256); });
    row(
        "257-shapes.arena", [] { return arena(257); }, "256 shapes");
    row("32-props.gallery", [] { return gallery(times(32, "prop=bush\n")); });
    row(
        "props.gallery", [] { return gallery(times(100'000, "prop=bush\n")); }, "32 props");
    row(
        "pictures.gallery", [] { return gallery(times(9, "prop=large.png\n")); }, "128 MiB");
    row("75-ships.txt", [] { return mission(5, "Hog1"); });
    row(
        "races.txt", [] { return mission(1000, "Hog1"); }, "5 races");
    row(
        "classes.txt", [] { return mission(1, "Hog#"); }, "2 MiB in all");
}

} // namespace

class FileLimitsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        const QByteArray properties =
            "<properties>" + times(20'000, "<property name='#'/>") + "</properties>";
        m_folder.write("large.tx", "<template><object>" + properties + "</object></template>");
        m_folder.write("large.tsx", "<tileset tilewidth='1' tileheight='1'>" + properties + "</tileset>");
        m_folder.write("large.png", blackPng(2048));
        m_folder.write("lasers/Slow.txt", "duration=9\n" + QByteArray("range=9\n").repeated(100'000));
        for (const char* ship : {"1", "2", "3", "4", "5"})
            m_folder.write(QString("ships/Hog%1.txt").arg(ship),
                           paddedTo(times(10, "laser_port_num=#\nlaser_class=Slow\n"), kMiB / 2));
    }

    void aFileIsReadUpToEachLimitAndRefusedPastIt_data()
    {
        QTest::addColumn<Maker>("maker");
        QTest::addColumn<QString>("cause");
        addMapSizeRows();
        addSyntaxRows();
        addMediaRows();
        addTextRows();
    }

    void aFileIsReadUpToEachLimitAndRefusedPastIt()
    {
        QFETCH(Maker, maker);
        QFETCH(QString, cause);
        const QString path = m_folder.write(QString("case-") + QTest::currentDataTag(), maker());
        verifyOutcome(program("fracas-tool", {"check", path}), cause);
        QFile::remove(path);
    }

    void noProgramReadsAFileOfMoreThan128MiB()
    {
        const QString path = m_folder.write("vast.tmx", QByteArray());
        QVERIFY(QFile::resize(path, 128 * kMiB + 1));
        verifyOutcome(program("fracas-tool", {"verify", path}), "128 MiB");
        verifyOutcome(program("fracas-server", {"--config", path}), "128 MiB");
        verifyOutcome(program("fracas-server", {"--level", path}), "128 MiB");
    }

    void aReplaysPackAndReelsExpandOnlyToTheirLimit_data()
    {
        QTest::addColumn<bool>("inPack");
        QTest::addColumn<QByteArray>("bomb");
        QTest::addColumn<QString>("cause");
        for (const bool inPack : {true, false}) {
            QTest::addRow("honest %d", inPack) << inPack << zstdBomb() << "64 MiB";
            QTest::addRow("lying %d", inPack) << inPack << zstdBomb(64 * kMiB) << "damaged";
        }
    }

    void aReplaysPackAndReelsExpandOnlyToTheirLimit()
    {
        QFETCH(bool, inPack);
        QFETCH(QByteArray, bomb);
        QFETCH(QString, cause);
        const QString path = m_folder.path("bomb.replay");
        tape(botPlan(*findGame(allGames(), "cycles"), 2), path, 10);
        const replay::Contents contents = replay::ReplayFile::open(path).value()->contents();
        const replay::Extent body = inPack ? contents.pack : contents.reels[0].body;
        QByteArray file = contentsOf(path);
        for (qint64 at = std::ssize(replay::kMagic) + 1; at < body.offset;) {
            auto head =
                loadFields<replay::BlockHead>(viewOf(file).subspan(at, replay::BlockHead::kBytes)).value();
            const qint64 start = at + replay::BlockHead::kBytes + head.labelBytes;
            if (start == body.offset)
                head.bodyBytes = bomb.size();
            file.replace(at, replay::BlockHead::kBytes, toByteArray(saveFields(head)));
            at = start + head.bodyBytes;
        }
        m_folder.write("bomb.replay", file.replace(body.offset, body.size, bomb));
        verifyOutcome(program("fracas-tool", {"verify", path}), cause);
    }

private:
    Folder m_folder;
};

QTEST_GUILESS_MAIN(FileLimitsTest)
#include "file_limits_test.moc"
