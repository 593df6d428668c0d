// The tab of a tile map: its view, tools and docks.
#pragma once

#include "editor/map/tools.h"
#include "editor/widgets/kind.h"

namespace fracas::editor {

class LayerList;
class MapView;
class TerrainPalette;
class TilePalette;

class MapPane : public Pane {
    Q_OBJECT
public:
    explicit MapPane(MapDocument& map);
    ~MapPane() override;

    MapTools& tools() { return *m_tools; }
    MapView& view() { return *m_view; }

    Properties properties() override;
    bool reveal(const Problem& problem) override;
    bool canPerform(EditCommand command) const override;
    void perform(EditCommand command) override;
    bool takeFile(const QString& path) override;
    void showTrial(const TrialReport& report) override;

private:
    void addPaintTools();
    void addPlacingTools();
    void addOptions();
    void addViewCommands();
    void addMapCommands();
    QAction* addMapTool(Tool tool, const ActionWords& words);
    void addOption(const ActionWords& words, bool MapTools::Options::*option);
    void changeOptions(const std::function<void(MapTools::Options&)>& change);
    int fireMaterial() const;
    void pointAt(QPoint cell);
    void report(const Result<>& outcome);

    void addThingProperties(Properties& properties);
    void addInkProperties(Properties& properties);
    void addLayerProperties(Properties& properties);
    void addMapProperties(Properties& properties);

    MapDocument& m_map;
    MapTools* m_tools; // a child, so that it outlives the docks
    MapView* m_view;
    TerrainPalette* m_terrains;
    TilePalette* m_tiles = nullptr;
    LayerList* m_layers;
    std::map<Tool, QAction*> m_toolActions;
    QAction* m_import = nullptr;
    QAction* m_deaths = nullptr;
};

Kind mapKind();

} // namespace fracas::editor
