#include "editor/mission/mission_pane.h"

#include "editor/mission/mission_view.h"
#include "editor/space/key_properties.h"
#include "editor/widgets/keyboard.h"
#include "server/panel/widget_kit.h"

namespace fracas::editor {
namespace {

using namespace dogfight;

// Three against two slower pilots.
QByteArray firstMission()
{
    MissionDocument document;
    document.adopt("format=1\ntitle=" + MissionPane::tr("My mission").toUtf8() +
                       "\nbriefing=" + MissionPane::tr("Destroy every enemy ship.").toUtf8() +
                       "\nmusic=dogfight-1\nbackdrop=azure\n",
                   {}, {});
    for (const Path& parent : {Path{}, Path{0, 0}, Path{0, 0}, Path{}, Path{1, 0}})
        document.addTo(parent);
    document.edit({}, [&](KeyValueText& text) {
        text.setAt(document.sourceOf({1})->first, "Eclavdra");
        for (const MissionDocument::PlacedShip& ship : document.shipsOf({1}))
            assign(text, ship.record->source, {{"ship_response_time", "150"}});
    });
    return document.text();
}

std::vector<OutlineRow> rowsOf(const MissionFile& mission)
{
    const QIcon wingIcon = namedIcon("edit/wing");
    const QIcon shipIcon = namedIcon("edit/ship");
    std::vector<OutlineRow> rows{{{}, namedIcon("edit/planet"), MissionPane::tr("Mission")}};
    for (int r = 0; const RaceRecord& race : mission.races) {
        rows.push_back(
            {{r},
             swatchIcon(colourOf(race)),
             r == 0 ? MissionPane::tr("%1 (the player's)").arg(toQt(race.name)) : toQt(race.name)});
        for (int w = 0; const WingRecord& wing : race.wings) {
            rows.push_back({{r, w}, wingIcon, toQt(wing.name)});
            for (int s = 0; const ShipRecord& ship : wing.ships)
                rows.push_back({{r, w, s++}, shipIcon, toQt(ship.name.empty() ? ship.shipClass : ship.name)});
            ++w;
        }
        ++r;
    }
    return rows;
}

} // namespace

Kind missionKind()
{
    return spaceKind(
        FileKind::Mission,
        {.id = "mission",
         .title = MissionPane::tr("Space missions"),
         .icon = "edit/planet",
         .makeDocument = [] { return std::make_unique<MissionDocument>(); },
         .makePane =
             [](Document& document) {
                 return std::make_unique<MissionPane>(static_cast<MissionDocument&>(document));
             },
         .templates = {{MissionPane::tr("Space mission"), MissionPane::tr("Two wings, face to face"),
                        ":/ui/cards/dogfight.jpg", firstMission}}});
}

MissionPane::MissionPane(MissionDocument& document)
    : Pane(document), m_document(document),
      m_outline(new Outline(tr("Ships"), [this](const Path& path) { select(path); })),
      m_view(new MissionView(document, m_selection, [this](const Path& path) { select(path); }))
{
    setLayout(makeRow({m_view}));
    setFocusProxy(m_view);
    setMenuTitle(tr("&Mission"));
    setHint(tr("Drag a ship to move it: with Shift up and down, with Ctrl its whole wing. Drag space to look "
               "round."));
    addCommands();
    for (QAction* step : selectionSteps(*m_outline, this))
        addToMenu(step);
    addDock({tr("Ships"), m_outline});
    connect(m_outline, &QTreeWidget::itemDoubleClicked, this, [this] { m_view->frame(m_selection); });
    connect(&document, &Document::changed, this, &MissionPane::follow);
    follow();
}

void MissionPane::addCommands()
{
    addCommand({tr("Add a &Ship"), "edit/ship", Qt::Key_S, tr("Adds a ship to the selected wing.")},
               [this] { add(ShipDepth); });
    addCommand({tr("Add a &Wing"), "edit/wing", Qt::Key_W, tr("Adds a wing to the selected race.")},
               [this] { add(WingDepth); });
    addCommand(
        {tr("Add a &Race"), "edit/flag", Qt::Key_R, tr("Adds an enemy race; its team can be changed.")},
        [this] { add(RaceDepth); });
    addSeparator();
    const auto onSelection = [this](const std::function<Result<Path>()>& make) {
        return [this, make] {
            if (!m_selection.isEmpty())
                take(make());
        };
    };
    addCommand({tr("&Duplicate"), "edit/duplicate", Qt::CTRL | Qt::Key_D,
                tr("Copies the selected ship, wing or race.")},
               onSelection([this] { return m_document.duplicate(Path(m_selection)); }));
    addCommand({tr("Move &Earlier"), "up", Qt::CTRL | Qt::Key_Up, tr("The first race is the player's.")},
               onSelection([this] { return m_document.reorder(Path(m_selection), -1); }));
    addCommand({tr("Move &Later"), "down", Qt::CTRL | Qt::Key_Down, tr("The last ship of a wing leads it.")},
               onSelection([this] { return m_document.reorder(Path(m_selection), 1); }));
    addSeparator();
    addCommand({tr("&Zoom to the Selection"), "edit/zoom-in", Qt::Key_F, {}},
               [this] { m_view->frame(m_selection); });
    addCommand({tr("Show &All Ships"), "edit/zoom-fit", Qt::Key_Home, {}}, [this] { m_view->frame({}); });
}

// Into the selection, or else into the first place that there is; what holds it is made if there is none.
void MissionPane::add(MissionDepth depth)
{
    Path parent = m_selection.mid(0, depth - 1);
    while (parent.size() < depth - 1 && m_document.sourceOf(parent + Path{0}))
        parent << 0;
    take(m_document.addTo(parent));
}

void MissionPane::take(const Result<Path>& made)
{
    if (made)
        select(*made);
    else
        emit noticed(QString::fromStdString(made.error().message), true);
}

void MissionPane::select(const Path& path)
{
    m_selection = m_document.sourceOf(path) ? path : Path();
    m_outline->showSelection(m_selection);
    m_view->update();
    emit selectionChanged();
}

void MissionPane::follow()
{
    while (!m_document.sourceOf(m_selection))
        m_selection.pop_back();
    m_outline->setRows(rowsOf(m_document.mission()));
    m_outline->showSelection(m_selection);
    m_view->update();
}

Properties MissionPane::properties()
{
    if (m_selection.isEmpty() || !m_document.sourceOf(m_selection))
        return missionProperties();
    const RaceRecord& race = m_document.mission().races[m_selection[0]];
    if (m_selection.size() == RaceDepth)
        return raceProperties(race);
    const WingRecord& wing = race.wings[m_selection[1]];
    if (m_selection.size() == ShipDepth)
        return shipProperties(wing.ships[m_selection[2]]);
    Properties properties{headingProperty(tr("Wing")), nameProperty(wing.name, wing.source.first)};
    for (const Key<WingRecord>& key : wingKeys())
        properties.push_back(keyProperty(m_document, key, wing));
    return properties;
}

Properties MissionPane::missionProperties()
{
    const QStringList tracks =
        namesOnOffer(m_document.game().info(), AssetKind::Music, {}, m_document.levelFolder());
    Properties properties{headingProperty(tr("Mission"))};
    for (const Key<MissionFile>& key : missionKeys())
        properties.push_back(
            keyProperty(m_document, key, m_document.mission(), key.key == "music" ? tracks : QStringList()));
    return properties;
}

Properties MissionPane::raceProperties(const RaceRecord& race)
{
    const auto recolour = [this, source = race.source](QColor colour) {
        m_document.edit(tr("Set Colour"), [&](KeyValueText& text) {
            assign(text, source,
                   {{"race_radar_color_red", numberText(colour.red())},
                    {"race_radar_color_green", numberText(colour.green())},
                    {"race_radar_color_blue", numberText(colour.blue())}});
        });
    };
    return {headingProperty(tr("Race")), nameProperty(race.name, race.source.first),
            colourProperty(tr("Colour"), colourOf(race), recolour),
            keyProperty(m_document, raceKeys().back(), race).withHelp(tr("Races of one team are allies."))};
}

Properties MissionPane::shipProperties(const ShipRecord& ship)
{
    Properties properties{headingProperty(tr("Ship"))};
    for (const Key<ShipRecord>& key : missionShipKeys())
        properties.push_back(
            keyProperty(m_document, key, ship,
                        key.key == "ship_class" ? m_document.classNames(FileKind::Ship) : QStringList()));
    if (const QString file = m_document.classPath(FileKind::Ship, toQt(ship.shipClass)); !file.isEmpty())
        properties.push_back(
            buttonProperty(tr("Open its class"), [this, file] { emit openRequested(file); }));
    return properties;
}

Property MissionPane::nameProperty(const std::string& name, int line)
{
    return textProperty(tr("Name"), toQt(name), [this, line](const QString& given) {
        m_document.edit(tr("Rename"), [&](KeyValueText& text) { text.setAt(line, given); });
    });
}

bool MissionPane::reveal(const Problem& problem)
{
    const Path path = problem.file.isEmpty() ? m_document.pathAtLine(problem.line) : Path();
    select(path);
    if (path.size() == ShipDepth)
        m_view->frame(path.first(WingDepth));
    // Only a key that has a field can be put right there.
    const Source& source = *m_document.sourceOf(path);
    return !path.isEmpty() && std::ranges::count(source.lines, problem.line, &Source::Line::line) > 0;
}

bool MissionPane::canPerform(EditCommand command) const
{
    return command == EditCommand::Delete && !m_selection.isEmpty();
}

void MissionPane::perform(EditCommand command)
{
    if (canPerform(command))
        m_document.remove(Path(m_selection));
}

} // namespace fracas::editor
