#include "editor/arena/arena_kind.h"

#include "editor/arena/arena_pane.h"

namespace fracas::editor {
namespace {

constexpr const char* kHall = R"(format = 1
size = 14 14 7

start = 0 4 3 east
start = 13 9 3 west
start = 9 0 3 south
start = 4 13 3 north
)";

} // namespace

Kind arenaKind()
{
    return {.id = "arena",
            .title = ArenaPane::tr("Cycle arenas"),
            .icon = "edit/box",
            .endings = {"arena"},
            .makeDocument = [] { return std::make_unique<ArenaDocument>(); },
            .makePane =
                [](Document& document) {
                    return std::make_unique<ArenaPane>(static_cast<ArenaDocument&>(document));
                },
            .templates = {{ArenaPane::tr("Cycle arena"), ArenaPane::tr("An empty hall for four riders"),
                           ":/ui/cards/cycles.jpg", [] { return QByteArray(kHall); }}},
            .builtIn = builtInLevelsOf(ArenaDocument().game().info())};
}

} // namespace fracas::editor
