// Packs of every game, and the media files that go into them. A heading is GAME VARIETY, and the parts are
// the pack's texts; or it is a kind of file, which is the one part.
#include "game/engine/assets/pcx.h"
#include "game/engine/audio/files/midi.h"
#include "game/engine/audio/files/packed_waveform.h"
#include "game/engine/content/pack_store.h"
#include "game/engine/core/field_codec.h"
#include "game/engine/core/text_format.h"
#include "game/engine/core/tile_map.h"
#include "game/titles/dogfight/hull/hull_model.h"
#include "game/titles/rules_table.h"
#include "tests/fuzz/field_editor.h"
#include "tests/fuzz/stage.h"
#include "tests/fuzz/target.h"

namespace fracas::fuzz {
namespace {

// Up to here a list is kept in step with the width and height that were edited.
constexpr int kMendedCells = 100 * 100;

Case fileSeed(const char* kind, const char* hex)
{
    return {kind, {}, {bytesOf(QByteArray::fromHex(hex).toStdString())}};
}

// 4x2 pixels in runs.
Case pcxSeed(std::uint8_t bits, std::uint8_t planes)
{
    Bytes file{10, 5, 1, bits, 0, 0, 0, 0, 3, 0, 1, 0};
    file.resize(128);
    file[65] = planes;
    file[66] = 4;
    file.insert(file.end(), {1, 2, 0xc3, 0xff, 0xff, 7});
    return {"pcx", {}, {file}};
}

std::optional<bool> readMedia(const std::string& kind, ByteView file)
{
    if (kind == "pcx") {
        const Result<Image> image = isPcx(file) ? decodePcx(file) : failure("");
        expect(!image || image->whole(), "an image has all its pixels");
        return image.has_value();
    }
    if (kind == "midi")
        return decodeMidi(file).has_value();
    if (kind == "wav")
        return decodeWav(file).map(packWaveform).and_then(unpackWaveform).has_value();
    return kind == "waveform" ? std::optional(unpackWaveform(file).has_value()) : std::nullopt;
}

// Every terrain and kind of object on 12x10 cells, which load far quicker than any built-in map.
TileMap smallMap()
{
    TileMap map{12, 10, 2, 2, 0, {{"picture", false, 4, 4}}};
    for (const char* terrain : {"ground", "road", "mud", "trees", "fire", "water", "cover", "brick", "wall"})
        map.kinds.push_back({.width = 2, .height = 2, .terrain = terrain});
    map.kinds[5].animation = {{5, 100}, {4, 100}};
    map.layers = {{.name = "ground", .cells = std::vector<Cell>(120, 1)},
                  {.name = "things", .cells = std::vector<Cell>(120)}};
    for (Cell kind = 2; kind <= map.kinds.size(); ++kind)
        map.layers[1].cells[kind * 11] = map.layers[1].cells[kind * 11 + 1] = kind;
    for (int place = 0; const char* type : {"spawn", "flag", "drop"}) {
        for (const char* team : {"red", "blue"})
            map.objects.push_back({type, 4 * place++, 3, 4, 4, {{"team", team}}});
    }
    return map;
}

Bytes editedMap(Case& input)
{
    TileMap map = smallMap();
    applyEdits(input, "map", map);
    for (TileLayer& layer : map.layers) {
        if (layer.cells.size() == 120 && map.width * map.height <= kMendedCells)
            resizeByRepeating(layer.cells, map.width * map.height);
    }
    return saveFields(map);
}

Image editedImage(Case& input)
{
    Image image{4, 4, Bytes(64, 200)};
    applyEdits(input, "image", image);
    if (image.rgba.size() == 64 && image.width * image.height <= kMendedCells)
        resizeByRepeating(image.rgba, 4 * image.width * image.height);
    return image;
}

Bytes editedModel(Case& input)
{
    ModelData model = dogfight::hullModel({{dogfight::newPart(dogfight::PartKind::Engine)}});
    model.textures = {editedImage(input)};
    model.parts[0].texture = 0;
    applyEdits(input, "model", model);
    return saveFields(model);
}

class PacksTarget final : public Target {
public:
    std::vector<Case> seeds() override
    {
        std::vector<Case> seeds{
            pcxSeed(8, 1),
            pcxSeed(8, 3),
            pcxSeed(1, 4),
            fileSeed("midi", "4d546864 00000006 0001 0001 0060 4d54726b 0000001f 00ff5103 07a120 00c005"
                             "00903c40 8100 3c00 00f0027e f7 00b00764 00ff2f00"),
            fileSeed("wav",
                     "52494646 2c000000 57415645 666d7420 10000000 0100 0200 22560000 88580100 0400 1000"
                     "64617461 08000000 0100ff7f 0080ffff"),
            fileSeed("waveform", "22560000 0100ff7f")};
        for (const Rules* game : allGames()) {
            for (const char* variety : {" 0", " 1", " 2"})
                seeds.push_back({game->info().id + variety, {}, textsOf(game->info().id)});
        }
        return seeds;
    }

    bool run(Case& input) override
    {
        if (const std::optional<bool> read = readMedia(input.heading, input.part(0)))
            return *read;
        const Stage& stage = m_stages.of(input.word(0));
        ContentPack pack = packOf(input, stage);
        applyEdits(input, "entries", pack.entries, AtMost{pack.entries.size() + 2});
        return playLevel(stage.game(), expandPack(compressPack(pack), hashPack(pack)).value(),
                         std::stoi(input.word(1)), true);
    }

private:
    std::vector<Bytes> textsOf(const std::string& game)
    {
        std::vector<Bytes> texts;
        for (const PackEntry& entry : m_stages.of(game).pack.entries) {
            if (entry.name != TileMap::kEntry)
                texts.push_back(entry.data);
        }
        if (game == "gallery")
            texts[0] =
                bytesOf(std::string(textIn(texts[0])) + "\ntarget = own\npicture = own.png\nwave = own\n");
        return texts;
    }

    // The stage's pack, with the case's texts and with media of its own.
    static ContentPack packOf(Case& input, const Stage& stage)
    {
        const Bytes image = saveFields(editedImage(input));
        ContentPack pack{{{"picture", image}, {entryName(AssetKind::Image, "own.png"), image}}};
        const std::string ships = entryName(AssetKind::Text, "ships/");
        for (std::size_t text = 0; PackEntry entry : stage.pack.entries) {
            if (entry.name == TileMap::kEntry)
                entry.data = editedMap(input);
            else if (text < input.parts.size())
                entry.data = input.parts[text++];
            if (entry.name.starts_with(ships)) {
                const std::string ship =
                    entry.name.substr(ships.size(), entry.name.rfind('.') - ships.size());
                pack.entries.push_back({entryName(AssetKind::Model, "models/" + ship), editedModel(input)});
            }
            pack.entries.push_back(std::move(entry));
        }
        return pack;
    }

    Stages m_stages;
};

} // namespace

std::unique_ptr<Target> packsTarget()
{
    return std::make_unique<PacksTarget>();
}

} // namespace fracas::fuzz
