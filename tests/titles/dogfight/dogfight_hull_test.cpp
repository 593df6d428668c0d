// Hulls: their text, their triangles, the model files made of them, and the shapes that are drawn.
#include "game/engine/content/files.h"
#include "game/engine/content/models.h"
#include "game/titles/dogfight/hull/hull_model.h"
#include "game/titles/dogfight/view/backdrop.h"
#include "game/titles/dogfight/view/ship_shape.h"
#include "tests/support/property.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>
#include <glm/geometric.hpp>
#include <set>

using namespace fracas;
using namespace fracas::dogfight;

namespace {

struct Measures {
    float volume = 0;
    Vec3 opening{0}; // the sum of the faces' areas, which cancel out in a closed skin
    Vec3 least{1e9F};
    Vec3 most{-1e9F};
    bool normalsAgree = true;
};

Measures measure(const ModelData& model)
{
    const auto vector = [](const Triple& t) { return Vec3{t[0], t[1], t[2]}; };
    Measures result;
    for (const ModelData::Part& part : model.parts) {
        for (std::size_t i = 0; i < part.indices.size(); i += 3) {
            const auto corner = [&](std::size_t k) {
                return vector(part.vertices[part.indices[i + k]].position);
            };
            const Vec3 area = glm::cross(corner(1) - corner(0), corner(2) - corner(0)) / 2.0F;
            result.volume += glm::dot(area, corner(0)) / 3;
            result.opening += area;
            result.normalsAgree &= glm::dot(area, vector(part.vertices[part.indices[i]].normal)) > -1e-6F;
            for (std::size_t k = 0; k < 3; ++k) {
                result.least = glm::min(result.least, corner(k));
                result.most = glm::max(result.most, corner(k));
            }
        }
    }
    return result;
}

ModelData modelOfText(const std::string& text)
{
    return hullModel(readHull(text).value());
}

bool near(Vec3 a, Vec3 b)
{
    return glm::distance(a, b) < 1e-3F;
}

HullPart anyPart()
{
    const auto number = [](int least, int most) {
        return static_cast<float>(*rc::gen::inRange(least, most)) / 7;
    };
    HullPart part = newPart(static_cast<PartKind>(*rc::gen::inRange<std::size_t>(0, kPartKindNames.size())));
    part.name = *rc::gen::element<std::string>("", "Left = right", "Нос");
    part.colour = 0xff000000 | *rc::gen::arbitrary<std::uint32_t>();
    part.glows = *rc::gen::arbitrary<bool>();
    part.smooth = *rc::gen::arbitrary<bool>();
    part.mirrored = *rc::gen::arbitrary<bool>();
    part.sides = *rc::gen::inRange(HullPart::kMinSides, HullPart::kMaxSides + 1);
    part.copies = *rc::gen::inRange(1, 4);
    part.spin = number(-900, 900);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        part.scale[axis] = number(3, 20) * *rc::gen::element(1.0F, -1.0F);
        part.rotation[axis] = number(-900, 900);
        part.position[axis] = number(-9, 9);
        part.step[axis] = number(-9, 9);
    }
    if (*rc::gen::arbitrary<bool>())
        std::ranges::reverse(part.sections);
    if (*rc::gen::arbitrary<bool>())
        part.sections.front().colour = 0xff00000a;
    return part;
}

} // namespace

class DogfightHullTest : public QObject {
    Q_OBJECT
private slots:
    void whatIsWrittenReadsBackTheSame()
    {
        VERIFY_PROPERTY([] {
            const Hull hull{{anyPart(), anyPart()}};
            RC_ASSERT(readHull(writeHull(hull)).value() == hull);
        });
    }

    void everyPartIsClosedAndFacesOutwards()
    {
        VERIFY_PROPERTY([] {
            const HullPart part = anyPart();
            const ModelData model = hullModel({{part}});
            const Measures measures = measure(model);
            RC_ASSERT(model.whole() && model.triangles() <= mostTriangles(part));
            RC_ASSERT(measures.volume > 0 && glm::length(measures.opening) < 0.01F && measures.normalsAgree);
        });
    }

    void aPartIsScaledTurnedMovedCopiedAndMirroredInThatOrder()
    {
        const Measures boxes = measure(modelOfText("part=box\nscale=1 2 4\nrotation=90 0 0\nposition=3 0 0\n"
                                                   "copies=2\nstep=0 0 5\nmirror=yes"));
        QVERIFY(std::abs(boxes.volume - 4 * 8) < 1e-3F);
        QVERIFY(near(boxes.least, {-3.5F, -2, -1}) && near(boxes.most, {3.5F, 2, 6}));
        QVERIFY(near(measure(modelOfText("part=box\nposition=0 3 0\ncopies=2\nspin=90")).least,
                     {-3.5F, -0.5F, -0.5F}));
    }

    void aWingReachesSidewaysAndAFinUpwards()
    {
        const std::string sections = "\nsection=0 2 .5\nsection=3 2 .5 1";
        QVERIFY(near(measure(modelOfText("part=wing" + sections)).most, {3, 0.25F, 2}));
        QVERIFY(near(measure(modelOfText("part=fin" + sections)).most, {0.25F, 3, 2}));
    }

    void aHullIsReadAsPeopleWriteIt()
    {
        QVERIFY(readHull("\xef\xbb\xbf// A hull\r\n\tPART = Wing \r\nColour=#FF8000 // orange\r\nScale =\t.5 "
                         " +1 2.\r\nMirror=YES\r\n")
                    .value() == readHull("part=wing\ncolour=#ff8000\nscale=0.5 1 2\nmirror=yes").value());
    }

    void anErrorNamesItsLineAndCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        QTest::newRow("kind") << QByteArray("part=sail") << 1 << "sail";
        QTest::newRow("key") << QByteArray("part=box\ncolor=#ffffff") << 2 << "color";
        QTest::newRow("no part") << QByteArray("\nsides=4") << 2 << "before the first";
        QTest::newRow("comma") << QByteArray("part=box\nscale=1,5 1 1") << 2 << "point before its decimals";
        QTest::newRow("two numbers") << QByteArray("part=box\nscale=1 1") << 2 << "three numbers";
        QTest::newRow("not a number") << QByteArray("part=box\nspin=nan") << 2 << "nan";
        QTest::newRow("colour") << QByteArray("part=box\ncolour=#12345g") << 2 << "#12345g";
        QTest::newRow("one section") << QByteArray("part=box\nsection=0 1 1\npart=box") << 1
                                     << "two sections";
        QTest::newRow("newer") << QByteArray("version=2") << 1 << "newer version";
        QTest::newRow("parts") << QByteArray("part=box\n").repeated(201) << 201 << "200 parts";
        QTest::newRow("sections") << "part=box\n" + QByteArray("section=0 1 1\n").repeated(33) << 34
                                  << "32 sections";
        QTest::newRow("triangles") << QByteArray("part=pod\nsides=32\ncopies=32\n").repeated(9) << 25
                                   << "100000 triangles";
    }

    void anErrorNamesItsLineAndCause()
    {
        QFETCH(QByteArray, text);
        QFETCH(int, line);
        QFETCH(QString, cause);
        const Result<Hull> hull = readHull(text.toStdString());
        QVERIFY(!hull);
        QCOMPARE(hull.error().line, line);
        QVERIFY2(QString::fromStdString(hull.error().message).contains(cause), hull.error().message.c_str());
    }

    void assimpReadsTheModelFileWithItsColoursAndGlow()
    {
        const ModelData made =
            modelOfText("part=wing\ncolour=#8a3fd0\npart=engine\ncolour=#10c0ff\nposition=0 0 -2");
        const QTemporaryDir folder;
        QVERIFY(writeFile(folder.filePath("ship.glb"), glbOf(made)));
        const ModelData read = loadModel(folder.filePath("ship.glb")).value();
        const auto paints = [](const ModelData& model) {
            std::set<std::pair<Argb, Argb>> found;
            for (const ModelData::Part& part : model.parts)
                found.emplace(part.colour, part.emissive);
            return found;
        };
        QVERIFY(paints(read) == paints(made) && paints(made).contains({0xff000000, 0xff10c0ff}));
        QCOMPARE(read.triangles(), made.triangles());
        QVERIFY(near(measure(read).most, measure(made).most));
        QVERIFY(std::abs(measure(read).volume - measure(made).volume) < 1e-4F);
    }

    void everyBuiltInClassHasItsOwnModelWithEngines()
    {
        std::set<std::size_t> sizes;
        for (const QFileInfo& file : QDir(":/data/dogfight/ships").entryInfoList(QDir::Files)) {
            const std::optional<ModelData> model =
                findModel({}, "dogfight", "models/" + file.completeBaseName().toStdString());
            QVERIFY2(model, qPrintable(file.fileName()));
            const ShipShape shape = shapeShip(model, 10);
            QVERIFY(!shape.engines.empty());
            for (const ShipShape::Engine& engine : shape.engines)
                QVERIFY(engine.position.z < -3);
            const std::vector<Mesh>& meshes = shape.models.at(0)->meshes;
            QVERIFY(!meshes.back().indices.empty() &&
                    3 * meshes.back().indices.size() < meshes.front().indices.size());
            sizes.insert(model->triangles());
        }
        QCOMPARE(sizes.size(), 9U);
    }

    void aModelIsCentredAndScaledToItsLength()
    {
        const ShipShape shape = shapeShip(modelOfText("part=box\nscale=1 1 2\nposition=50 7 -3"), 8);
        for (const Mesh::Vertex& vertex : shape.models.at(0)->meshes.front().vertices)
            QVERIFY(near(glm::abs(vertex.position), {2, 2, 4}));
    }

    void aModelThatCannotBeDrawnGetsTheStandIn()
    {
        const ShipShape standIn = shapeShip(std::nullopt, 4);
        QVERIFY(standIn.radius >= 2 && standIn.radius < 3);
        ModelData broken = modelOfText("part=box");
        broken.parts[0].indices[0] = 1000;
        const ModelData speck{{{{{}}, {0, 0, 0}}}};
        for (const ModelData& model : {ModelData(), broken, speck})
            QCOMPARE(shapeShip(model, 4).radius, standIn.radius);
    }

    void aTexturedPartKeepsItsTexture()
    {
        ModelData model = modelOfText("part=box\npart=pod\ncolour=#ffffff");
        model.textures = {Image{1, 1, {1, 2, 3, 255}}};
        model.parts[1].texture = 0;
        const ShipShape shape = shapeShip(model, 4);
        QCOMPARE(shape.models.size(), 2U);
        QVERIFY(shape.models[1]->texture->rgba == model.textures[0].rgba);
    }

    void theWallsOfTheSkyMatchWhereTheyMeet()
    {
        const Backdrop backdrop = makeBackdrop(0);
        std::map<std::array<int, 3>, std::array<int, 3>> painted;
        int met = 0;
        for (const Sky::Card& wall : backdrop.sky->walls) {
            const int last = wall.image.width - 1;
            for (int along = 0; along <= last; ++along) {
                for (const auto& [x, y] : {std::pair{along, 0}, {along, last}, {0, along}, {last, along}}) {
                    const glm::ivec3 way(wall.centre * static_cast<float>(last) +
                                         wall.right * static_cast<float>(2 * x - last) +
                                         wall.up * static_cast<float>(last - 2 * y));
                    const std::uint8_t* pixel = &wall.image.rgba[4 * (y * wall.image.width + x)];
                    const auto [entry, first] = painted.try_emplace(
                        {way.x, way.y, way.z}, std::array<int, 3>{pixel[0], pixel[1], pixel[2]});
                    met += first ? 0 : 1;
                    for (int channel = 0; channel < 3; ++channel)
                        QVERIFY(std::abs(entry->second[channel] - pixel[channel]) <= 1);
                }
            }
        }
        QVERIFY(met >= 12 * backdrop.sky->walls[0].image.width);
    }
};

QTEST_GUILESS_MAIN(DogfightHullTest)
#include "dogfight_hull_test.moc"
