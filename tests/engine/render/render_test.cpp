// The renderer's pixels.
#include "game/engine/content/levels.h"
#include "game/engine/content/tiled/flatten.h"
#include "game/engine/scene/scene.h"
#include "tests/engine/render/offscreen.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace fracas;

namespace {

constexpr int kSide = 8;
constexpr Argb kRed = 0xffff0000;
constexpr Argb kBlue = 0xff0000ff;
// The kinds of testWorld(), as cells.
constexpr Cell kPattern = 1, kRedTile = 2, kBlueTile = 3, kWide = 4, kBlinking = 5;

Argb patternAt(int x, int y)
{
    return qRgb(30 * x, 30 * y, 200);
}

TileWorld testWorld(int side, Cell ground)
{
    Image sheet{3 * kSide, kSide};
    for (int i = 0; i < sheet.width * sheet.height; ++i) {
        const int x = i % sheet.width;
        const Argb colour = x < kSide ? patternAt(x, i / sheet.width) : x < 2 * kSide ? kRed : kBlue;
        for (const int shift : {16, 8, 0, 24})
            sheet.rgba.push_back(static_cast<std::uint8_t>(colour >> shift));
    }
    TileWorld world{{side, side, kSide, kSide}, {sheet}, {false, false}, std::vector<bool>(5)};
    world.map.sheets = {{"sheet", false, sheet.width, sheet.height}};
    world.map.kinds = {{0, 0, 0, kSide, kSide},
                       {0, kSide, 0, kSide, kSide},
                       {0, 2 * kSide, 0, kSide, kSide},
                       {0, kSide, 0, 2 * kSide, kSide, 0, -2},
                       {.width = kSide, .height = kSide, .animation = {{1, 100}, {2, 300}}}};
    const auto cells = static_cast<std::size_t>(side) * side;
    world.map.layers = {{.cells = std::vector(cells, ground)}, {.cells = std::vector<Cell>(cells)}};
    return world;
}

// The map's top left corner fills a square window.
Scene sceneOf(TileWorld world, float cells, float cellSize = kSide)
{
    Scene scene;
    scene.field = {std::make_shared<TileWorld>(std::move(world)),
                   {0, 0, cells * cellSize, cells * cellSize},
                   {cells / 2, cells / 2},
                   cellSize};
    return scene;
}

// Where a tile's pixel comes from, by the definition of the flips.
QPoint unflipped(QPoint place, Cell cell, int side)
{
    const QPoint mirrored(cell & kFlipHorizontal ? side - 1 - place.x() : place.x(),
                          cell & kFlipVertical ? side - 1 - place.y() : place.y());
    return cell & kFlipDiagonal ? mirrored.transposed() : mirrored;
}

// The topmost tile's pixel there, if it is opaque.
std::optional<Argb> sheetPixel(const TileWorld& world, QPoint pixel)
{
    const TileMap& map = world.map;
    const int side = map.tileWidth;
    for (auto layer = map.layers.rbegin(); layer != map.layers.rend(); ++layer) {
        const Cell cell = layer->cells[pixel.y() / side * map.width + pixel.x() / side];
        if (!layer->visible || kindOf(cell) < 0)
            continue;
        const TileKind& kind = map.kinds[kindOf(cell)];
        const QPoint from =
            QPoint(kind.x, kind.y) + unflipped({pixel.x() % side, pixel.y() % side}, cell, side);
        const Image& sheet = world.sheets[kind.sheet];
        const std::uint8_t* rgba = &sheet.rgba[std::size_t{4} * (from.y() * sheet.width + from.x())];
        if (rgba[3] == 255 && layer->opacity == 1 && layer->tintArgb == kWhite && kind.animation.empty())
            return qRgb(rgba[0], rgba[1], rgba[2]);
        if (rgba[3] != 0)
            break;
    }
    return std::nullopt;
}

bool close(QRgb a, QRgb b)
{
    return std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)),
                     std::abs(qBlue(a) - qBlue(b))}) <= 2;
}

QRect paintedPart(const QImage& image)
{
    QRect part;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            part |= image.pixel(x, y) == palette::kInk ? QRect() : QRect(x, y, 1, 1);
    }
    return part;
}

} // namespace

class RenderTest : public QObject {
    Q_OBJECT

    QImage picture(const Scene& scene, qreal ratio = 1)
    {
        return m_screen.picture(
            scene, (QSizeF(scene.field.window.width, scene.field.window.height) * ratio).toSize(), ratio);
    }

    Offscreen m_screen;

private slots:
    void sampleMapsShowTheirSheetsPixels_data()
    {
        QTest::addColumn<QString>("file");
        for (const char* file :
             {"tiled/desert.tmx", "tiled/orthogonal-outside.tmx", "dottiled/map-with-flippingflags.tmx",
              "rs-tiled/tiled_flipped.tmx", "rs-tiled/tiled_base64_zlib_infinite.tmx"})
            QTest::newRow(file) << file;
    }
    void sampleMapsShowTheirSheetsPixels()
    {
        QFETCH(QString, file);
        if (qEnvironmentVariableIsEmpty("FRACAS_SAMPLES"))
            QSKIP("FRACAS_SAMPLES is not set");
        // sheetPixel knows only tiles that fill their cell, which tile objects do not.
        const Result<ContentPack> pack =
            tiled::loadFile(qEnvironmentVariable("FRACAS_SAMPLES") + "/maps/" + file)
                .and_then(tiled::flattenTileLayers)
                .and_then([](const tiled::FlatMap& flat) { return packMap({}, flat); });
        QVERIFY2(pack, pack ? "" : pack.error().text().c_str());
        const TileWorld world = unpackTileWorld(*pack).value();
        const int cells = std::min({world.map.width, world.map.height, 40});
        const QImage image =
            picture(sceneOf(world, static_cast<float>(cells), static_cast<float>(world.map.tileWidth)));
        int compared = 0;
        for (int i = 0; i < image.width() * image.height(); ++i) {
            const QPoint pixel(i % image.width(), i / image.width());
            if (const std::optional<Argb> wanted = sheetPixel(world, pixel)) {
                QCOMPARE(image.pixel(pixel), *wanted);
                ++compared;
            }
        }
        QVERIFY(compared > 500);
    }

    void allEightFlipsTurnATileAsTiledDoes()
    {
        TileWorld world = testWorld(8, kPattern);
        for (Cell flips = 0; flips < 8; ++flips)
            world.map.layers[0].cells[flips] |= flips << 29;
        const QImage image = picture(sceneOf(world, 8));
        for (int x = 0; x < 8 * kSide; ++x) {
            for (int y = 0; y < kSide; ++y) {
                const QPoint from = unflipped({x % kSide, y}, world.map.layers[0].cells[x / kSide], kSide);
                QCOMPARE(image.pixel(x, y), patternAt(from.x(), from.y()));
            }
        }
    }

    void pixelArtStaysSquareWhenEnlarged()
    {
        const QImage image = picture(sceneOf(testWorld(2, kPattern), 2, 2 * kSide), 2);
        for (int i = 0; i < image.width(); ++i)
            QCOMPARE(image.pixel(i, i), patternAt(i / 4 % kSide, i / 4 % kSide));
    }

    void tilesHaveNoSeamsAtAnyScaleOrScroll()
    {
        for (const qreal ratio : {1.0, 1.25, 1.5, 2.25}) {
            Scene scene = sceneOf(testWorld(40, kRedTile), 12, 13);
            scene.field.centre = {17.37F, 20.81F};
            QImage image = picture(scene, ratio);
            const QImage drawn = image;
            image.fill(kRed);
            QCOMPARE(drawn, image);
        }
    }

    void layersTakeTheirOpacityTintAndOffset()
    {
        TileWorld world = testWorld(6, kRedTile);
        world.map.layers[0].tintArgb = 0xff800000;
        TileLayer& upper = world.map.layers[1];
        upper.cells[0] = kBlueTile;
        upper.opacity = 0.5F;
        upper.offsetX = 2 * kSide + 3;
        upper.offsetY = 1;
        const QImage image = picture(sceneOf(world, 6));
        QVERIFY(close(image.pixel(2 * kSide + 2, 1), qRgb(128, 0, 0)));
        QVERIFY(close(image.pixel(2 * kSide + 3, 1), qRgb(64, 0, 128)));
        QVERIFY(close(image.pixel(3 * kSide + 2, kSide), qRgb(64, 0, 128)));
    }

    void anOversizeTileStandsOnItsCellsBottomLeftCorner()
    {
        TileWorld world = testWorld(6, 0);
        world.map.layers[1].cells[3 * 6 + 2] = kWide;
        QCOMPARE(paintedPart(picture(sceneOf(world, 6))), QRect(2 * kSide, 3 * kSide - 2, 2 * kSide, kSide));
    }

    void animatedTilesFollowTheClock()
    {
        Scene scene = sceneOf(testWorld(2, kBlinking), 2);
        for (const auto& [time, colour] :
             {std::pair(0, kRed), {99, kRed}, {100, kBlue}, {400, kRed}, {399, kBlue}}) {
            scene.field.milliseconds = time;
            QCOMPARE(picture(scene).pixel(3, 3), colour);
        }
    }

    void aGapUncoversTheLayerBelowAndCanCloseAgain()
    {
        TileWorld world = testWorld(6, kBlueTile);
        world.map.layers[1].cells[6 + 2] = kWide;
        Scene scene = sceneOf(world, 6);
        const QImage whole = picture(scene);
        QCOMPARE(whole.pixel(2 * kSide, kSide), kRed);
        scene.field.gaps = {{1, 6 + 2}};
        QCOMPARE(picture(scene).pixel(2 * kSide, kSide), kBlue);
        scene.field.gaps.clear();
        QCOMPARE(picture(scene), whole);
    }

    void overheadTilesLieBetweenFiguresAndSky()
    {
        TileWorld world = testWorld(4, kPattern);
        world.map.layers[1].cells[0] = world.map.layers[1].cells[1] = kRedTile;
        world.overheadLayers[1] = true;
        Scene scene = sceneOf(world, 4);
        scene.field.figures = {Rectangle{{0, 0, 3, 1}, kBlue}};
        scene.field.sky = {Rectangle{{0, 0, 1, 1}, kWhite}};
        const QImage image = picture(scene);
        QCOMPARE(image.pixel(4, 4), kWhite);
        QCOMPARE(image.pixel(kSide + 4, 4), kRed);
        QCOMPARE(image.pixel(2 * kSide + 4, 4), kBlue);
    }

    void scrollingOverTheLargestMapShowsWhatAFreshLookWould()
    {
        TileWorld world = testWorld(kMaxMapSide, kPattern);
        world.overheadKinds[kindOf(kBlueTile)] = true;
        for (std::size_t i = 0; i < world.map.layers[1].cells.size(); i += 7)
            world.map.layers[1].cells[i] = i % 3 == 0 ? kWide : kBlueTile;
        Scene scene = sceneOf(world, 10);
        QImage scrolled;
        for (int step = 0; step < 28; ++step) {
            const float along = 2010 + 1.37F * static_cast<float>(step);
            scene.field.centre = {along, 2050 - along};
            scrolled = picture(scene);
        }
        scene.field.world = std::make_shared<TileWorld>(world);
        QCOMPARE(scrolled, picture(scene));
    }

    void aMiniatureShowsEachCellsMeanColour()
    {
        TileWorld world = testWorld(4, kRedTile);
        world.map.layers[1].cells[6] = kPattern;
        Scene scene = sceneOf(world, 4);
        scene.hud = {Miniature{{20, 20, 4, 4}}};
        const QImage image = picture(scene);
        QCOMPARE(image.pixel(21, 21), kRed);
        QVERIFY(close(image.pixel(22, 21), qRgb(105, 105, 200)));
    }

    void aBuiltInSheetIsOnlyEverOneOfOurOwnDrawings()
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath("own.svg"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(R"(<svg viewBox="0 0 1 1"><rect width="1" height="1" fill="red"/></svg>)");
        file.close();
        const auto draws = [&](const QString& name) {
            TileWorld world = testWorld(2, kPattern);
            world.map.sheets[0] = {name.toStdString(), true, kSide, kSide};
            return !paintedPart(picture(sceneOf(world, 2))).isEmpty();
        };
        QVERIFY(draws("hud/heart.svg"));
        for (const QString& name :
             {file.fileName(), "../.." + file.fileName(), QString("../art/hud/heart.svg"), QString()})
            QVERIFY2(!draws(name), qPrintable(name));
    }

    void aLabelStaysInItsBox_data()
    {
        QTest::addColumn<QString>("text");
        for (const char* text : {"W", "Анастасия ", "مرحبا بالعالم ", "名前", "two\nlines\t", "<b>bold</b>"})
            QTest::newRow(qPrintable(QString(text).simplified())) << QString(text).repeated(30);
    }
    void aLabelStaysInItsBox()
    {
        QFETCH(QString, text);
        const Span span{text.toStdString()};
        for (const Align align : {Align::Left, Align::Centre, Align::Right}) {
            Scene scene;
            scene.hud = {Label{{span, {.icon = {"hud/heart"}}, {.text = span.text, .keycap = true}},
                               {50, 20, 200, 40},
                               20,
                               align}};
            const QRect painted = paintedPart(m_screen.picture(scene, {300, 80}));
            QVERIFY(QRect(49, 20, 202, 40).contains(painted));
            QVERIFY(painted.width() > 150);
        }
    }

    void artIsRasterisedForTheRealPixels()
    {
        Scene large;
        large.hud = {Sprite{{"hud/heart"}, {40, 40}, {64, 64}}, Label{{{"Ag"}}, {0, 80, 80, 40}, 32}};
        Scene small;
        small.hud = {Sprite{{"hud/heart"}, {20, 20}, {32, 32}}, Label{{{"Ag"}}, {0, 40, 40, 20}, 16}};
        const QImage wanted = m_screen.picture(large, {80, 120});
        QVERIFY(paintedPart(wanted).height() > 80);
        QCOMPARE(m_screen.picture(small, {80, 120}, 2), wanted);
    }

    void aFrameThatOverflowsTheAtlasIsStillRight()
    {
        const auto shade = [](int i) { return qRgb(200, 0, i * 8); };
        Scene scene;
        for (int i = 0; i < 30; ++i)
            scene.hud.emplace_back(Sprite{{"hud/skull"},
                                          {20 * static_cast<float>(i) + 10, 10},
                                          {600, 600},
                                          0,
                                          0,
                                          shade(i),
                                          kWhite,
                                          0.03F});
        const QImage image = m_screen.picture(scene, {600, 20});
        for (int i = 0; i < 30; ++i)
            QCOMPARE(image.pixel(20 * i + 10, 5), shade(i));
    }

    void withoutOpenGlTheErrorSaysWhatIsNeeded()
    {
        QOpenGLContext::currentContext()->doneCurrent();
        const auto renderer = Renderer::create();
        QVERIFY(!renderer);
        QVERIFY(renderer.error().message.find("OpenGL 3.3") != std::string::npos);
    }
};

QTEST_MAIN(RenderTest)
#include "render_test.moc"
