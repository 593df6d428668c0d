// The Properties dock of a map: the chosen objects or the ink, then the current layer, then the map.
#include "editor/map/layer_list.h"
#include "editor/map/map_pane.h"
#include "editor/map/palettes.h"
#include "editor/map/things.h"
#include "editor/map/tilesets.h"
#include "server/panel/terms.h"

namespace fracas::editor {

Properties MapPane::properties()
{
    Properties properties;
    m_tools->chosenThings().empty() ? addInkProperties(properties) : addThingProperties(properties);
    addLayerProperties(properties);
    addMapProperties(properties);
    return properties;
}

void MapPane::addThingProperties(Properties& properties)
{
    const std::vector<int>& chosen = m_tools->chosenThings();
    const MapThing thing = m_map.things()[chosen.front()];
    const auto edit = [this](const QString& label, const std::function<void(Element&)>& change) {
        report(m_map.reshape(label, [&](Element& root) {
            for (const int index : m_tools->chosenThings())
                change(elementAt(root, m_map.things()[index].place));
        }));
    };
    properties.push_back(headingProperty(
        chosen.size() == 1 ? tr("Object") : tr("%n object(s)", nullptr, static_cast<int>(chosen.size()))));
    properties.push_back(choiceProperty(tr("Kind"), thing.type, {kStartType, kFlagType, kDropType},
                                        [edit](const QString& type) {
                                            edit(tr("Set the kind"),
                                                 [&](Element& object) { setClass(object, type); });
                                        },
                                        {tr("Start"), tr("Flag"), tr("Drop zone")}));
    if (thing.type == kStartType || thing.type == kFlagType)
        properties.push_back(choiceProperty(tr("Team"), thing.team, {"", "red", "blue"},
                                            [edit](const QString& team) {
                                                edit(tr("Set the team"), [&](Element& object) {
                                                    tiled::setCustomProperty(object, "team", team);
                                                });
                                            },
                                            {tr("Any"), Terms::team(0), Terms::team(1)}));
    const QSize tile = m_map.tileSize();
    const NumberRange range{-kMaxMapSide, 2.0 * kMaxMapSide, 2};
    const auto shift = [edit](QPointF pixels) {
        edit(tr("Move"), [&](Element& object) { shiftObject(object, pixels); });
    };
    properties.push_back(numberProperty(tr("X"), thing.box.x(), range, tr("cells"), [=](double x) {
        shift({(x - thing.box.x()) * tile.width(), 0});
    }));
    properties.push_back(numberProperty(tr("Y"), thing.box.y(), range, tr("cells"), [=](double y) {
        shift({0, (y - thing.box.y()) * tile.height()});
    }));
    const auto side = [&](const QString& label, const char* name, double cells, int pixels) {
        properties.push_back(
            numberProperty(label, cells, {0, kMaxMapSide, 2}, tr("cells"), [=](double length) {
                edit(tr("Resize a zone"),
                     [&](Element& object) { object.set(name, numberText(length * pixels)); });
            }));
    };
    if (thing.type == kDropType) {
        side(tr("Width"), "width", thing.box.width(), tile.width());
        side(tr("Height"), "height", thing.box.height(), tile.height());
    }
}

void MapPane::addInkProperties(Properties& properties)
{
    using Options = MapTools::Options;
    properties.push_back(headingProperty(tr("Brush")));
    if (const Material* material = m_tools->material())
        properties.push_back(readoutProperty(tr("In a match"), describeTerrain(material->terrain)));
    if (const std::vector<quint32> tiles = m_tiles->picked(); !tiles.empty()) {
        const QStringList words{"",     "ground", "road",  "mud",   "trees",
                                "fire", "water",  "cover", "brick", "wall"};
        const auto terrain = topdown::terrainNamed(terrainWordOf(m_map, tiles.front()).toStdString());
        QStringList labels;
        for (const QString& word : words)
            labels << describeTerrain(topdown::terrainNamed(word.toStdString()));
        const bool alike = std::ranges::all_of(tiles, [&](quint32 gid) {
            return topdown::terrainNamed(terrainWordOf(m_map, gid).toStdString()) == terrain;
        });
        properties.push_back(
            choiceProperty(
                tr("Tiles' terrain"),
                alike ? words[terrain ? static_cast<int>(*terrain) + 1 : 0] : tr("Various"), words,
                [this, tiles](const QString& word) { report(setTerrain(m_map, tiles, word)); }, labels)
                .withHelp(tr("What the tiles that are picked in the Tiles dock do in a match.")));
    }
    properties.push_back(
        numberProperty(
            tr("Width in cells"), m_tools->options().size, {1, MapTools::kLargestBrush}, {},
            [this](double size) { changeOptions([&](Options& options) { options.size = qRound(size); }); })
            .withHelp(tr("The keys [ and ] change it too.")));
    properties.push_back(
        flagProperty(tr("Hollow shapes"), m_tools->options().hollow, [this](bool on) {
            changeOptions([&](Options& options) { options.hollow = on; });
        }).withHelp(tr("Rectangles and ellipses are outlines, such as the walls of a room.")));
}

void MapPane::addLayerProperties(Properties& properties)
{
    const Element& layer = elementAt(m_map.file().root, m_map.layers()[m_tools->layer()].place);
    tiled::Attributes read({}, layer);
    // An attribute with its usual value is left out, as Tiled does.
    const auto set = [this](const QString& label, const char* name, const QString& value, const char* usual) {
        m_layers->edit(label, [&](Element& element) {
            value == usual ? element.unset(name) : element.set(name, value);
        });
    };
    properties.push_back(headingProperty(tr("Layer")));
    properties.push_back(
        textProperty(tr("Name"), layer.value("name"),
                     [set](const QString& name) { set(tr("Rename a layer"), "name", name, ""); })
            .withHelp(
                tr("A layer named like “canopy” is drawn over the players, and one like “walls” blocks.")));
    properties.push_back(numberProperty(
        tr("Opacity"), read.real("opacity", 1) * 100, {0, 100, 0, 10}, "%",
        [set](double percent) { set(tr("Set the opacity"), "opacity", numberText(percent / 100), "1"); }));
    properties.push_back(flagProperty(tr("Locked"), read.flag("locked", false), [set](bool on) {
        set(on ? tr("Lock a layer") : tr("Unlock a layer"), "locked", on ? "1" : "0", "0");
    }));
}

void MapPane::addMapProperties(Properties& properties)
{
    QStringList ids, titles;
    for (const Rules* game : mapGames()) {
        ids << QString::fromStdString(game->info().id);
        titles << Terms::ofGame(game->info().title);
    }
    properties.push_back(headingProperty(tr("Map")));
    properties.push_back(choiceProperty(
        tr("Game"), m_map.game().info().id.c_str(), ids,
        [this](const QString& id) {
            report(m_map.reshape(tr("Set the game"),
                                 [&](Element& root) { tiled::setCustomProperty(root, "game", id); }));
        },
        titles));
    properties.push_back(readoutProperty(
        tr("Size"), tr("%1 × %2 cells").arg(m_map.size().width()).arg(m_map.size().height())));
    properties.push_back(
        colourProperty(tr("Background"), QColor(m_map.world()->map.backgroundArgb), [this](QColor colour) {
            report(m_map.reshape(tr("Set the background"),
                                 [&](Element& root) { root.set("backgroundcolor", colour.name()); }));
        }).withHelp(tr("What a match shows beyond the map's edge.")));
}

} // namespace fracas::editor
