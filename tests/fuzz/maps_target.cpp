// Tiled's files. The heading is the name of the file that the one part is; a map refers to the others.
#include "game/engine/content/files.h"
#include "game/engine/content/levels.h"
#include "game/engine/content/tiled/flatten.h"
#include "game/engine/content/tiled/json_format.h"
#include "game/engine/content/tiled/xml_format.h"
#include "game/engine/net/qt_bytes.h"
#include "game/titles/rules_table.h"
#include "tests/engine/content/map_fixtures.h"
#include "tests/fuzz/target.h"

#include <QBuffer>

namespace fracas::fuzz {
namespace {

// A larger map is only read, or it would take most of the time.
constexpr int kPlayedCells = 64 * 64;

QByteArray written(const tiled::Element& root, bool json)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    (json ? tiled::writeJson : tiled::writeXml)(buffer, root);
    return buffer.data();
}

Case seedOf(const std::string& name, const QByteArray& file)
{
    return {name, {}, {bytesOf(file.toStdString())}};
}

class MapsTarget final : public Target {
public:
    std::vector<Case> seeds() override
    {
        std::vector<Case> seeds;
        for (const char* encoding : {"xml", "csv", "base64", "gzip", "zlib", "zstd"}) {
            for (const bool infinite : {false, true})
                seeds.push_back(seedOf("case.tmx", fixtures::flipsMap(encoding, infinite, false)));
        }
        seeds.push_back(seedOf("case.tmj", fixtures::flipsMap("csv", true, true)));
        seeds.push_back(seedOf("case.tmj", fixtures::flipsMap("zlib", false, true)));
        const auto addBoth = [&](const QString& path, const char* xmlName, const char* jsonName) {
            const tiled::Element root = tiled::loadFile(path).value().root;
            seeds.push_back(seedOf(xmlName, written(root, false)));
            seeds.push_back(seedOf(jsonName, written(root, true)));
        };
        addBoth(m_rich, "case.tmx", "case.tmj");
        addBoth(m_folder.path("sets/tall.tsx"), "sets/case.tsx", "sets/case.tsj");
        addBoth(m_folder.path("sets/things.tsj"), "sets/case.tsx", "sets/case.tsj");
        addBoth(m_folder.path("sets/start.tx"), "sets/case.tx", "sets/case.tj");
        seeds.push_back(
            seedOf("sets/case.tsj", R"({"name":"old","tilewidth":8,"tileheight":8,"image":"../sheet.png",
            "tiles":{"0":{"animation":[{"tileid":1,"duration":50}]}},"tileproperties":{"0":{"terrain":"mud"}},
            "properties":{"n":1,"c":{"b":true}},"propertytypes":{"n":"int"}})"));
        return seeds;
    }

    bool run(Case& input) override
    {
        const QString name = QString::fromStdString(input.heading);
        Result<tiled::TiledFile> file = tiled::loadFile(m_folder.write(name, toByteArray(input.part(0))));
        if (!file)
            return false;
        if (input.part(0).size() % 4 == 0) {
            written(file->root, true);
            tiled::checkFitsXml(name, file->root).map([&] { written(file->root, false); });
        }
        if (name.startsWith("sets/"))
            file = tiled::loadFile(mapUsing(name));
        const Result<tiled::FlatMap> flat = file.and_then(tiled::flatten);
        if (!flat || flat->map.width * flat->map.height > kPlayedCells)
            return flat.has_value();
        const Rules& game = *findGame(allGames(), "infantry");
        return packMap(game.info(), *flat)
            .map([&](const ContentPack& pack) {
                expect(unpackTileMap(pack).has_value(), "a map that was read can be sent");
                game.load(pack);
            })
            .has_value();
    }

private:
    QString mapUsing(const QString& name) const
    {
        const QByteArray quotedName = '"' + name.toUtf8() + '"';
        return m_folder.write(
            "user.tmx",
            fixtures::smallMap(
                name.contains(".ts")
                    ? "<tileset firstgid='9' source=" + quotedName + "/>" + fixtures::csvLayer("9,1,0,9")
                    : "<objectgroup><object x='3' template=" + quotedName + "/></objectgroup>"));
    }

    fixtures::Folder m_folder;
    QString m_rich = fixtures::writeRichMap(m_folder);
};

} // namespace

std::unique_ptr<Target> mapsTarget()
{
    return std::make_unique<MapsTarget>();
}

} // namespace fracas::fuzz
