// How a game's rules describe a text file of theirs to the engine: how to know one, what is wrong with it,
// and which other files it needs. The engine finds those files and packs them with the level.
#pragma once

#include "game/engine/core/image.h"
#include "game/engine/core/result.h"

#include <optional>
#include <variant>

namespace fracas {

enum class AssetKind : std::uint8_t {
    Text,  // built in: resources/data/<game>/NAME
    Image, // resources/art/NAME.svg
    Sound, // WAV; built in: an effect of resources/sound/
    Music, // MIDI; built in: a track of resources/sound/
    Model, // .x, OBJ, glTF or GLB; built in: resources/data/<game>/NAME with such an ending
};

// A file is looked for from the level's folder, in any letter case, and then among the built-in ones.
struct Reference {
    AssetKind kind = AssetKind::Text;
    // "ships/X.txt" for a text, whose folder tells its format. Any other may leave out its ending:
    // "models/X".
    std::string name;
    int line = 0;
    bool required = false; // whether a missing or broken file is an error rather than a warning
};

// What a file holds, in the shape of JSON.
struct Fact {
    using List = std::vector<Fact>;
    using Record = std::vector<std::pair<std::string, Fact>>;

    Fact() : value(Record()) {}
    Fact(double number) : value(number) {}
    Fact(int number) : value(static_cast<double>(number)) {}
    Fact(std::string text) : value(std::move(text)) {}
    Fact(List list) : value(std::move(list)) {}
    Fact(Record record) : value(std::move(record)) {}

    std::variant<double, std::string, List, Record> value;
};

// Problems have a line, and no file.
struct TextReport {
    std::vector<Error> errors;
    std::vector<Error> warnings;
    std::vector<Reference> references;
    Fact content;        // a record, for `fracas-tool check --json`
    std::string summary; // the same in a few words: "a mission of 3 races and 12 ships"
};

struct TextFormat {
    std::string kind;   // as `fracas-tool check` names it: "mission", "ship"
    std::string ending; // without the dot
    std::string folder; // in which a level finds such files: "ships"; empty for a level's own format
    // Whether the text has the keys of this format, however broken it is otherwise. Null where no other
    // format has the ending.
    bool (*recognises)(std::string_view text) = nullptr;
    // `name` is the file's, without folder and ending.
    TextReport (*read)(std::string_view text, std::string_view name) = nullptr;
    // Null, or the warnings that take the other files to see. Called once the text and all that it requires
    // have been read without an error, and are in the pack.
    std::vector<Error> (*compare)(std::string_view text, const ContentPack& pack) = nullptr;
};

// The name of the pack's entry for a reference. A pack holds every text, but only those images, sounds, music
// and models that are somebody's own: the built-in ones travel by name.
std::string entryName(AssetKind kind, std::string_view name);
// By the reference's name, in any letter case. The text lives as long as the pack.
std::optional<std::string_view> findText(const ContentPack& pack, std::string_view name);
// None if the name is that of a built-in image, or leads nowhere.
std::optional<Image> findImage(const ContentPack& pack, std::string_view name);

} // namespace fracas
