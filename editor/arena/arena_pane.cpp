#include "editor/arena/arena_pane.h"

#include "editor/arena/arena_properties.h"
#include "editor/arena/arena_view.h"
#include "editor/arena/slice_view.h"
#include "editor/document/bot_trial.h"
#include "server/panel/badges.h"
#include "server/panel/widget_kit.h"

#include <QActionGroup>
#include <QListWidget>
#include <QPainter>
#include <QSlider>
#include <QSplitter>

namespace fracas::editor {
namespace {

using namespace cycles;
using Selected = ArenaSelection::Kind;

QIcon swatchOf(Ground ground)
{
    QPixmap pixels(48, 48);
    pixels.fill(Qt::transparent);
    QPainter painter(&pixels);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(palette::kMist), 3));
    painter.setBrush(colourOf(ground));
    painter.drawRoundedRect(6, 6, 36, 36, 6, 6);
    return pixels;
}

} // namespace

ArenaPane::ArenaPane(ArenaDocument& document)
    : Pane(document), m_bench(document), m_arenaView(new ArenaView(m_bench))
{
    auto* halves = new QSplitter;
    halves->addWidget(makeSliceSide());
    halves->addWidget(m_arenaView);
    halves->setChildrenCollapsible(false);
    halves->setSizes({1000, 1000});
    setLayout(makeRow({halves}));
    setMenuTitle(tr("&Arena"));
    addTools();
    addSeparator();
    addGrounds();
    addSeparator();
    addCommands();
    addPartList();
    connect(&m_bench, &Workbench::selectionChanged, this, &Pane::selectionChanged);
    connect(&m_bench, &Workbench::refused, this, &ArenaPane::setHint);
}

QWidget* ArenaPane::makeSliceSide()
{
    auto* view = new SliceView(m_bench);
    connect(view, &SliceView::pointedAt, this, &Pane::pointedAt);
    setFocusProxy(view);
    QLabel* label = makeLabel({}, "strong");
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setAccessibleName(tr("Slice"));
    slider->setPageStep(1);
    const auto follow = [this, label, slider] {
        const QSignalBlocker quiet(slider);
        const int last = m_bench.arena().size.z - 1;
        slider->setRange(0, last);
        slider->setValue(m_bench.slice());
        label->setText(tr("Slice %1").arg(m_bench.slice()));
    };
    follow();
    connect(&m_bench, &Workbench::changed, slider, follow);
    connect(slider, &QSlider::valueChanged, &m_bench, &Workbench::setSlice);
    QBoxLayout* row =
        makeRow({label, makeLabel(tr("Roof"), "quiet"), {slider, 1}, makeLabel(tr("Floor"), "quiet")});
    label->setMinimumWidth(70);
    auto* strip = new QFrame;
    setRole(strip, "row");
    strip->setLayout(row);
    row->setContentsMargins(12, 4, 12, 4);
    auto* side = new QWidget;
    side->setLayout(makeColumn({{view, 1}, strip}, 0));
    return side;
}

void ArenaPane::addTools()
{
    const QString height =
        ' ' + tr("Turn the wheel meanwhile to set its height. The right button carves it out.");
    const auto add = [this](ArenaTool tool, const ActionWords& words) {
        addTool(words, [this, tool] { m_bench.setTool(tool); });
    };
    add(ArenaTool::Brush,
        {tr("&Brush"), "edit/brush", Qt::Key_B,
         tr("Drag to paint cells; the right button opens them. The wheel changes the slice.")});
    add(ArenaTool::Fill, {tr("&Fill"), "edit/fill", Qt::Key_F, tr("Click to paint a patch of this slice.")});
    add(ArenaTool::Box, {tr("Bo&x"), "edit/box", Qt::Key_P,
                         tr("Drag a box; with Shift it reaches from floor to roof.") + height});
    add(ArenaTool::Sphere, {tr("&Sphere"), "edit/sphere", Qt::Key_S, tr("Drag a sphere.") + height});
    add(ArenaTool::Ring, {tr("&Ring"), "edit/ring", Qt::Key_O, tr("Drag a ring.") + height});
    add(ArenaTool::Start,
        {tr("S&tart"), "edit/start", Qt::Key_T,
         tr("Click to add a start, drag to move one, and right-click to delete it. Z turns it.")});
}

void ArenaPane::addGrounds()
{
    auto* group = new QActionGroup(this);
    for (int key = Qt::Key_1; const Ground ground : {Ground::Obstacle, Ground::Wall, Ground::Open}) {
        QAction* action = addToggle({groundName(ground), {}, key++, tr("What the tools paint with.")},
                                    ground == Ground::Obstacle, [this, ground](bool on) {
                                        if (on)
                                            m_bench.setGround(ground);
                                    });
        action->setIcon(swatchOf(ground));
        group->addAction(action);
    }
}

void ArenaPane::addCommands()
{
    addToggle({tr("&Mirror"), "edit/mirror", Qt::Key_M,
               tr("Repeats each stroke on the opposite side, which keeps the arena fair.")},
              false, [this](bool on) { m_bench.setMirrored(on); });
    addCommand(
        {tr("T&urn Start"), "edit/turn-right", Qt::Key_Z, tr("Gives the selected start the next heading.")},
        [this] { m_bench.turnStart(); });
    addCommand(
        {tr("Slice &Above"), "up", Qt::Key_PageUp, {}}, [this] { m_bench.setSlice(m_bench.slice() - 1); },
        Shown::InMenu);
    addCommand(
        {tr("Slice Be&low"), "down", Qt::Key_PageDown, {}}, [this] { m_bench.setSlice(m_bench.slice() + 1); },
        Shown::InMenu);
    addCommand({tr("Resi&ze"), "edit/resize", {}, tr("Shows the arena's size in the Properties dock.")},
               [this] { m_bench.select({}); });
    addCommand({tr("Show &Whole Arena"), "edit/zoom-fit", Qt::Key_Home, {}},
               [this] { m_arenaView->frameArena(); });
}

void ArenaPane::addPartList()
{
    auto* list = new QListWidget;
    list->setAccessibleName(tr("Parts"));
    listParts(*list);
    connect(&document(), &Document::changed, list, [this, list] { listParts(*list); });
    connect(&m_bench, &Workbench::selectionChanged, list, [this, list] { listParts(*list); });
    connect(list, &QListWidget::currentRowChanged, this, [this](int row) {
        const auto starts = static_cast<int>(m_bench.arena().starts.size());
        m_bench.select(row <= 0        ? ArenaSelection{}
                       : row <= starts ? ArenaSelection{Selected::Start, row - 1}
                                       : ArenaSelection{Selected::Shape, row - 1 - starts});
    });
    for (QAction* step : selectionSteps(*list, this))
        addToMenu(step);
    addDock({tr("Parts"), list, Qt::RightDockWidgetArea});
}

// The items are kept, since this may be called from one's own signal.
void ArenaPane::listParts(QListWidget& list)
{
    const QSignalBlocker quiet(list);
    int rows = 0;
    const auto show = [&](const QIcon& icon, const QString& text, ArenaSelection part) {
        if (rows == list.count())
            list.addItem(text);
        list.item(rows)->setText(text);
        list.item(rows)->setIcon(icon);
        if (part == m_bench.selection())
            list.setCurrentRow(rows);
        ++rows;
    };
    const ArenaDraft& parts = m_bench.document().parts();
    const std::array swatches{swatchOf(Ground::Open), swatchOf(Ground::Wall), swatchOf(Ground::Obstacle)};
    show(namedIcon("edit/box"), tr("Arena"), {});
    for (int i = 0; i < std::ssize(parts.arena.starts); ++i)
        show(badgeIcon(i), describe(parts.arena.starts[i], i), {Selected::Start, i});
    for (int i = 0; i < std::ssize(parts.shapes); ++i)
        show(swatches[static_cast<int>(parts.shapes[i].ground)], describe(parts.shapes[i]),
             {Selected::Shape, i});
    while (list.count() > rows)
        delete list.item(rows);
}

Properties ArenaPane::properties()
{
    return arenaProperties(m_bench);
}

bool ArenaPane::reveal(const Problem& problem)
{
    if (problem.place.isValid())
        m_bench.select({Selected::Start, problem.place.toInt()});
    return problem.place.isValid();
}

bool ArenaPane::canPerform(EditCommand command) const
{
    return command == EditCommand::Delete && m_bench.selection().kind != Selected::Nothing;
}

void ArenaPane::perform(EditCommand command)
{
    if (command == EditCommand::Delete)
        m_bench.removeSelected();
}

void ArenaPane::showTrial(const TrialReport& report)
{
    std::vector<Vec3i> cells;
    cells.reserve(report.deaths.size());
    for (const auto& [x, y, z] : report.deaths)
        cells.push_back({static_cast<int>(x), static_cast<int>(y), static_cast<int>(z)});
    m_bench.setCrashes(std::move(cells));
}

} // namespace fracas::editor
