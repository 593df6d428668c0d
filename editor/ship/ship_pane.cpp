#include "editor/ship/ship_pane.h"

#include "editor/space/key_properties.h"
#include "editor/widgets/keyboard.h"
#include "game/engine/content/files.h"
#include "game/engine/content/models.h"
#include "server/panel/widget_kit.h"

#include <QFileDialog>
#include <QMenu>
#include <QPointer>

namespace fracas::editor {
namespace {

using namespace dogfight;

// Few parts, each plain to see.
constexpr const char* kFirstHull = R"(version=1

part=body
name=Fuselage
colour=#e8e4d8
scale=1.4 1.3 2

part=pod
name=Canopy
colour=#16305c
scale=.42 .42 1.1
position=0 .24 .35

part=wing
name=Wings
colour=#ff9038
mirror=yes
scale=1.7 1.2 1.5
position=.3 0 -.6

part=fin
name=Tail
colour=#ff9038
scale=1 .9 1
position=0 .15 -1.3

part=engine
name=Engines
mirror=yes
scale=.5 .5 .9
position=.48 -.05 -1.6
)";

// The usual ship's figures, without the words about it.
QByteArray firstShip()
{
    KeyValueText text(
        readFile(QStringLiteral(":/data/dogfight/ships/%1.txt").arg(kUsualShip)).value_or(QByteArray()));
    text.removeAll("description");
    return ShipDocument::contentOf(text.bytes(), kFirstHull);
}

} // namespace

QString nameOf(PartKind kind)
{
    return QStringList{
        ShipPane::tr("Body"), ShipPane::tr("Wing"), ShipPane::tr("Fin"),   ShipPane::tr("Pod"),
        ShipPane::tr("Box"),  ShipPane::tr("Ring"), ShipPane::tr("Engine")}[static_cast<int>(kind)];
}

Kind shipKind()
{
    return spaceKind(FileKind::Ship,
                     {.id = "ship",
                      .title = ShipPane::tr("Ships"),
                      .icon = "edit/ship",
                      .makeDocument = [] { return std::make_unique<ShipDocument>(); },
                      .makePane =
                          [](Document& document) {
                              return std::make_unique<ShipPane>(static_cast<ShipDocument&>(document));
                          },
                      .templates = {{ShipPane::tr("Ship"), ShipPane::tr("A fighter to reshape and rearm"),
                                     ":/ui/cards/edit/ship.jpg", firstShip}}});
}

ShipPane::ShipPane(ShipDocument& document)
    : Pane(document), m_document(document),
      m_outline(new Outline(tr("Parts"), [this](const Path& path) { select(path); })),
      m_view(new ShipView(document, m_selection, [this](const Path& path) { select(path); }))
{
    setLayout(makeRow({m_view}));
    setFocusProxy(m_view);
    setMenuTitle(tr("&Ship"));
    setHint(tr("Drag a port over the hull. Click a part, then drag it. Shift frees either. Drag space to "
               "look round."));
    addCommands();
    for (QAction* step : selectionSteps(*m_outline, this))
        addToMenu(step);
    addDock({tr("Parts"), m_outline});
    connect(&document, &Document::changed, this, &ShipPane::follow);
    follow();
}

void ShipPane::addCommands()
{
    addCommand({tr("Add a &Laser"), "edit/laser", Qt::Key_L, tr("Adds a laser port.")},
               [this] { addPort(FileKind::Laser); });
    addCommand({tr("Add a &Cannon"), "edit/ball", Qt::Key_C, tr("Adds a port for energy balls.")},
               [this] { addPort(FileKind::Ball); });
    auto* kinds = new QMenu(this);
    for (std::size_t index = 0; index < kPartKindNames.size(); ++index) {
        HullPart part = newPart(static_cast<PartKind>(index));
        part.mirrored = part.kind == PartKind::Wing;
        part.position = {0, 0.5F, 0}; // where it sticks out of what is there
        kinds->addAction(nameOf(part.kind), this, [this, part] { addPart(part); });
    }
    addCommand({tr("Add a &Part"), "edit/box", Qt::Key_P, tr("Adds a part to the hull.")}, [this, kinds] {
        kinds->popup(window()->geometry().contains(QCursor::pos()) ? QCursor::pos() : mapToGlobal(QPoint()));
    });
    addCommand({tr("&Import a Model…"), "edit/import", Qt::CTRL | Qt::Key_I,
                tr("Takes the shape from an .x, OBJ or glTF file.")},
               [this] { askForModel(); });
    addCommand(
        {tr("&Duplicate"), "edit/duplicate", Qt::CTRL | Qt::Key_D, tr("Copies the selected port or part.")},
        [this] { duplicate(); });
    addSeparator();
    addToggle({tr("&Mirror"), "edit/mirror", Qt::Key_M, tr("Ports are added and moved in pairs.")},
              m_selection.mirrors, [this](bool on) { m_selection.mirrors = on; });
    m_turning = addToggle({tr("&Turn"), "edit/turn-right", Qt::Key_T, tr("Turns the ship slowly.")}, true,
                          [this](bool on) { m_view->setTurning(on); });
    m_view->setTurning(true);
    addCommand({tr("Show the &Whole Ship"), "edit/zoom-fit", Qt::Key_Home, {}},
               [this] { m_view->frame(m_view->shape().radius); });
}

bool ShipPane::report(const Result<>& outcome)
{
    if (!outcome)
        emit noticed(QString::fromStdString(outcome.error().file.empty() ? outcome.error().message
                                                                         : outcome.error().text()),
                     true);
    return outcome.has_value();
}

// Each new one lies further out than the last, so that it can be seen.
void ShipPane::addPort(FileKind weapon)
{
    const auto length = static_cast<float>(m_document.ship().length);
    const auto count = static_cast<float>(m_document.ports(weapon).size());
    const Vec3 place = Vec3{0.08F + 0.03F * count, weapon == FileKind::Laser ? 0.03F : -0.05F, 0.2F} * length;
    report(m_document.addPorts(weapon, place, m_selection.mirrors).map([this](PortId port) {
        select(pathOf(port));
    }));
}

void ShipPane::addPart(const HullPart& part)
{
    if (report(m_document.addPart(part)))
        select({HullParts, static_cast<int>(m_document.hull().parts.size()) - 1});
}

void ShipPane::duplicate()
{
    if (const std::optional<PortId> port = m_selection.port())
        return addPort(port->weapon);
    if (const std::optional<int> index = m_selection.part()) {
        HullPart copy = m_document.hull().parts[*index];
        copy.position[1] += 0.3F;
        addPart(copy);
    }
}

void ShipPane::askForModel()
{
    const QPointer<ShipPane> alive(this);
    const QString file = QFileDialog::getOpenFileName(window(), tr("Import a Model"), {},
                                                      tr("Models (%1)").arg("*.x *.obj *.gltf *.glb"));
    if (alive && !file.isEmpty())
        report(m_document.importModel(file));
}

bool ShipPane::takeFile(const QString& path)
{
    if (hasModelEnding(path))
        report(m_document.importModel(path));
    return hasModelEnding(path);
}

std::vector<OutlineRow> ShipPane::rows() const
{
    std::vector<OutlineRow> rows{{{}, namedIcon("edit/ship"), tr("Ship")}};
    for (const FileKind weapon : {FileKind::Laser, FileKind::Ball}) {
        const bool laser = weapon == FileKind::Laser;
        rows.push_back({{laser ? Lasers : Cannon},
                        namedIcon(laser ? "edit/laser" : "edit/ball"),
                        laser ? tr("Lasers") : tr("Energy balls")});
        for (int index = 0; const PortRecord& port : m_document.ports(weapon))
            rows.push_back({pathOf({weapon, index++}), swatchIcon(laser ? kLaserColour : kCannonColour),
                            toQt(port.weapon)});
    }
    const std::vector<HullPart>& parts = m_document.hull().parts;
    rows.push_back({{HullParts},
                    namedIcon("edit/box"),
                    parts.empty() && *m_document.model() ? tr("Imported model") : tr("Hull")});
    for (int index = 0; const HullPart& part : parts)
        rows.push_back({{HullParts, index++},
                        swatchIcon(part.colour),
                        part.name.empty() ? nameOf(part.kind) : toQt(part.name)});
    return rows;
}

void ShipPane::select(const Path& path)
{
    if (std::exchange(m_selection.path, path) != path)
        m_section = 0;
    if (!path.isEmpty())
        m_turning->setChecked(false);
    m_outline->showSelection(path);
    m_view->update();
    emit selectionChanged();
}

void ShipPane::follow()
{
    const std::vector<OutlineRow> shown = rows();
    while (std::ranges::count(shown, m_selection.path, &OutlineRow::path) == 0)
        m_selection.path.pop_back();
    m_outline->setRows(shown);
    m_outline->showSelection(m_selection.path);
    m_view->update();
}

bool ShipPane::reveal(const Problem& problem)
{
    const auto holds = [&](const Source& source) {
        return problem.file.isEmpty() &&
               std::ranges::count(source.lines, problem.line, &Source::Line::line) > 0;
    };
    for (const FileKind weapon : {FileKind::Laser, FileKind::Ball}) {
        for (int index = 0; index < std::ssize(m_document.ports(weapon)); ++index) {
            if (holds(m_document.ports(weapon)[index].source)) {
                select(pathOf({weapon, index}));
                return true;
            }
        }
    }
    return false;
}

bool ShipPane::canPerform(EditCommand command) const
{
    return command == EditCommand::Delete && m_selection.path.size() == 2;
}

void ShipPane::perform(EditCommand command)
{
    if (!canPerform(command))
        return;
    if (const std::optional<PortId> port = m_selection.port())
        m_document.removePort(*port);
    else
        m_document.deletePart(*m_selection.part());
}

} // namespace fracas::editor
