#include "editor/kinds.h"

#include "editor/arena/arena_kind.h"
#include "editor/gallery/booth_pane.h"
#include "editor/map/map_pane.h"
#include "editor/mission/mission_pane.h"
#include "editor/ship/ship_pane.h"
#include "editor/ship/weapon_pane.h"
#include "game/engine/content/files.h"

#include <QCoreApplication>
#include <map>

namespace fracas::editor {

const std::vector<Kind>& allKinds()
{
    // They are worded when they are made, and an open window points into its own.
    static std::map<QString, std::vector<Kind>> byLanguage;
    std::vector<Kind>& kinds = byLanguage[currentLanguage()];
    if (kinds.empty())
        kinds = {mapKind(),  arenaKind(), galleryKind(),   missionKind(),
                 shipKind(), laserKind(), energyBallKind()};
    return kinds;
}

QString currentLanguage()
{
    return QCoreApplication::translate("Language", "English");
}

const Kind* kindNamed(const QString& id)
{
    const auto kind = std::ranges::find(allKinds(), id, &Kind::id);
    return kind == allKinds().end() ? nullptr : &*kind;
}

const Kind* kindOfFile(const QString& path)
{
    const auto found = std::ranges::find_if(allKinds(), [&](const Kind& kind) {
        return kind.endings.contains(endingOf(path)) && (!kind.recognises || kind.recognises(path));
    });
    return found == allKinds().end() ? nullptr : &*found;
}

} // namespace fracas::editor
