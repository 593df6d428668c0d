// Levels that refer to other files, and the models among those, for a game that exists only here.
#include "game/engine/audio/files/packed_waveform.h"
#include "game/engine/content/apart.h"
#include "game/engine/content/files.h"
#include "game/engine/content/levels.h"
#include "game/engine/content/models.h"
#include "game/engine/content/texts.h"
#include "game/engine/core/field_codec.h"
#include "game/engine/core/key_values.h"
#include "tests/engine/content/map_fixtures.h"

#include <QDir>
#include <QTest>
#include <rapidcheck.h>

using namespace fracas;
using namespace fracas::fixtures;

namespace {

// A line is KIND=NAME, of which only parts are required, or `weight=NUMBER`.
TextReport readToy(std::string_view text, std::string_view)
{
    const std::map<std::string, AssetKind> kinds{{"part", AssetKind::Text},
                                                 {"image", AssetKind::Image},
                                                 {"sound", AssetKind::Sound},
                                                 {"music", AssetKind::Music},
                                                 {"model", AssetKind::Model}};
    TextReport report;
    for (const KeyValue& entry : readKeyValues(text).value_or(std::vector<KeyValue>())) {
        if (entry.key == "part")
            report.references.push_back(
                {AssetKind::Text, "parts/" + *entry.value + ".txt", entry.line, true});
        else if (kinds.contains(entry.key))
            report.references.push_back({kinds.at(entry.key), *entry.value, entry.line});
        else if (const Result<int> weight = entry.wholeNumber(0, 9); !weight)
            report.errors.push_back(weight.error());
    }
    return report;
}

bool isPart(std::string_view text)
{
    return text.starts_with("weight");
}

std::vector<Error> compareToy(std::string_view, const ContentPack& pack)
{
    return findText(pack, "parts/heavy.txt") ? std::vector<Error>{{"too heavy", {}, 1}}
                                             : std::vector<Error>();
}

const GameInfo& toyGame()
{
    static const TextFormat level{"toy",   "txt",     "", [](std::string_view text) { return !isPart(text); },
                                  readToy, compareToy};
    static const TextFormat part{"part", "txt", "parts", isPart, readToy};
    static const GameInfo game{.id = "toy", .levelKind = LevelKind::Text, .textFormats = {&level, &part}};
    return game;
}

CheckedText check(const Folder& folder, const QByteArray& level, const UnsavedFiles& unsaved = {})
{
    return checkText(toyGame(), *toyGame().textFormats[0], {folder.path("level.txt"), level, unsaved});
}

QString namesIn(const ContentPack& pack)
{
    QStringList names;
    for (const PackEntry& entry : pack.entries)
        names << QString::fromStdString(entry.name);
    return names.join(' ');
}

QString placesOf(const std::vector<Error>& problems)
{
    QStringList places;
    for (const Error& problem : problems)
        places
            << QString("%1:%2").arg(QString::fromStdString(problem.file).section('/', -1)).arg(problem.line);
    return places.join(' ');
}

bool says(const Error& error, const char* words)
{
    return error.message.find(words) != std::string::npos;
}

QByteArray wavFile()
{
    return QByteArray::fromHex(
               "52494646c40f000057415645666d74201000000001000100401f0000401f00000100080064617461a00f0000") +
           QByteArray(4000, 0);
}

QByteArray midiFile()
{
    return QByteArray::fromHex("4d546864000000060000000100604d54726b0000000c00903c4060803c0000ff2f00");
}

// Each of these is one triangle that faces up, with its tip at z = 2.
constexpr auto kObj = "v 0 0 2\nv 1 0 0\nv -1 0 0\nvt 0 1\nusemtl paint\nf 1/1 2/1 3/1\n";
constexpr auto kDirectX = "xof 0302txt 0032\nMesh {\n3;\n0;0;2;,\n1;0;0;,\n-1;0;0;;\n1;\n3;0,1,2;;\n}\n";

QByteArray gltfCorners()
{
    constexpr std::array<float, 9> kCorners{0, 0, 2, 1, 0, 0, -1, 0, 0};
    return {reinterpret_cast<const char*>(kCorners.data()), sizeof kCorners};
}

QByteArray gltfFile(const QByteArray& buffer, const QByteArray& node = {})
{
    return QByteArray("{'asset':{'version':'2.0'},'scene':0,'scenes':[{'nodes':[0]}],'nodes':[{'mesh':0" +
                      node +
                      "}],'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}],"
                      "'accessors':[{'bufferView':0,'componentType':5126,'count':3,'type':'VEC3'}],"
                      "'bufferViews':[{'buffer':0,'byteLength':36}],'buffers':[{'byteLength':36,'uri':'" +
                      buffer + "'}]}")
        .replace('\'', '"');
}

// Of the first triangle: how far it faces up, by the order of its corners.
float facing(const ModelData& model)
{
    const ModelData::Part& part = model.parts.at(0);
    const auto from = [&](int corner, int axis) {
        return part.vertices[part.indices[corner]].position[axis] -
               part.vertices[part.indices[0]].position[axis];
    };
    return from(1, 2) * from(2, 0) - from(1, 0) * from(2, 2);
}

float furthestZ(const ModelData& model)
{
    float z = -1e9F;
    for (const ModelData::Vertex& vertex : model.parts.at(0).vertices)
        z = std::max(z, vertex.position[2]);
    return z;
}

} // namespace

class ReferencesTest : public QObject {
    Q_OBJECT

private slots:
    // First, since a library stays loaded.
    void builtInMediaTravelByNameAndLoadNoDecoder()
    {
        const CheckedText checked = check(Folder(), "music=Tanks\nsound=ui-click\n");
        QCOMPARE(placesOf(checked.errors) + placesOf(checked.warnings), "");
        QCOMPARE(namesIn(checked.pack), "level");
        QFile libraries("/proc/self/maps");
        QVERIFY(libraries.open(QIODevice::ReadOnly));
        const QByteArray loaded = libraries.readAll();
        QVERIFY(loaded.contains("libQt6Core") && !loaded.contains("libassimp"));
    }

    void aPackHoldsEachFileOnceWhateverItsLetterCase()
    {
        const Folder folder;
        folder.write("Parts/WING [2].TXT", "weight=1\npart=bolt\nmodel=models/wing");
        folder.write("Parts/bolt.txt", "weight=1\npart=Wing [2]\n");
        folder.write("MODELS/Wing.X", kDirectX);
        folder.write("Moo.WAV", wavFile());
        folder.write("tanks.mid", midiFile());
        const CheckedText checked =
            check(folder, "part=wing [2]\npart=Bolt\nsound=moo\nmusic=tanks\nimage=Sheet.png\n");
        QCOMPARE(placesOf(checked.errors) + placesOf(checked.warnings), "");
        QCOMPARE(namesIn(checked.pack), "level text:parts/wing [2].txt text:parts/bolt.txt model:models/wing "
                                        "sound:moo music:tanks image:sheet.png");
        QCOMPARE(findModel(checked.pack, "toy", "models/WING").value().triangles(), 1U);
        QCOMPARE(findImage(checked.pack, "sheet.png").value().width, 32);
        QCOMPARE(unpackWaveform(*checked.pack.find("sound:moo")).value().seconds(), 0.5);
    }

    void everyProblemHasItsFileAndLine()
    {
        const Folder folder;
        folder.write("parts/bad.txt", "weight=1\nweight=lots\nmodel=none\n");
        folder.write("noise.wav", "rubbish");
        const QByteArray level = "part=none\npart=bad\npart=none\npart=bad\nmusic=none\nsound=noise\n";
        const CheckedText checked = check(folder, level);
        QCOMPARE(placesOf(checked.errors), "level.txt:1 bad.txt:2 level.txt:3");
        QCOMPARE(placesOf(checked.warnings), "bad.txt:3 level.txt:5 noise.wav:0");
        QCOMPARE(packLevel(toyGame(), folder.write("level.txt", level)).error().line, 1);
    }

    void filesAreComparedOnlyOnceAllAreSound()
    {
        const Folder folder;
        folder.write("parts/heavy.txt", "weight=9");
        QCOMPARE(placesOf(packLevel(toyGame(), folder.write("a.txt", "part=heavy")).value().warnings),
                 "a.txt:1");
        QCOMPARE(placesOf(check(folder, "part=heavy\npart=none").warnings), "");
    }

    void unsavedFilesCountInPlaceOfSavedOnes()
    {
        const Folder folder;
        folder.write("parts/wing.txt", "weight=lots");
        const CheckedText checked =
            check(folder, "part=WING\n",
                  {{folder.path("parts/wing.txt"), "weight=1\nmodel=models/new"},
                   {folder.path("models/new.obj"), QByteArray("mtllib new.mtl\n") + kObj},
                   {folder.path("models/new.mtl"), "newmtl paint\nKd 1 0 0\n"}});
        QCOMPARE(placesOf(checked.errors) + placesOf(checked.warnings), "");
        QCOMPARE(findModel(checked.pack, "toy", "models/new").value().parts[0].colour, 0xffff0000);
    }

    void aPartAloneFindsItsFilesFromTheFolderAbove()
    {
        const Folder folder;
        folder.write("models/wing.x", kDirectX);
        const TextDraft draft{folder.path("parts/Wing.txt"), "weight=1\nmodel=models/wing"};
        const TextFormat* format = formatOf(toyGame(), draft.path, draft.text);
        QCOMPARE(namesIn(checkText(toyGame(), *format, draft).pack), "text:parts/wing.txt model:models/wing");
        QCOMPARE(formatOf(toyGame(), "a.TXT", "part=wing")->kind, "toy");
        QVERIFY(!formatOf(toyGame(), "a.doc", "part=wing"));
        QCOMPARE(namesOnOffer(toyGame(), AssetKind::Model, "models", folder.path("")), QStringList{"wing"});
        QVERIFY(namesOnOffer(toyGame(), AssetKind::Music, "", "").contains("tanks"));
    }

    void nothingOutsideTheFolderAndNothingButAnAssetIsPacked()
    {
        const Folder folder;
        const QString outside = folder.write("outside.wav", wavFile());
        folder.write("outside.txt", "weight=1");
        folder.write("outside.bin", gltfCorners());
        folder.write("in/parts/diary.txt", "Dear diary");
        folder.write("in/diary.mid", "Dear diary");
        folder.write("in/diary.doc", gltfCorners());
        folder.write("in/a.gltf", gltfFile("diary.doc"));
        folder.write("in/b.gltf", gltfFile("../outside.bin"));
        QVERIFY(QFile::link(outside, folder.path("in/link.wav")) &&
                QFile::link(folder.path(""), folder.path("in/up")));
        for (const QByteArray& line :
             QByteArrayList{"sound=../outside", "sound=..\\outside.wav", "sound=parts/../../outside",
                            "sound=" + outside.toUtf8(), "sound=link", "sound=up/outside",
                            "part=../../outside", "part=diary", "music=diary", "image=diary.doc", "model=a",
                            "model=b", "sound=" + QByteArray(300, 'a')}) {
            const CheckedText checked =
                checkText(toyGame(), *toyGame().textFormats[0], {folder.path("in/a.txt"), line});
            QVERIFY2(checked.errors.size() + checked.warnings.size() == 1, line.constData());
            QCOMPARE(namesIn(checked.pack), "level");
        }
    }

    void aLevelRefersToAtMost512Files()
    {
        QByteArray level;
        for (int i = 0; i < 600; ++i)
            level += "sound=" + QByteArray::number(i) + '\n';
        QCOMPARE(placesOf(check(Folder(), level).errors), "level.txt:513");
    }

    void everyModelFormatKeepsItsNoseAndItsOutside()
    {
        const Folder folder;
        folder.write("my corners.bin", gltfCorners());
        for (const QString& path :
             {folder.write("a.obj", QByteArray("\xef\xbb\xbf") + kObj), folder.write("a.x", kDirectX),
              folder.write("a.gltf", gltfFile("my%20corners.bin")),
              folder.write("mirrored.gltf", gltfFile("my corners.bin", ",'scale':[-1,1,1]"))}) {
            const Result<ModelData> model = loadModel(path);
            QVERIFY2(model, model ? "" : model.error().text().c_str());
            QVERIFY2(furthestZ(*model) == 2 && facing(*model) > 0, qPrintable(path));
            QCOMPARE(model->parts[0].vertices[0].normal[1], 1.0F);
        }
    }

    void aModelHasItsMaterialsOrAWarning()
    {
        const Folder folder;
        const QString path = folder.write("a.obj", QByteArray("mtllib paints.mtl\n") + kObj);
        std::vector<Error> warnings;
        QVERIFY(loadModel(path, &warnings) && says(warnings.at(0), ".mtl"));
        folder.write("Paints.MTL", "newmtl paint\r\nKd 0 1 0\r\nKe 0 0 1\r\nmap_Kd Art\\skin.png\r\n");
        QVERIFY(loadModel(path, &warnings) && says(warnings.at(1), "skin.png"));
        folder.write("art/skin.png", noise(4, 2));
        const ModelData model = loadModel(path, &warnings).value();
        QCOMPARE(warnings.size(), 2U);
        QCOMPARE(model.parts[0].colour, 0xff00ff00);
        QCOMPARE(model.parts[0].emissive, 0xff0000ff);
        QCOMPARE(model.parts[0].vertices[0].uv[1], 0.0F);
        QCOMPARE(model.textures.at(model.parts[0].texture.value()).width, 4);
    }

    void aBrokenModelIsRefusedWithItsCause()
    {
        const Folder folder;
        const QByteArray corners = "v 0 0 2\nv 1 0 0\nv -1 0 0\n";
        for (const auto& [text, cause] : std::initializer_list<std::pair<QByteArray, const char*>>{
                 {"", "damaged"},
                 {corners + "f 1 2 4\n", "damaged"},
                 {corners + "l 1 2\n", "no triangles"},
                 {corners + "v 1e9 0 0\nf 1 2 4\n", "coordinate"},
                 {corners + "v nan 0 0\nf 1 2 4\n", "coordinate"},
                 {corners + "f" + QByteArray(" 1 2 3").repeated(400) + '\n', "1024 corners"},
                 {corners + QByteArray("f 1 2 3\n").repeated(100'001), "100000 triangles"}}) {
            const Result<ModelData> model = loadModel(folder.write("bad.obj", text));
            QVERIFY2(!model && says(model.error(), cause) && model.error().file.ends_with("bad.obj"), cause);
        }
    }

    void aDecoderThatCrashesOrBloatsEndsAlone()
    {
        QCOMPARE(runApart([] { return Bytes(1 << 20, 7); }), Bytes(1 << 20, 7));
        QVERIFY(!runApart([]() -> Bytes { std::abort(); }));
        QVERIFY(!runApart([] { return Bytes(2 * kApartBytes); }));
    }

    void aDamagedModelFromAHostIsSafeToDrawOrAbsent()
    {
        const Bytes good = saveFields(loadModel(Folder().write("a.obj", kObj)).value());
        QVERIFY(rc::check([&] {
            Bytes bytes = good;
            bytes[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, bytes.size()))] ^=
                *rc::gen::inRange(1, 256);
            const std::optional<ModelData> model = findModel({{{"model:a", bytes}}}, "toy", "a");
            for (const ModelData::Part& part : model ? model->parts : std::vector<ModelData::Part>()) {
                RC_ASSERT(!part.texture);
                for (const std::uint32_t index : part.indices)
                    RC_ASSERT(std::abs(part.vertices.at(index).position[0]) <= ModelData::kMaxCoordinate);
            }
        }));
    }

    void otherPeoplesModelsLoad()
    {
        if (qEnvironmentVariableIsEmpty("FRACAS_SAMPLES"))
            QSKIP("FRACAS_SAMPLES is not set");
        const QDir folder(qEnvironmentVariable("FRACAS_SAMPLES") + "/models");
        QCOMPARE(loadModel(folder.filePath("test_cube_text.x")).value().triangles(), 12U);
        QCOMPARE(loadModel(folder.filePath("test_cube_binary.x")).value().triangles(), 12U);
        QCOMPARE(loadModel(folder.filePath("enemy-flying.glb")).value().textures.size(), 1U);
    }
};

QTEST_GUILESS_MAIN(ReferencesTest)
#include "references_test.moc"
