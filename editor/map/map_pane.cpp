#include "editor/map/map_pane.h"

#include "editor/document/bot_trial.h"
#include "editor/map/generator.h"
#include "editor/map/layer_list.h"
#include "editor/map/map_dialogs.h"
#include "editor/map/palettes.h"
#include "game/engine/content/files.h"
#include "game/engine/content/images.h"
#include "server/panel/terms.h"
#include "server/panel/widget_kit.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QGuiApplication>
#include <QWidgetAction>

namespace fracas::editor {
namespace {

QByteArray starterMap(const Rules& game)
{
    const Theme theme = themesOf(game).front();
    MapDocument map;
    map.adopt(blankMap(theme, {1, 1}), {}, {});
    generate(map, {.size = {40, 30}, .water = 20, .rock = 10, .trees = 20, .walls = 40, .seed = 5},
             Gesture::None);
    return map.snapshot();
}

} // namespace

MapPane::MapPane(MapDocument& map)
    : Pane(map), m_map(map), m_tools(new MapTools(map)), m_view(new MapView(*m_tools)),
      m_terrains(new TerrainPalette(*m_tools)), m_layers(new LayerList(*m_tools))
{
    setLayout(makeColumn({m_view}));
    setFocusProxy(m_view);
    m_tools->setParent(this);
    setMenuTitle(tr("&Map"));
    addPaintTools();
    addPlacingTools();
    addOptions();
    addMapCommands();
    addViewCommands();
    m_tiles = new TilePalette(*m_tools, m_import);
    const Qt::DockWidgetArea left = Qt::LeftDockWidgetArea;
    addDock({tr("Terrains"), m_terrains, left, 2});
    addDock({tr("Tiles"), m_tiles, left, 2, true});
    addDock({tr("Layers"), m_layers, left, 1});
    addDock({tr("Minimap"), new Minimap(map, *m_view), left, 1, true});

    connect(m_tools, &MapTools::changed, this, &Pane::selectionChanged);
    connect(QGuiApplication::clipboard(), &QClipboard::dataChanged, this, &Pane::selectionChanged);
    connect(m_tools, &MapTools::failed, this,
            [this](const QString& cause) { emit noticed(cause.left(1).toUpper() + cause.mid(1), true); });
    connect(m_tools, &MapTools::toolWanted, this,
            [this](Tool tool) { m_toolActions[tool]->setChecked(true); });
    connect(m_tools, &MapTools::advised, this,
            [this](const QString& advice) { emit noticed(advice, false); });
    connect(m_view, &MapView::pointedAt, this, &MapPane::pointAt);
    connect(&map, &MapDocument::reshaped, this,
            [this, count = map.library().catalog().tilesets().size()]() mutable {
                if (std::exchange(count, m_map.library().catalog().tilesets().size()) <
                    m_map.library().catalog().tilesets().size())
                    emit dockWanted(m_tiles);
            });
    if (map.library().materials().empty())
        QTimer::singleShot(0, this, [this] { emit dockWanted(m_tiles); });
}

// The view tells the tools when it loses the focus, so it goes while the rest is whole.
MapPane::~MapPane()
{
    m_tools->disconnect();
    delete m_view;
}

QAction* MapPane::addMapTool(Tool tool, const ActionWords& words)
{
    return m_toolActions[tool] = addTool(words, [this, tool] { m_tools->setTool(tool); });
}

void MapPane::addPaintTools()
{
    QAction* brush = addMapTool(Tool::Brush, {tr("Brush"), "edit/brush", Qt::Key_B,
                                              tr("Drag to paint the terrain or stamp the tiles. Shift+click "
                                                 "draws a line. The right button picks from the map.")});
    addCommand(
        {tr("Terrain Brush"), {}, Qt::Key_T},
        [this, brush] {
            if (!m_tools->material() && m_terrains->count() > 0)
                m_tools->useMaterial(0);
            brush->setChecked(true);
            emit dockWanted(m_terrains);
        },
        Shown::InMenu);
    addMapTool(Tool::Line,
               {tr("Line"), "edit/line", Qt::Key_L, tr("Drag to draw a line as wide as the brush.")});
    addMapTool(Tool::Rectangle, {tr("Rectangle"), "edit/rectangle", Qt::Key_P,
                                 tr("Drag to draw a rectangle; with Shift, a square.")});
    addMapTool(Tool::Ellipse, {tr("Ellipse"), "edit/ellipse", Qt::Key_C,
                               tr("Drag to draw an ellipse; with Shift, a circle.")});
    addMapTool(Tool::Fill,
               {tr("Fill"), "edit/fill", Qt::Key_F,
                tr("Click to fill an area of one kind; with Shift, the whole map or selection.")});
    addMapTool(Tool::Eraser,
               {tr("Eraser"), "edit/eraser", Qt::Key_E,
                tr("Drag to erase down to the ground, or with All Layers off, on the current layer.")});
    addMapTool(Tool::Picker, {tr("Picker"), "edit/picker", Qt::Key_I,
                              tr("Click to paint with what is there, or drag to make a stamp of it.")});
    addSeparator();
    addMapTool(Tool::Select,
               {tr("Select"), "edit/select", Qt::Key_R,
                tr("Drag to select cells. Shift adds, Ctrl takes away, and Esc selects nothing.")});
    addMapTool(Tool::Wand, {tr("Magic Wand"), "edit/wand", Qt::Key_W,
                            tr("Click to select an area of one kind. Shift adds, and Ctrl takes away.")});
    addMapTool(Tool::Move, {tr("Move"), "edit/move", Qt::Key_M,
                            tr("Drag the selection, a start or a flag. Dragging elsewhere selects.")});
    addSeparator();
}

int MapPane::fireMaterial() const
{
    const std::vector<Material>& materials = m_map.library().materials();
    const auto fire = std::ranges::find(materials, Terrain::Fire, &Material::terrain);
    return fire == materials.end() ? -1 : static_cast<int>(fire - materials.begin());
}

void MapPane::addPlacingTools()
{
    addMapTool(Tool::Objects, {tr("Select Objects"), "edit/pointer", Qt::Key_S,
                               tr("Click or drag round starts, flags and zones. Drag to move them, and press "
                                  "Delete to remove them.")});
    addMapTool(Tool::Start, {tr("Start"), "edit/start", Qt::Key_1,
                             tr("Click where a player begins. Its team is in Properties.")});
    addMapTool(Tool::Flag, {tr("Flag"), "edit/flag", Qt::Key_2,
                            tr("Click where a team's flag stands in Capture the Flag.")});
    addMapTool(Tool::Drop, {tr("Drop Zone"), "edit/drop", Qt::Key_3,
                            tr("Drag a zone in which pick-ups appear. Without any, they appear anywhere.")});
    addCommand({tr("Fire Pit"), "edit/fire", Qt::Key_4, tr("Paints fire, which hurts whoever stands in it.")},
               [this] {
                   if (fireMaterial() < 0)
                       return emit noticed(
                           tr("None of this map's tiles is fire. Pick some in Tiles, and set their terrain."),
                           false);
                   m_tools->useMaterial(fireMaterial());
                   m_toolActions[Tool::Brush]->setChecked(true);
               });
    addSeparator();
}

void MapPane::changeOptions(const std::function<void(MapTools::Options&)>& change)
{
    MapTools::Options options = m_tools->options();
    change(options);
    options.size = std::clamp(options.size, 1, MapTools::kLargestBrush);
    m_tools->setOptions(options);
}

void MapPane::addOption(const ActionWords& words, bool MapTools::Options::*option)
{
    QAction* action = addToggle(
        words, m_tools->options().*option,
        [this, option](bool on) {
            if (m_tools->options().*option != on)
                changeOptions([&](MapTools::Options& options) { options.*option = on; });
        },
        words.icon.isEmpty() ? Shown::InMenu : Shown::InToolBarToo);
    connect(m_tools, &MapTools::changed, action,
            [this, action, option] { action->setChecked(m_tools->options().*option); });
}

void MapPane::addOptions()
{
    QComboBox* mirrors = makeComboBox(tr("Mirror"));
    for (const QString& name : symmetryNames())
        mirrors->addItem(namedIcon("edit/mirror"), mirrors->count() == 0 ? tr("No mirror") : name);
    mirrors->setFocusPolicy(Qt::TabFocus);
    mirrors->setMinimumWidth(158);
    mirrors->setStatusTip(tr("Repeats all that you paint and place on the other side, for a fair map."));
    mirrors->setToolTip(mirrors->statusTip());
    connect(mirrors, &QComboBox::currentIndexChanged, this, [this](int index) {
        changeOptions([&](MapTools::Options& options) { options.symmetry = static_cast<Symmetry>(index); });
    });
    auto* holder = new QWidgetAction(this);
    holder->setDefaultWidget(mirrors);
    addToToolBar(holder);
    addOption({tr("All Layers"), "edit/layer", Qt::Key_A,
               tr("Erasing, picking, filling and selections look at all layers, not only the current one.")},
              &MapTools::Options::allLayers);
    addOption({tr("Random Tiles"), {}, Qt::Key_D, tr("Paints tiles drawn at random from the stamp.")},
              &MapTools::Options::random);
    for (const int step : {-1, 1})
        addCommand(
            {step < 0 ? tr("Smaller Brush") : tr("Larger Brush"),
             {},
             step < 0 ? Qt::Key_BracketLeft : Qt::Key_BracketRight},
            [this, step] { changeOptions([&](MapTools::Options& options) { options.size += step; }); },
            Shown::InMenu);
    const auto addTurn = [&](Turn turn, const QString& text, const char* icon, const QKeySequence& keys) {
        addCommand(
            {text, icon, keys, tr("For the stamp, or with a selecting tool for the selection.")},
            [this, turn] { m_tools->turn(turn); }, turn == Turn::Left ? Shown::InMenu : Shown::InToolBarToo);
    };
    addTurn(Turn::FlipAcross, tr("Flip Horizontally"), "edit/flip-across", Qt::Key_X);
    addTurn(Turn::FlipDown, tr("Flip Vertically"), "edit/flip-down", Qt::Key_Y);
    addTurn(Turn::Right, tr("Rotate Right"), "edit/turn-right", Qt::Key_Z);
    addTurn(Turn::Left, tr("Rotate Left"), "edit/turn-left", Qt::SHIFT | Qt::Key_Z);
    addSeparator();
    nestMenu(tr("&Tools"));
}

void MapPane::addMapCommands()
{
    addCommand({tr("Generate…"), "edit/dice", Qt::CTRL | Qt::Key_R,
                tr("Replaces the map with a random, fair one, in any look.")},
               [this] { askToGenerate(*m_tools, this); });
    addCommand({tr("Resize…"), "edit/resize"}, [this] { askToResize(*m_tools, this); });
    QAction* crop = addCommand(
        {tr("Crop to Selection")},
        [this] {
            report(resizeTo(m_map, m_tools->selection().bounds()));
            m_tools->select({});
        },
        Shown::InMenu);
    crop->setEnabled(false);
    connect(m_tools, &MapTools::changed, crop,
            [this, crop] { crop->setEnabled(!m_tools->selection().bounds().isEmpty()); });
    m_import = addCommand(
        {tr("Import Tiles…"), "edit/import", Qt::CTRL | Qt::SHIFT | Qt::Key_I,
         tr("Adds a PNG or PCX sheet, or a tileset of Tiled's.")},
        [this] {
            auto* dialog =
                new QFileDialog(this, tr("Import tiles"), {},
                                tr("Sheets and tilesets (*.png *.pcx *.bmp *.gif *.jpg *.tga *.tsx *.tsj)"));
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            dialog->setFileMode(QFileDialog::ExistingFile);
            connect(dialog, &QFileDialog::fileSelected, this, &MapPane::takeFile, Qt::QueuedConnection);
            dialog->open();
        });
    addSeparator(Shown::InMenu);
    addCommand(
        {tr("Select None")}, [this] { m_tools->escape(); }, Shown::InMenu)
        ->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_A, Qt::Key_Escape});
    addCommand(
        {tr("Invert Selection"), {}, Qt::CTRL | Qt::Key_I},
        [this] { m_tools->select(Region(m_map.bounds()).without(m_tools->selection())); }, Shown::InMenu);
    addSeparator(Shown::InMenu);
    for (QAction* command : m_layers->commands())
        addToMenu(command);
    addSeparator();
}

void MapPane::addViewCommands()
{
    const auto shower = [this](bool MapView::Shown::*what) {
        return [this, what](bool on) { m_view->setShown(what, on); };
    };
    addToggle({tr("Show Grid"), "edit/grid", Qt::CTRL | Qt::Key_G}, true, shower(&MapView::Shown::grid));
    addToggle({tr("Show Terrain"), "edit/walls", Qt::CTRL | Qt::Key_T,
               tr("Colours each cell by what it does in a match.")},
              false, shower(&MapView::Shown::terrain));
    m_deaths = addToggle({tr("Show Deaths"),
                          "edit/deaths",
                          {},
                          tr("Where the bots died in the last test: the redder, the more.")},
                         false, shower(&MapView::Shown::deaths));
    m_deaths->setEnabled(false);
    addCommand({tr("Zoom In"), "edit/zoom-in", Qt::CTRL | Qt::Key_Plus,
                tr("Or Ctrl and the wheel. Space or the middle button drags the view.")},
               [this] { m_view->zoomBy(1); })
        ->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal, Qt::Key_Plus});
    addCommand({tr("Zoom Out"), "edit/zoom-out", Qt::CTRL | Qt::Key_Minus}, [this] {
        m_view->zoomBy(-1);
    })->setShortcuts({Qt::CTRL | Qt::Key_Minus, Qt::Key_Minus});
    addCommand(
        {tr("Normal Size"), {}, Qt::CTRL | Qt::Key_0}, [this] { m_view->zoomToTiles(); }, Shown::InMenu);
    addCommand({tr("Fit Map in View"), "edit/zoom-fit", Qt::CTRL | Qt::Key_Slash}, [this] { m_view->fit(); });
}

void MapPane::report(const Result<>& outcome)
{
    if (!outcome)
        emit m_tools->failed(QString::fromStdString(outcome.error().text()));
}

void MapPane::pointAt(QPoint cell)
{
    if (!m_map.bounds().contains(cell))
        return emit pointedAt({});
    const int layer = topLayerAt(m_map, cell, true);
    const auto terrain =
        layer < 0 ? Terrain::Ground : m_map.library().factsOf(m_map.gidAt(layer, cell.x(), cell.y())).terrain;
    emit pointedAt(QString("%1 · %2, %3").arg(describeTerrain(terrain)).arg(cell.x()).arg(cell.y()));
}

bool MapPane::reveal(const Problem& problem)
{
    if (problem.place.isValid())
        m_view->pointOut(problem.place.toRectF());
    return true;
}

bool MapPane::canPerform(EditCommand command) const
{
    if (command == EditCommand::Paste)
        return clipboardHasTiles();
    return command == EditCommand::SelectAll || !m_tools->selection().bounds().isEmpty() ||
           (command == EditCommand::Delete && !m_tools->chosenThings().empty());
}

void MapPane::perform(EditCommand command)
{
    if (command == EditCommand::SelectAll)
        return m_tools->select(Region(m_map.bounds()));
    if (command == EditCommand::Paste)
        return m_tools->paste();
    if (command != EditCommand::Delete) {
        m_tools->chooseThings({});
        m_tools->copy();
    }
    if (command != EditCommand::Copy)
        m_tools->remove();
}

bool MapPane::takeFile(const QString& path)
{
    const bool holdsTiles = hasImageEnding(path) || endingOf(path) == u"tsx" || endingOf(path) == u"tsj";
    if (holdsTiles)
        askToImport(*m_tools, path, this);
    return holdsTiles;
}

void MapPane::showTrial(const TrialReport& report)
{
    m_view->setDeaths(report);
    m_deaths->setEnabled(true);
    if (report.played == 0)
        m_deaths->setChecked(true);
}

Kind mapKind()
{
    Kind kind{
        .id = "map",
        .title = MapPane::tr("Tile maps"),
        .icon = "edit/map",
        .endings = {"tmx", "tmj", "json"},
        .makeDocument = [] { return std::make_unique<MapDocument>(); },
        .makePane = [](Document& map) { return std::make_unique<MapPane>(static_cast<MapDocument&>(map)); }};
    for (const Rules* game : mapGames()) {
        const QString id = QString::fromStdString(game->info().id);
        const QString name = Terms::ofGame(game->info().id);
        kind.templates.push_back({MapPane::tr("%1 map").arg(name.left(1).toUpper() + name.mid(1)),
                                  MapPane::tr("For %1").arg(Terms::ofGame(game->info().title)),
                                  ":/ui/cards/" + id + ".jpg", [game] { return starterMap(*game); }});
        std::ranges::copy(builtInLevelsOf(game->info()), std::back_inserter(kind.builtIn));
    }
    return kind;
}

} // namespace fracas::editor
