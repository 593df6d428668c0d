// fracas-tool's content commands, held to what Tiled's own programs make of the same files.
#include "app/tool/content_check.h"
#include "app/tool/content_commands.h"
#include "game/engine/content/levels.h"
#include "game/engine/content/tiled/tiled_file.h"
#include "game/engine/core/tile_map.h"
#include "game/titles/rules_table.h"
#include "tests/engine/content/map_fixtures.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QProcess>
#include <QTest>

using namespace fracas;
using namespace fracas::fixtures;

namespace {

bool runTiled(const QString& program, const QStringList& arguments)
{
    return QProcess::execute(program, QStringList{"-platform", "offscreen"} + arguments) == 0;
}

// tmxrasterizer draws objects too, unless their layers are hidden by name.
void hideObjects(const tiled::Element& parent, QStringList& arguments)
{
    for (const tiled::Element& child : parent.children) {
        if (child.name == u"objectgroup")
            arguments << "--hide-layer" << child.value("name");
        else if (child.name == u"group")
            hideObjects(child, arguments);
    }
}

// Everything in the tree, in an order that does not depend on the format.
QString describe(const tiled::Element& element)
{
    QStringList attributes, children;
    for (const tiled::Attribute& attribute : element.attributes)
        attributes << attribute.name + '=' + attribute.value;
    attributes.sort();
    std::vector<tiled::Element> sorted = element.children;
    std::ranges::stable_sort(sorted, {}, [](const tiled::Element& child) {
        return child.name.contains("layer") || child.name.contains("group") ? QString() : child.name;
    });
    for (const tiled::Element& child : sorted)
        children << describe(child);
    return element.name + '(' + attributes.join(' ') + ')' + element.text +
           QString::number(qHash(element.gids)) + "{" + children.join('\n') + '}';
}

QStringList treeOf(const QString& path)
{
    return describe(tiled::loadFile(path).value().root).split('\n');
}

QStringList samples(const QStringList& patterns)
{
    QStringList paths;
    for (QDirIterator files(qEnvironmentVariable("FRACAS_SAMPLES"), patterns, QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext();)
        paths << files.next();
    return paths;
}

} // namespace

#define NEEDS_SAMPLES()                                                                                      \
    if (qEnvironmentVariableIsEmpty("FRACAS_SAMPLES"))                                                       \
    QSKIP("FRACAS_SAMPLES is not set")

class ContentToolTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    QImage ours(const QString& file)
    {
        const QString png = m_folder.path("ours.png");
        return renderCommand(file, png) == 0 ? QImage(png).convertToFormat(QImage::Format_ARGB32) : QImage();
    }

    QImage theirs(const QString& map)
    {
        const QString png = m_folder.path("theirs.png");
        QStringList arguments{map, png};
        hideObjects(tiled::loadFile(map).value().root, arguments);
        if (!runTiled("tmxrasterizer", arguments))
            qFatal("tmxrasterizer cannot draw %s", qPrintable(map));
        return QImage(png).convertToFormat(QImage::Format_ARGB32);
    }

    void compareWithTiled(const QString& map)
    {
        const QImage expected = theirs(map);
        QCOMPARE(ours(map), expected);
        QDir().mkpath(m_folder.path("moved/deeper"));
        const QString json = m_folder.path("moved/deeper/a.tmj"), xml = m_folder.path("moved/b.tmx");
        QCOMPARE(convertCommand(map, json), 0);
        QCOMPARE(convertCommand(json, xml), 0);
        QCOMPARE(theirs(json), expected);
        QCOMPARE(theirs(xml), expected);
    }

private slots:
    void everyEncodingAndFlipIsDrawnAndSavedAsTiledReadsIt_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        for (const QByteArray encoding : {"xml", "csv", "base64", "gzip", "zlib", "zstd"}) {
            for (const bool infinite : {false, true}) {
                const QByteArray row = encoding + (infinite ? " infinite" : " finite");
                QTest::newRow(row + " tmx") << "flips.tmx" << flipsMap(encoding, infinite, false);
                if (encoding != "xml")
                    QTest::newRow(row + " tmj") << "flips.tmj" << flipsMap(encoding, infinite, true);
            }
        }
    }

    void everyEncodingAndFlipIsDrawnAndSavedAsTiledReadsIt()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, text);
        compareWithTiled(m_folder.write(name, text));
    }

    void tilesetsAndGroupsOfEveryKindAreDrawnAsTiledDrawsThem()
    {
        for (const char* order : {"right-down", "right-up", "left-down", "left-up"})
            compareWithTiled(writeRichMap(m_folder, order));
    }

    void everyOrthogonalSampleIsDrawnAsTiledDrawsIt()
    {
        NEEDS_SAMPLES();
        const QStringList maps = samples({"*.tmx", "*.tmj"});
        QVERIFY(!maps.isEmpty());
        for (const QString& map : maps) {
            if (contentsOf(map).contains("\"orthogonal\""))
                compareWithTiled(map);
            else
                QVERIFY(
                    checkFile(map, {}).errors.at(0).message.ends_with("only orthogonal maps are supported"));
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(map));
        }
    }

    void aPcxIsThePngBesideIt()
    {
        NEEDS_SAMPLES();
        const QStringList images = samples({"*.pcx"});
        QVERIFY(!images.isEmpty());
        for (const QString& pcx : images)
            QCOMPARE(ours(pcx), QImage(pcx.chopped(3) + "png").convertToFormat(QImage::Format_ARGB32));
    }

    void nothingIsLostOnTheWayThroughJsonAndAnotherFolder()
    {
        const QString map = writeRichMap(m_folder);
        QCOMPARE(convertCommand(map, m_folder.path("sets/away.tmj")), 0);
        QVERIFY(contentsOf(m_folder.path("sets/away.tmj")).contains("\"../notes/Größe.txt\""));
        QCOMPARE(convertCommand(m_folder.path("sets/away.tmj"), m_folder.path("back.tmx")), 0);
        QCOMPARE(treeOf(m_folder.path("back.tmx")), treeOf(map));
    }

    void tiledFindsTheSameInOurJsonAsInTheXml()
    {
        const QString map = writeRichMap(m_folder);
        QCOMPARE(convertCommand(map, m_folder.path("ours.tmj")), 0);
        QVERIFY(runTiled("tiled", {"--export-map", "tmx", map, m_folder.path("a.tmx")}));
        QVERIFY(
            runTiled("tiled", {"--export-map", "tmx", m_folder.path("ours.tmj"), m_folder.path("b.tmx")}));
        QCOMPARE(treeOf(m_folder.path("b.tmx")), treeOf(m_folder.path("a.tmx")));
    }

    void unknownJsonKeysKeepTheirTypes()
    {
        const QByteArray extra =
            R"({"odd key":{"list":[1,{"b":true}],"data":[-1.5],"width":1},"count":0.25,)";
        const QString map = m_folder.write("extra.tmj", extra + flipsMap("csv", false, true).mid(1));
        QCOMPARE(convertCommand(map, m_folder.path("again.tmj")), 0);
        const QJsonDocument before = QJsonDocument::fromJson(contentsOf(map));
        const QJsonDocument after = QJsonDocument::fromJson(contentsOf(m_folder.path("again.tmj")));
        QCOMPARE(after["odd key"], before["odd key"]);
        QCOMPARE(after["count"], QJsonValue(0.25));
        // XML has no way to write that name, which must not end in a broken file.
        QCOMPARE(convertCommand(map, m_folder.path("extra.tmx")), 1);
        QVERIFY(!QFile::exists(m_folder.path("extra.tmx")));
    }

    void aFailedConversionLeavesTheOldFile()
    {
        const QString old = m_folder.write("old.tmx", "old");
        QCOMPARE(convertCommand(m_folder.write("cut.tmx", "<map"), old), 1);
        QCOMPARE(convertCommand(writeRichMap(m_folder), m_folder.path("no/folder.tmx")), 1);
        QCOMPARE(convertCommand(m_folder.path("sets/tall.tsx"), old), 1);
        QCOMPARE(contentsOf(old), "old");
    }

    void anExportedBuiltInMapSurvivesTiledAndPlaysWithBuiltInArt()
    {
        const Folder folder;
        const QString exported = folder.path("my.tmx"), edited = folder.path("edited.tmj");
        QCOMPARE(convertCommand("crossroads", exported), 0);
        QCOMPARE(convertCommand("crossroads", exported), 0);
        QVERIFY(runTiled("tiled", {"--export-map", "json", exported, edited}));
        const TileMap map = unpackTileMap(packLevel({}, edited).value().pack).value();
        QVERIFY(!map.sheets.empty() && std::ranges::all_of(map.sheets, &TileSheet::builtIn));
        QCOMPARE(ours(edited), ours("crossroads"));
        // Tiled's Qt may draw the SVG a shade differently.
        const auto mean = [](const QImage& image) {
            return image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0);
        };
        QVERIFY(std::abs(qGreen(mean(theirs(exported))) - qGreen(mean(ours(exported)))) <= 2);

        const QString sheet =
            folder.write("tilesets/" + QFileInfo(map.sheets[0].name.c_str()).fileName(), "mine");
        QCOMPARE(convertCommand("crossroads", exported), 1);
        QCOMPARE(contentsOf(sheet), "mine");
    }

    void checkDescribesEachKindOfFile()
    {
        const auto content = [&](const QString& path) {
            const CheckReport report = checkFile(path, {});
            return report.kind + QJsonDocument(report.content).toJson(QJsonDocument::Compact);
        };
        QCOMPARE(content(writeRichMap(m_folder)),
                 R"(map{"height":3,"layers":4,"seats":{},"spawns":2,"width":4})");
        QCOMPARE(content(m_folder.path("sets/tall.tsx")), R"(tileset{"tiles":3})");
        QCOMPARE(content(m_folder.path("sets/things.tsj")), R"(tileset{"tiles":2})");
        QCOMPARE(content(m_folder.path("sheet.png")), R"(image{"height":16,"width":32})");
        const QByteArray wav = QByteArray::fromHex(
            "52494646c40f000057415645666d74201000000001000100401f0000401f00000100080064617461a00f0000");
        QCOMPARE(content(m_folder.write("a.WAV", wav + QByteArray(4000, 0))), R"(sound{"seconds":0.5})");
        const QByteArray midi =
            QByteArray::fromHex("4d546864000000060000000100604d54726b0000000c00903c4060803c0000ff2f00");
        QCOMPARE(content(m_folder.write("a.mid", midi)), R"(music{"seconds":0.5})");
    }

    void checkWarnsOfUnknownTerrainAndOfTooLittleRoom()
    {
        const QByteArray lava =
            "\n<tile id='0'><properties><property name='terrain' value='Lava'/></properties></tile>";
        const CheckReport report =
            checkFile(m_folder.write("tiny.tmx", smallMap(csvLayer("1,1,1,1"), lava)), allGames());
        QVERIFY(report.errors.empty());
        QCOMPARE(report.warnings.at(0).line, 2);
        QVERIFY(QString::fromStdString(report.warnings[0].message).contains("lava"));
        QVERIFY(report.warnings.at(1).message.starts_with("tanks cannot be played: the map is too small"));
    }

    void checkFindsABrokenWeaponsFileAloneAndBesideAMap()
    {
        const Folder folder;
        const QByteArray good = contentsOf(":/data/infantry/weapons.txt");
        QCOMPARE(checkCommand(folder.write("weapons.txt", good), false, allGames()), 0);
        const QString weapons = folder.write("weapons.txt", good + "nonsense\n");
        for (const QString& path : {weapons, writeRichMap(folder)}) {
            const Error error = checkFile(path, allGames()).errors.at(0);
            QCOMPARE(error.file, weapons.toStdString());
            QCOMPARE(error.line, good.count('\n') + 1);
        }
    }

    void checkReadsAnArenaWithItsGamesRules()
    {
        const Folder folder;
        const QByteArray good = "format = 1\nsize = 4 4 4\nstart = 0 0 0 east\n";
        QCOMPARE(checkFile(folder.write("Box.ARENA", good), allGames())
                     .toJson()
                     .value("content")
                     .toObject()["seats"]
                     .toObject()["cycles"]
                     .toInt(),
                 1);
        QCOMPARE(checkCommand("doughnut", false, allGames()), 0);
        const QString bad = folder.write("bad.arena", good + "start = 0 4 0 east\n");
        const Error error = checkFile(bad, allGames()).errors.at(0);
        QCOMPARE(error.file, bad.toStdString());
        QCOMPARE(error.line, 4);
    }

    void checkFailsOnAFileThatCannotBeRead()
    {
        for (const char* name : {"x.tmx", "x.tsj", "x.png", "x.wav", "x.mid", "x.txt", "x.doc"}) {
            const QString path = m_folder.write(name, "rubbish");
            QCOMPARE(checkFile(path, allGames()).errors.at(0).file, path.toStdString());
            QCOMPARE(checkCommand(path, false, allGames()), 1);
        }
    }
};

QTEST_GUILESS_MAIN(ContentToolTest)
#include "content_tool_test.moc"
