#include "tests/engine/content/map_fixtures.h"

#include <QDir>
#include <QtEndian>
#include <random>
#include <zlib.h>
#include <zstd.h>

namespace fracas::fixtures {
namespace {

QByteArray deflated(QByteArray plain, bool gzip)
{
    z_stream stream{};
    deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + (gzip ? 16 : 0), 8,
                 Z_DEFAULT_STRATEGY);
    QByteArray packed(deflateBound(&stream, plain.size()), 0);
    stream.next_in = reinterpret_cast<Bytef*>(plain.data());
    stream.avail_in = plain.size();
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = packed.size();
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return packed.left(stream.total_out);
}

QByteArray listed(const QList<quint32>& gids, const QByteArray& before, const QByteArray& after,
                  const QByteArray& between)
{
    QByteArrayList cells;
    for (const quint32 gid : gids)
        cells << before + QByteArray::number(gid) + after;
    return cells.join(between);
}

QByteArray xmlLayer(const QList<quint32>& gids, const QByteArray& encoding, bool infinite)
{
    QByteArray how = R"( encoding="base64")", cells = toBase64(gids, encoding);
    if (encoding == "xml")
        std::tie(how, cells) = std::pair("", listed(gids, R"(<tile gid=")", R"("/>)", "\n"));
    else if (encoding == "csv")
        std::tie(how, cells) = std::pair(R"( encoding="csv")", listed(gids, "", "", ","));
    else if (encoding != "base64")
        how += R"( compression=")" + encoding + '"';
    if (infinite)
        cells = gids[1] ? R"(<chunk x="-16" y="16" width="16" height="16">)" + cells + "</chunk>" : "";
    return R"(<layer name="a" width="16" height="16"><data)" + how + ">\n" + cells + "\n</data></layer>\n";
}

QByteArray jsonLayer(const QList<quint32>& gids, const QByteArray& encoding, bool infinite)
{
    const bool csv = encoding == "csv";
    QByteArray cells =
        R"("data":)" + (csv ? '[' + listed(gids, "", "", ",") + ']' : '"' + toBase64(gids, encoding) + '"');
    if (infinite)
        cells = gids[1] ? R"("chunks":[{"x":-16,"y":16,"width":16,"height":16,)" + cells + "}]"
                        : R"("chunks":[])";
    if (!csv)
        cells += R"(,"encoding":"base64","compression":")" + (encoding == "base64" ? "" : encoding) + '"';
    return R"({"type":"tilelayer","name":"a","width":16,"height":16,"opacity":1,"visible":true,)" + cells +
           "}\n";
}

constexpr auto kRichMap = R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="ORDER" width="4" height="3" tilewidth="8" tileheight="8" infinite="0" backgroundcolor="#102030" theirs="kept">
 <editorsettings><chunksize width="32" height="32"/><export target="out/map.lua" format="lua"/></editorsettings>
 <properties>
  <property name="notes" type="file" value="notes/Größe.txt"/>
  <property name="gravity" type="float" value="-1.2"/>
  <property name="dark" type="bool" value="true"/>
  <property name="story" value="one&#10;two &amp; &lt;three&gt;"/>
  <property name="boss" type="class" propertytype="Foe"><properties>
   <property name="life" type="int" value="9"/><property name="skin" type="color" value="#ff00ff00"/>
  </properties></property>
 </properties>
 <tileset firstgid="1" name="spaced" tilewidth="8" tileheight="8" margin="2" spacing="1">
  <image source="keyed.png" trans="ff00ff" width="30" height="21"/>
  <tile id="0" type="Spawn"><properties><property name="team" value="red"/></properties></tile>
  <tile id="1"><properties><property name=" Terrain" value=" Water "/></properties>
   <animation><frame tileid="4" duration="100"/><frame tileid="1" duration="250"/></animation></tile>
  <tile id="2" probability="0.25"><objectgroup draworder="index"><object id="1" x="0" y="0" width="8" height="4"/></objectgroup></tile>
  <wangsets><wangset name="w" type="corner" tile="-1"><wangcolor name="c" color="#ff0000" tile="0" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/></wangset></wangsets>
 </tileset>
 <tileset firstgid="20" source="sets/things.tsj"/>
 <tileset firstgid="40" source="sets/tall.tsx"/>
 <layer id="1" name="ground" width="4" height="3"><data encoding="csv">1,2,3,4,5,6,1,2,3,4,5,6</data></layer>
 <group id="2" name="upper" opacity="0.5" offsetx="3" offsety="-2" tintcolor="#ff8080">
  <layer id="3" name="large" width="4" height="3" opacity="0.75" offsetx="1" tintcolor="#80ff80">
   <data encoding="csv">20,0,0,0,0,27,536870939,0,40,2684354601,41,1073741864</data></layer>
  <objectgroup id="4" name="marks">
   <object id="1" class="Flag" x="8.25" y="8" width="8" height="4"><ellipse/></object>
   <object id="2" name=" Drop " x="16" y="16"><polygon points="0,0 -4,2.5 6,8"/></object>
   <object id="3" gid="3221225473" x="8" y="24" width="8" height="8"/>
   <object id="4" template="sets/start.tx" x="20" y="4"><properties><property name="team" value="blue"/></properties></object>
   <object id="5" type="sign" x="8" y="0" width="8" height="4" rotation="90" visible="0"><text wrap="1">Hi</text></object>
  </objectgroup>
 </group>
 <layer id="5" name="top" width="4" height="3"><data encoding="csv">0,0,0,0,0,0,27,27,0,0,40,41</data></layer>
 <group id="6" name="off" visible="0" tintcolor="#80ffffff"><layer id="7" name="walls" width="4" height="3" locked="1">
  <data encoding="csv">1,1,1,1,1,1,1,1,1,1,1,1</data></layer></group>
 <imagelayer id="8" name="sky" visible="0" repeatx="1" parallaxx="0.5"><image source="sheet.png"/></imagelayer>
 <!-- a remark -->
 <unheard of="1"><inner>text</inner></unheard>
</map>)";

} // namespace

Folder::Folder()
{
    write("sheet.png", noise(32, 16));
}

QString Folder::write(const QString& name, const QByteArray& bytes) const
{
    QFile file(path(name));
    QFileInfo(file).dir().mkpath(".");
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("cannot write %s", qPrintable(file.fileName()));
    return file.fileName();
}

QString Folder::write(const QString& name, const QImage& image) const
{
    image.save(write(name, QByteArray()));
    return path(name);
}

QImage noise(int width, int height)
{
    std::mt19937 random(width * 1000 + height);
    QImage image(width, height, QImage::Format_ARGB32);
    std::generate_n(reinterpret_cast<QRgb*>(image.bits()), width * height,
                    [&] { return random() | 0xff000000; });
    return image;
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray toBase64(const QList<quint32>& gids, const QByteArray& encoding)
{
    QByteArray plain(gids.size() * 4, 0);
    qToLittleEndian<quint32>(gids.data(), gids.size(), plain.data());
    if (encoding == "gzip" || encoding == "zlib")
        return deflated(plain, encoding == "gzip").toBase64();
    if (encoding != "zstd")
        return plain.toBase64();
    QByteArray packed(ZSTD_compressBound(plain.size()), 0);
    return packed.left(ZSTD_compress(packed.data(), packed.size(), plain.data(), plain.size(), 1)).toBase64();
}

QList<quint32> everyFlip()
{
    QList<quint32> gids;
    for (quint32 cell = 0; cell < 256; ++cell)
        gids << (cell % 9 == 0 ? 0 : cell % 9 | cell % 8 << 29);
    return gids;
}

QByteArray flipsMap(const QByteArray& encoding, bool infinite, bool json)
{
    const QList<quint32> empty(256);
    if (json) {
        return R"({"type":"map","orientation":"orthogonal","width":16,"height":16,"tilewidth":8,"tileheight":8,
            "tilesets":[{"firstgid":1,"name":"s","tilewidth":8,"tileheight":8,"image":"sheet.png"}],"infinite":)" +
               QByteArray(infinite ? "true" : "false") + R"(,"layers":[)" +
               jsonLayer(empty, encoding, infinite) + ',' + jsonLayer(everyFlip(), encoding, infinite) + "]}";
    }
    return R"(<map orientation="orthogonal" width="16" height="16" tilewidth="8" tileheight="8" infinite=")" +
           QByteArray::number(infinite) + R"(">
        <tileset firstgid="1" name="s" tilewidth="8" tileheight="8"><image source="sheet.png"/></tileset>)" +
           xmlLayer(empty, encoding, infinite) + xmlLayer(everyFlip(), encoding, infinite) + "</map>";
}

QByteArray smallMap(const QByteArray& body, const QByteArray& tiles)
{
    return R"(<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8">)"
           R"(<tileset firstgid="1" name="s" tilewidth="8" tileheight="8"><image source="sheet.png"/>)" +
           tiles + "</tileset>\n" + body + "</map>";
}

QByteArray csvLayer(const QByteArray& cells, const QByteArray& attributes)
{
    return R"(<layer width="2" height="2" )" + attributes + R"(><data encoding="csv">)" + cells +
           "</data></layer>";
}

QString writeRichMap(const Folder& folder, const QByteArray& renderOrder)
{
    QImage keyed = noise(30, 21);
    for (int i = 0; i < 21; ++i)
        keyed.setPixel(i, i, 0xffff00ff);
    QImage glass = noise(12, 20);
    for (int x = 0; x < 12; ++x)
        glass.setPixel(x, 5, qRgba(200, 100, 50, x * 20));
    folder.write("keyed.png", keyed);
    folder.write("sets/glass.png", glass);
    folder.write("sets/pebble.png", noise(5, 3));
    folder.write("sets/things.tsj",
                 R"({"type":"tileset","name":"things","tilewidth":12,"tileheight":20,"columns":0,
        "tiles":[{"id":0,"image":"pebble.png"},{"id":7,"image":"glass.png"}]})");
    folder.write("sets/tall.tsx", R"(<tileset name="tall" tilewidth="10" tileheight="16">
        <tileoffset x="-1" y="2"/><image source="../sheet.png"/></tileset>)");
    folder.write("sets/start.tx", R"(<template><object type="spawn" width="6" height="6"><properties>
        <property name="team" value="red"/><property name="facing" value="north"/></properties></object></template>)");
    return folder.write("rich.tmx", QByteArray(kRichMap).replace("ORDER", renderOrder));
}

} // namespace fracas::fixtures
