#include "tests/engine/content/map_fixtures.h"

namespace fracas::fixtures {

std::vector<BadMap> badMaps()
{
    std::vector<BadMap> maps;
    const auto row = [&](const QByteArray& text, int line, const char* cause) {
        maps.push_back({text, line, cause});
    };
    const auto packed = [](const QByteArray& compression, const QByteArray& data) {
        return smallMap(R"(<layer width="2" height="2"><data encoding="base64" compression=")" + compression +
                        R"(">)" + data + "</data></layer>");
    };
    const auto json = [](const QByteArray& layer) {
        return R"({"type":"map","width":2,"height":2,"tilewidth":8,"tileheight":8,"note":"{\"","layers":[)"
               "\n" +
               layer + "]}";
    };
    const QByteArray good = smallMap(csvLayer("1,1,1,1"));
    row("", 1, "empty");
    row(good.chopped(12), 2, "cut short");
    row(smallMap("<layer></group>"), 2, "not valid");
    row("<html/>", 1, "not a Tiled map");
    row(QByteArray(good).replace("orthogonal", "isometric"), 1, "only orthogonal");
    row(QByteArray(good).replace(R"(width="2")", R"(width="2049")"), 2, "from 1 to 2048");
    row(smallMap("").replace(R"(tilewidth="8")", R"(tilewidth="0")"), 1, "tilewidth");
    row(smallMap(csvLayer("\n1,1,\n1,x1")), 4, "\"x1\" is not a tile");
    row(smallMap(csvLayer("1,,1,1")), 2, "is not a tile");
    row(smallMap(csvLayer("1,1,1")), 2, "3 tiles for its 4 cells");
    row(smallMap(csvLayer("1,1,1,1,1")), 2, "more tiles");
    row(smallMap(csvLayer("1,1,1,9")), 2, "1,1 holds tile number 9");
    row(smallMap(csvLayer("1,1,1,1", R"(opacity="0,5")")), 2, "opacity is \"0,5\"");
    row(smallMap(csvLayer("1,1,1,1", R"(tintcolor="red&#x9b;")")), 2, "\"red?\"");
    row(smallMap(csvLayer("").repeated(256)), 2, "255 tile layers");
    row(packed("lzma", ""), 2, "not gzip, zlib or zstd");
    row(packed("zlib", "*"), 2, "not valid base64");
    for (const QByteArray compression : {"gzip", "zlib", "zstd"}) {
        row(packed(compression, "AAAAAAAA"), 2, "damaged");
        row(packed(compression, toBase64(QList<quint32>(1 << 20), compression)), 2, "more tiles");
    }
    row("<!DOCTYPE map [<!ENTITY a 'b'>]>" + good, 1, "entities");
    row(smallMap(QByteArray("<group>").repeated(200'000)), 2, "nested more than 64");
    row(smallMap(R"(<tileset firstgid="9" source="gone.tsx"/>)"), 2, "gone.tsx: there is no such file");
    row(smallMap(R"(<tileset firstgid="9" source="bad.tmx"/>)"), 2, "this is a map");
    row(smallMap(R"(<objectgroup><object template="gone.tx"/></objectgroup>)"), 2, "gone.tx");
    row(smallMap(csvLayer("1,1,1,1"),
                 R"(<tile id="0"><animation><frame tileid="8" duration="1"/></animation></tile>)"),
        1, "no tile 8");
    row(QByteArray(good).replace("sheet.png", "bad.tmx"), 1, "not an image");
    row(QByteArray(good).replace("sheet.png", "/dev/zero"), 1, "not an ordinary file");
    const QByteArray chunks = flipsMap("zstd", true, false);
    const QByteArray chunk =
        chunks.mid(chunks.indexOf("<chunk"), chunks.indexOf("</chunk>") + 8 - chunks.indexOf("<chunk"));
    row(QByteArray(chunks).replace(chunk, chunk + QByteArray(chunk).replace("-16", "4000")), 1,
        "spread over 4032x16");
    row(json("{\"type\" 1}\n"), 2, "JSON is not valid");
    row(json(R"({"type":"tiles"})"), 2, "type is \"tiles\"");
    row(json(R"({"type":"tilelayer","width":2,"height":2,"data":[1,1,1,-1]})"), 2,
        "item 4 of the layer's data, -1,");
    row(json(R"({"type":"tilelayer","width":2,"height":2,"data":[1,0,0,0]})"), 2, "no tileset has it");
    row(json("{\"type\":\"objectgroup\",\"objects\":[{},\n{\"x\":\"left\"}]}"), 3, "x is \"left\"");
    row(json("3"), 1, "list of objects");
    row(json(QByteArray(200'000, '[')), 2, "nested more than 128");
    return maps;
}

} // namespace fracas::fixtures
