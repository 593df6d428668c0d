// The editors of missions, ships and weapons: what they do to the files, and their views under a real mouse.
#include "editor/document/bot_trial.h"
#include "editor/mission/mission_pane.h"
#include "editor/mission/mission_view.h"
#include "editor/ship/ship_pane.h"
#include "editor/ship/weapon_pane.h"
#include "game/engine/content/files.h"
#include "game/engine/content/models.h"
#include "game/engine/core/random.h"
#include "game/titles/dogfight/rules/dogfight.h"

#include <QDir>
#include <QLineF>
#include <QMouseEvent>
#include <QTemporaryDir>
#include <QTest>

using namespace fracas;
using namespace fracas::dogfight;
using namespace fracas::editor;
using Type = Property::Type;

namespace {

constexpr const char* kMissionByHand = "\xef\xbb\xbf// Mine\r\n"
                                       "CreateNewRace = Terran\r\n"
                                       "CreateNewWing=Alpha // the best\r\n"
                                       "  CreateNewShip\r\n"
                                       "  SHIP_CLASS = T-Fighter (Hawk)\r\n"
                                       "  paint = stripes\r\n"
                                       "  music=dogfight-2\r\n"
                                       "  ship_position_x = -.25 // near\r\n"
                                       "  BuildShipNow\r\n"
                                       "BuildWingNow\r\n"
                                       "CreateNewRace=Barra\r\n"
                                       "CreateNewWing=Beta\r\n"
                                       "CreateNewShip\r\n"
                                       "ship_class=B-Fighter (Mandible)\r\n"
                                       "ship_position_z=600\r\n"
                                       "BuildShipNow\r\n"
                                       "BuildWingNow";

constexpr const char* kShipByHand =
    "// Mine\r\nMAX_SPEED = 40 // quick\r\nsmell=fresh\r\n"
    "laser_class=E-Laser Cannon (Katana)\r\nlaser_port_num=0\r\nlaser_port_x=1\r\n"
    "laser_port_num=1\r\nlaser_class=E-Laser Cannon (Katana)\r\nlaser_port_x=-1 // left\r\n";

struct Desk {
    explicit Desk(const Kind& kind, const QByteArray& content = {}) : document(kind.makeDocument())
    {
        document->adopt(content.isEmpty() ? kind.templates[0].content() : content, {}, "Test");
        pane = kind.makePane(*document);
    }

    MissionDocument& mission() const { return static_cast<MissionDocument&>(*document); }
    ShipDocument& ship() const { return static_cast<ShipDocument&>(*document); }
    MissionPane& missionPane() const { return static_cast<MissionPane&>(*pane); }
    ShipPane& shipPane() const { return static_cast<ShipPane&>(*pane); }

    void select(const Path& path) const
    {
        if (auto* missions = dynamic_cast<MissionPane*>(pane.get()))
            missions->select(path);
        else if (auto* ships = dynamic_cast<ShipPane*>(pane.get()))
            ships->select(path);
    }

    Property field(const QString& label) const
    {
        const Properties all = pane->properties();
        const auto found = std::ranges::find_if(
            all, [&](const Property& each) { return each.label == label && each.type != Type::Heading; });
        if (found == all.end())
            qFatal("There is no field %s", qPrintable(label));
        return *found;
    }

    void trigger(const QString& text) const
    {
        for (QAction* action : pane->menuActions()) {
            if (action->iconText() == text)
                return action->trigger();
        }
        qFatal("There is no command %s", qPrintable(text));
    }

    std::unique_ptr<Document> document;
    std::unique_ptr<Pane> pane;
};

Kind kindCalled(const QString& id)
{
    return id == u"mission" ? missionKind()
           : id == u"ship"  ? shipKind()
           : id == u"laser" ? laserKind()
                            : energyBallKind();
}

// Another value that the field can have; none for one that holds no value.
QVariant otherValue(const Property& field)
{
    switch (field.type) {
    case Type::Number: {
        const double step = field.decimals > 0 ? 0.5 : 1;
        return field.value.toDouble() + (field.value.toDouble() + step <= field.max ? step : -step);
    }
    case Type::Text:
        return field.value.toString() + "Ж";
    case Type::Paragraph:
        return field.value.toString() + "One.\nTwo.";
    case Type::Choice:
        return field.choices[(field.choices.indexOf(field.value.toString()) + 1) % field.choices.size()];
    case Type::Colour:
        return field.value.value<QColor>().darker();
    case Type::Flag:
        return !field.value.toBool();
    default:
        return {};
    }
}

bool alike(const QVariant& a, const QVariant& b)
{
    return a.typeId() == QMetaType::Double   ? std::abs(a.toDouble() - b.toDouble()) < 1e-4
           : a.typeId() == QMetaType::QColor ? a.value<QColor>().rgb() == b.value<QColor>().rgb()
                                             : a == b;
}

void dragMouse(QWidget& view, QPointF from, QPointF to, Qt::KeyboardModifiers keys = {})
{
    QTest::mousePress(&view, Qt::LeftButton, keys, from.toPoint());
    for (const QPointF place : {(from + to) / 2, to}) {
        QMouseEvent move(QEvent::MouseMove, place, place, Qt::NoButton, Qt::LeftButton, keys);
        QCoreApplication::sendEvent(&view, &move);
    }
    QTest::mouseRelease(&view, Qt::LeftButton, keys, to.toPoint());
}

} // namespace

class SpaceEditorsTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() { QLocale::setDefault(QLocale::German); }

    void everyTemplateIsSoundAndPlayable_data()
    {
        QTest::addColumn<QString>("id");
        for (const char* id : {"mission", "ship", "laser", "eball"})
            QTest::newRow(id) << id;
    }

    void everyTemplateIsSoundAndPlayable()
    {
        QFETCH(QString, id);
        const Desk desk(kindCalled(id));
        for (const Problem& problem : desk.document->check())
            QFAIL(qPrintable(problem.message));
        const Result<Playable> playable = desk.document->prepareToPlay();
        QVERIFY2(playable, playable ? "" : playable.error().text().c_str());
        QCOMPARE(playable->level.warnings.size(), 0U);
        BotTrial trial;
        QVERIFY(trial.start(*playable, 2));
        QTRY_COMPARE_WITH_TIMEOUT(trial.report().played, 2, 30000);
        QCOMPARE(trial.report().unfinished, 0);
        QCOMPARE(trial.report().wins.size(), 2U);
    }

    void eachBuiltInFileIsOfItsOwnKindAlone()
    {
        for (const char* id : {"mission", "ship", "laser", "eball"}) {
            QVERIFY(kindCalled(id).builtIn.size() > 1);
            for (const char* other : {"mission", "ship", "laser", "eball"}) {
                for (const BuiltInFile& file : kindCalled(other).builtIn)
                    QCOMPARE(kindCalled(id).recognises(file.path), id == std::string(other));
            }
        }
    }

    void everyFieldSurvivesTwoSavesAndAReload_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<Path>("path");
        QTest::newRow("mission") << "mission" << Path{};
        QTest::newRow("race") << "mission" << Path{1};
        QTest::newRow("wing") << "mission" << Path{0, 0};
        QTest::newRow("ship of a mission") << "mission" << Path{0, 0, 1};
        QTest::newRow("ship") << "ship" << Path{};
        QTest::newRow("laser port") << "ship" << Path{Lasers, 0};
        QTest::newRow("ball port") << "ship" << Path{Cannon, 1};
        QTest::newRow("part") << "ship" << Path{HullParts, 2};
        QTest::newRow("laser") << "laser" << Path{};
        QTest::newRow("ball") << "eball" << Path{};
    }

    void everyFieldSurvivesTwoSavesAndAReload()
    {
        QFETCH(QString, id);
        QFETCH(Path, path);
        const QTemporaryDir folder;
        const QString file = folder.filePath("Mine.txt");
        const Desk desk(kindCalled(id));
        desk.select(path);
        std::map<std::size_t, QVariant> given;
        for (std::size_t i = 0; i < desk.pane->properties().size(); ++i) {
            const Property field = desk.pane->properties()[i];
            if (!otherValue(field).isValid() ||
                QStringList{"Against", "Ships a side", "Section"}.contains(field.label))
                continue;
            field.set(given[i] = otherValue(field));
            QVERIFY2(desk.document->isModified(), qPrintable(field.label));
            QVERIFY(desk.document->save(file));
        }
        QVERIFY(given.size() > 1);
        const Desk reloaded(kindCalled(id));
        QVERIFY(reloaded.document->open(file));
        reloaded.select(path);
        const Properties fields = reloaded.pane->properties();
        for (const auto& [i, value] : given)
            QVERIFY2(alike(fields[i].value, value),
                     qPrintable(fields[i].label + ": " + fields[i].value.toString()));
    }

    void aHandWrittenMissionKeepsAllButWhatIsChanged()
    {
        const Desk desk(missionKind(), kMissionByHand);
        desk.mission().moveBy({0, 0, 0}, {-1, 2, 0});
        QCOMPARE(desk.mission().text(),
                 QByteArray(kMissionByHand)
                     .replace("-.25 // near\r\n", "-1.25 // near\r\nship_position_y = 2\r\n"));
        QCOMPARE(desk.mission().duplicate({0, 0}).value(), (Path{0, 1}));
        QCOMPARE(desk.mission().text().count("paint = stripes"), 2);
        desk.mission().remove({0, 0});
        QCOMPARE(desk.mission().text().count("music=dogfight-2"), 1);
        QCOMPARE(desk.mission().middleOf({0, 0, 0}), Vec3(-1.25, 127, 0));
    }

    void aMissionFillsUpToItsLimitsAndSaysWhichIsInTheWay()
    {
        const Desk desk(missionKind(), kMissionByHand);
        MissionDocument& mission = desk.mission();
        while (mission.addTo({})) {
        }
        for (int race = 0; race < kMaxRaces; ++race) {
            while (mission.addTo({race})) {
            }
            for (int wing = 0; wing < kMaxWingsInRace; ++wing) {
                while (mission.addTo({race, wing})) {
                }
            }
        }
        QCOMPARE(mission.shipsOf({}).size(), 75U);
        QCOMPARE(mission.duplicate({0, 0, 0}).error().message, "A wing has at most 5 ships.");
        QVERIFY(mission.prepareToPlay());
        QCOMPARE(mission.reorder({1}, -1), Path{0});
        QCOMPARE(mission.mission().races[0].name, "Barra");
        QCOMPARE(mission.shipsOf({}).size(), 75U);
    }

    void aProblemSelectsItsShip()
    {
        const Desk desk(missionKind(), QByteArray(kMissionByHand).replace("Mandible", "Nothing"));
        const Problem problem = desk.document->check().at(0);
        QCOMPARE(problem.line, 14);
        QVERIFY(desk.pane->reveal(problem));
        QCOMPARE(desk.missionPane().selection(), (Path{1, 0, 0}));
    }

    void aShipIsDraggedUnderThePointerAsOneStep()
    {
        const Desk desk(missionKind());
        MissionView& view = desk.missionPane().view();
        view.resize(800, 600);
        const auto pixel = [&](const Path& ship) {
            return view.pixelOf(desk.mission().middleOf(ship)).value();
        };
        const Vec3 other = desk.mission().middleOf({1, 0, 0});
        const QPointF target = pixel({1, 0, 1}) + QPointF(-60, 40);
        dragMouse(view, pixel({1, 0, 1}), target);
        QVERIFY(QLineF(pixel({1, 0, 1}), target).length() < 2);
        QCOMPARE(desk.mission().middleOf({1, 0, 1}).y, 0);
        QCOMPARE(desk.mission().middleOf({1, 0, 0}), other);
        QCOMPARE(desk.document->history().count(), 1);

        dragMouse(view, target, target - QPointF(0, 50), Qt::ShiftModifier | Qt::ControlModifier);
        const float height = desk.mission().middleOf({1, 0, 1}).y;
        QVERIFY(height > 50);
        QCOMPARE(desk.mission().middleOf({1, 0, 0}), other + Vec3(0, height, 0));
    }

    void aPortIsDraggedOverTheHullAndTakesItsTwinAlong()
    {
        const Desk desk(shipKind());
        ShipView& view = desk.shipPane().view();
        view.resize(800, 600);
        view.orbit().pitch = 1.5F;
        const std::vector<PortRecord>& ports = desk.ship().ship().ballPorts;
        dragMouse(view, view.pixelOf(placeOf(ports[1])).value(), view.pixelOf({0.9F, 0, -0.8F}).value());
        const Vec3 place = placeOf(desk.ship().ship().ballPorts[1]);
        QVERIFY(glm::distance(place, Vec3(0.9F, 0, -0.8F)) < 0.5F);
        QVERIFY2(place.y < -0.1F, "on the wing, which lies below the ship's middle");
        QCOMPARE(placeOf(desk.ship().ship().ballPorts[0]), place * Vec3(-1, 1, 1));
        QCOMPARE(desk.document->history().count(), 1);
    }

    void aHandWrittenShipAndHullKeepTheirComments()
    {
        const QByteArray hull =
            "version=1\n// Nose\npart=box // plain\ncolour=#ff0000 // red\n\n// Tail\npart=fin\n";
        const Desk desk(shipKind(), ShipDocument::contentOf(kShipByHand, hull));
        desk.select({Lasers, 0});
        desk.field("Left").set(2.5);
        desk.trigger("Add a Laser");
        QCOMPARE(desk.ship().ship().laserPorts.size(), 4U);
        QCOMPARE(desk.ship().twinOf({FileKind::Laser, 2})->index, 3);
        desk.select({HullParts, 0});
        desk.field("Colour").set(QColor(Qt::blue));
        const QTemporaryDir folder;
        QVERIFY(desk.document->save(folder.filePath("Mine.txt")));
        const QByteArray saved = readFile(folder.filePath("Mine.txt")).value();
        for (const char* kept :
             {"// Mine\r\nMAX_SPEED = 40 // quick\r\nsmell=fresh\r\n", "x=2.5\r\n", "x=-2.5 // left\r\n"})
            QVERIFY2(saved.contains(kept), saved);
        QCOMPARE(readFile(folder.filePath("models/Mine.hull")).value(),
                 QByteArray(hull).replace("ff0000", "0000ff"));
    }

    void theFirepowerIsWhatTheRulesDeal()
    {
        // The Katana burns for 250 ms in every 350, at 30 points and 60 of power a second.
        const Desk desk(shipKind());
        QCOMPARE(desk.field("Laser damage").value, "21,4 points/s");
        QCOMPARE(desk.field("Lasers drain it in").value, "2,2 s");
        QCOMPARE(desk.field("Ball damage").value, "30,0 points/s");
        QCOMPARE(desk.field("Balls drain it in").value, "never");
        desk.field("Power regeneration").set(5);
        QCOMPARE(desk.field("Balls drain it in").value, "10,0 s");
    }

    void anImportedModelIsSavedWithItsTextureAndTravelsInAMission()
    {
        const QTemporaryDir source;
        QImage paint(2, 2, QImage::Format_RGB32);
        paint.fill(Qt::green);
        paint.setPixel(0, 0, 0xffff0000);
        QVERIFY(paint.save(source.filePath("paint.png")));
        QVERIFY(writeFile(source.filePath("dart.mtl"), "newmtl skin\nKd 1 1 1\nmap_Kd paint.png\n"));
        QVERIFY(writeFile(source.filePath("dart.obj"), "mtllib dart.mtl\nusemtl skin\nv 0 0 2\nv 1 0 0\nv 0 "
                                                       "1 0\nvt 0 0.75\nvt 1 0\nvt 0 0\nf 1/1 2/2 3/3\n"));
        const ModelData original = loadModel(source.filePath("dart.obj")).value();
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("ships"));
        const Desk desk(shipKind());
        QVERIFY(desk.document->save(folder.filePath("ships/Dart.txt")));
        QVERIFY(desk.pane->takeFile(source.filePath("dart.obj")));
        const Desk recovered(shipKind(), desk.document->snapshot());
        QCOMPARE((*recovered.ship().model())->triangles(), 1U);
        QVERIFY(desk.document->save(desk.document->path()));
        QCOMPARE(QDir(folder.filePath("models")).entryList(QDir::Files), QStringList("Dart.glb"));

        const Desk mission(missionKind());
        QVERIFY(mission.document->save(folder.filePath("raid.txt")));
        mission.select({0, 0, 0});
        QVERIFY(mission.field("Class").choices.contains("Dart"));
        mission.field("Class").set("Dart");
        const ModelData packed =
            findModel(mission.document->prepareToPlay()->level.pack, "dogfight", "models/Dart").value();
        QCOMPARE(packed.textures.at(0).rgba, original.textures.at(0).rgba);
        QCOMPARE(packed.parts.at(0).vertices.at(0).uv, original.parts.at(0).vertices.at(0).uv);
    }

    void aModelThatCannotBeReadChangesNothing()
    {
        const QTemporaryDir folder;
        QVERIFY(writeFile(folder.filePath("bad.gltf"), "{"));
        const Desk desk(shipKind());
        const Result<> imported = desk.ship().importModel(folder.filePath("bad.gltf"));
        QVERIFY(!imported && imported.error().file.ends_with("bad.gltf"));
        QVERIFY(!desk.document->isModified());
    }

    void aDuelHasTheUnsavedShipAgainstTheChosenClass()
    {
        const Desk desk(shipKind());
        desk.field("Hull").set(777);
        desk.field("Against").set("B-Fighter (Mandible)");
        const ContentPack pack = desk.document->prepareToPlay()->level.pack;
        const Mission duel = Dogfight::load(pack).value();
        QCOMPARE(duel.classOf(0).maxHull, 777);
        QCOMPARE(duel.classOf(duel.shipCount() - 1).name, "B-Fighter (Mandible)");
        QCOMPARE(findModel(pack, "dogfight", "models/Test")->triangles(),
                 (*desk.ship().model())->triangles());
    }

    void undoingAndRedoingAThousandEditsGivesTheSameFiles_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QStringList>("commands");
        QTest::newRow("mission") << "mission" << QStringList{"Add a Ship", "Add a Wing",   "Add a Race",
                                                             "Duplicate",  "Move Earlier", "Move Later"};
        QTest::newRow("ship") << "ship" << QStringList{"Add a Laser", "Add a Cannon", "Duplicate", "Mirror"};
    }

    void undoingAndRedoingAThousandEditsGivesTheSameFiles()
    {
        QFETCH(QString, id);
        QFETCH(QStringList, commands);
        const Desk desk(kindCalled(id));
        auto* outline = static_cast<QTreeWidget*>(desk.pane->docks().front().widget);
        QUndoStack& history = desk.document->history();
        const QByteArray first = desk.document->snapshot();
        Random random(1);
        const auto pick = [&](const auto& list) {
            return list[random.between(0, static_cast<int>(list.size()) - 1)];
        };
        while (history.count() < 1000) {
            outline->setCurrentItem(pick(outline->findItems({}, Qt::MatchContains | Qt::MatchRecursive)));
            if (const int what = random.between(0, 3); what == 0)
                desk.pane->perform(EditCommand::Delete);
            else if (what == 1)
                desk.trigger(pick(commands));
            else if (const Property field = pick(desk.pane->properties()); otherValue(field).isValid())
                field.set(otherValue(field));
        }
        const QByteArray last = desk.document->snapshot();
        history.setIndex(0);
        QCOMPARE(desk.document->snapshot(), first);
        history.setIndex(history.count());
        QCOMPARE(desk.document->snapshot(), last);
    }
};

QTEST_MAIN(SpaceEditorsTest)
#include "space_editors_test.moc"
