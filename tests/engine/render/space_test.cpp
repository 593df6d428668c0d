// The pixels of scenes in three dimensions.
#include "game/engine/scene/scene.h"
#include "game/engine/scene/shapes.h"
#include "game/engine/scene/sparks.h"
#include "tests/engine/render/offscreen.h"

#include <QTest>

using namespace fracas;

namespace {

constexpr Argb kBlack = 0xff000000;
constexpr Argb kRed = 0xffff0000;
constexpr Argb kBlue = 0xff0000ff;
constexpr QPoint kCentre{200, 150};

Space emptySpace()
{
    return {.window = {100, 50, 200, 200}, .background = kBlack};
}

Flock ballAt(Vec3 place, Argb colour, float glow = 0)
{
    return {modelOf({ballMesh(1, 16)}), Finish::Glossy, {{{place}, Vec3{1}, colour, glow}}};
}

} // namespace

class SpaceTest : public QObject {
    Q_OBJECT

    QImage picture(const Space& space, int ratio = 1)
    {
        Scene scene;
        scene.spaces.push_back(std::make_shared<const Space>(space));
        return m_screen.picture(scene, QSize(320, 300) * ratio, ratio);
    }

    Offscreen m_screen;

private slots:
    void aThingIsDrawnWhereTheCameraProjectsIt()
    {
        const Vec3 place{3, 4, -12};
        Space space = emptySpace();
        space.camera.pose = {{1, 0, 2}, Rotation(Vec3{0.1F, 0.2F, 0.3F})};
        space.flocks = {ballAt(place, kRed)};
        const Point at = space.camera.project(place, space.window).value();
        for (const int ratio : {1, 2}) {
            const QImage image = picture(space, ratio);
            QVERIFY(qRed(image.pixel(QPointF(at.x, at.y).toPoint() * ratio)) > 150);
            QCOMPARE(image.pixel(kCentre * ratio), kBlack);
            QCOMPARE(image.pixel(QPoint(99, 150) * ratio), palette::kInk);
        }
        QVERIFY(!space.camera.project({0, 0, 9}, space.window));
    }

    void theNearerHidesTheFurtherInEitherOrder()
    {
        Space space = emptySpace();
        space.flocks = {ballAt({0, 0, -5}, kRed), ballAt({0, 0, -9}, kBlue)};
        space.rods = {{{-1, 0, -9}, {1, 0, -9}, 0.3F, kBlue}};
        space.sparks = {{{0, 0, -9}, {0, 0, -9}, 1, kBlue}};
        for (int order = 0; order < 2; ++order, std::ranges::reverse(space.flocks)) {
            const QRgb pixel = picture(space).pixel(kCentre);
            QVERIFY(qRed(pixel) > 150 && qBlue(pixel) < 30);
        }
    }

    void whatReachesIntoTheViewIsNotCulled()
    {
        Space space = emptySpace();
        space.flocks = {ballAt({4.2F, 0, -5}, kRed)};
        QVERIFY(qRed(picture(space).pixel(298, 150)) > 50);
    }

    void onlyWhatGlowsHasAHalo()
    {
        const QPoint beside = kCentre + QPoint(33, 0);
        Space space = emptySpace();
        space.glow = 1;
        space.flocks = {ballAt({0, 0, -5}, kRed)};
        QCOMPARE(picture(space).pixel(beside), kBlack);
        space.flocks = {ballAt({0, 0, -5}, kRed, 1)};
        const QImage image = picture(space);
        QVERIFY(qRed(image.pixel(beside)) > 20);
        QVERIFY(qRed(image.pixel(kCentre + QPoint(0, 33))) > 20);
        QCOMPARE(image.pixel(kCentre + QPoint(70, 0)), kBlack);
    }

    void aCoarserMeshAndHazeComeWithDistance()
    {
        Space space = emptySpace();
        space.flocks = {ballAt({0, 0, -5}, kRed)};
        const int clear = qRed(picture(space).pixel(kCentre));
        space.haze = 4;
        QVERIFY(std::abs(qRed(picture(space).pixel(kCentre)) - clear / 2) < 5);

        std::vector meshes{ballMesh(1, 16), ballMesh(0.2F, 4)};
        for (const float range : {6.0F, 4.0F}) {
            meshes[0].range = range;
            space.flocks[0].model = modelOf(meshes);
            QCOMPARE(picture(space).pixel(kCentre + QPoint(20, 0)) == kBlack, range < 5);
        }
    }

    void aGridShowsItsLinesFromTheFrontOnly()
    {
        Mesh wall;
        addFace(wall, {-2, -2, -2}, {4, 0, 0}, {0, 4, 0});
        Space space = emptySpace();
        space.flocks = {{modelOf({wall}), Finish::Grid, {{.colour = kBlue}}}};
        const QImage image = picture(space);
        QVERIFY(qBlue(image.pixel(200, 110)) > 2 * qBlue(image.pixel(230, 110)));
        space.camera.pose = {{0, 0, -4}, Rotation(0, 0, 1, 0)};
        QCOMPARE(picture(space).pixel(kCentre), kBlack);
    }

    void aSkyTurnsWithTheCameraAndStaysBehindEverything()
    {
        const auto card = [](Bytes rgba, float size, float z) {
            return Sky::Card{{1, 1, std::move(rgba)}, {0, 0, z}, {size, 0, 0}, {0, size, 0}};
        };
        Space space = emptySpace();
        space.sky =
            std::make_shared<const Sky>(Sky{{card({0, 0, 255, 255}, 1, -1), card({0, 255, 0, 255}, 1, 1)},
                                            {},
                                            {card({255, 255, 255, 255}, 0.1F, -1)}});
        space.camera.pose.position = {900, 0, 0};
        QCOMPARE(picture(space).pixel(kCentre), kWhite);
        QCOMPARE(picture(space).pixel(kCentre + QPoint(50, 0)), kBlue);
        space.camera.pose.rotation = {0, 0, 1, 0};
        QCOMPARE(picture(space).pixel(kCentre), 0xff00ff00);
        space.flocks = {ballAt({900, 0, 40}, kRed)};
        QVERIFY(qGreen(picture(space).pixel(kCentre)) < 100);
    }

    void aPlatedFaceShowsItsTextureInTheSunAndItsGlowInTheDark()
    {
        Mesh wall;
        addFace(wall, {-1, -1, -2}, {2, 0, 0}, {0, 2, 0});
        for (Mesh::Vertex& vertex : wall.vertices)
            vertex.texel = {0, (1 - vertex.position.y) / 2};
        const auto redOverBlue = std::make_shared<const Image>(Image{1, 2, {255, 0, 0, 255, 0, 0, 255, 255}});
        const auto shown = [&](float sunZ) {
            Space space = emptySpace();
            space.sun = {0, 0, sunZ};
            space.flocks = {
                {std::make_shared<const Model>(Model{{wall}, 3, redOverBlue}), Finish::Plated, {{}}}};
            return picture(space).pixel(kCentre - QPoint(0, 36));
        };
        QVERIFY(qRed(shown(1)) > 240 && qBlue(shown(1)) < 20);
        QVERIFY(qRed(shown(-1)) < 170);
        for (Mesh::Vertex& vertex : wall.vertices)
            vertex.colour = 0x0000ff00;
        QCOMPARE(shown(-1), 0xff00ff00);
    }

    void aShellLetsWhatIsBehindItShow()
    {
        Space space = emptySpace();
        space.flocks = {ballAt({0, 0, -5}, kRed), ballAt({0, 0, -9}, kBlue)};
        space.flocks[0].finish = Finish::Shell;
        const QRgb pixel = picture(space).pixel(kCentre);
        QVERIFY(qRed(pixel) > 80 && qBlue(pixel) > 80);
    }

    void aBeamIsAWhiteCoreInAColouredSleeve()
    {
        Space space = emptySpace();
        space.beams = {{{-9, 0, -5}, {9, 0, -5}, 0.7F, kRed, kRed, 1}};
        const QImage image = picture(space);
        QCOMPARE(image.pixel(kCentre), kWhite);
        QVERIFY(qRed(image.pixel(kCentre + QPoint(0, 10))) > 100 &&
                qGreen(image.pixel(kCentre + QPoint(0, 10))) == 0);
        QCOMPARE(image.pixel(kCentre + QPoint(0, 25)), kBlack);
    }

    void sparksSpreadAndDie()
    {
        Sparks sparks;
        sparks.burst({0, 0, -5}, kRed, 50, 2);
        sparks.advance(0.3F);
        Space space = emptySpace();
        const QImage dark = picture(space);
        sparks.draw(space);
        QCOMPARE(space.sparks.size(), 50U);
        QVERIFY(picture(space) != dark);
        sparks.advance(2);
        space.sparks.clear();
        sparks.draw(space);
        QVERIFY(space.sparks.empty());
    }
};

QTEST_MAIN(SpaceTest)
#include "space_test.moc"
