#include "editor/gallery/booth_pane.h"

#include "editor/gallery/booth_preview.h"
#include "editor/gallery/booth_properties.h"
#include "editor/gallery/shelves.h"
#include "editor/gallery/wave_chart.h"
#include "editor/widgets/keyboard.h"
#include "game/engine/content/files.h"
#include "game/engine/content/images.h"
#include "game/titles/gallery/rules/gallery.h"
#include "server/panel/widget_kit.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QScrollArea>
#include <QSplitter>

namespace fracas::editor {
namespace {

using Type = BoothItem::Type;

constexpr const char* kNewLevel = R"(format = 1
title = My Gallery
backdrop = farmyard
quota = 5
shots = 40

prop = sails
    x = 1010
    y = 365
    motion = spin

prop = haystack
    x = 320
    y = 640

prop = barrel
    x = 980
    y = 635

target = hen
    size = 130

wave = hen
    path = flutter
    start = 0
    count = 8
    every = 2

wave = hen
    path = hide
    start = 10
    count = 4
    every = 3
)";

class BoothPane final : public Pane {
    Q_DECLARE_TR_FUNCTIONS(BoothPane)
public:
    explicit BoothPane(BoothDocument& document);

    Properties properties() override;
    bool reveal(const Problem& problem) override;
    bool canPerform(EditCommand command) const override;
    void perform(EditCommand command) override;
    bool takeFile(const QString& path) override;

private:
    void addCommands();
    void select(BoothItem item);
    void add(Type type, const QString& name);
    void addWave();
    void importFile();
    // After an undo, what was selected may be gone.
    BoothItem selected() const { return m_document.has(m_selected) ? m_selected : BoothItem{}; }
    // Where a new wave starts.
    Tick now() const { return m_preview->time() / kTicksPerSecond * kTicksPerSecond; }

    BoothDocument& m_document;
    BoothPreview* m_preview;
    WaveChart* m_chart;
    BoothOutline* m_outline;
    BoothItem m_selected;
};

BoothPane::BoothPane(BoothDocument& document)
    : Pane(document), m_document(document), m_preview(new BoothPreview(document)),
      m_chart(new WaveChart(document)), m_outline(new BoothOutline(document))
{
    auto* scroller = new QScrollArea;
    scroller->setWidget(m_chart);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_preview);
    splitter->addWidget(scroller);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({2000, 1000});
    setLayout(makeColumn({splitter}));
    layout()->setContentsMargins({});
    setFocusProxy(m_preview);

    auto* library = new BoothLibrary;
    addDock({tr("Library"), library});
    addDock({tr("Contents"), m_outline});
    addCommands();
    for (QAction* step : selectionSteps(*m_outline, this))
        addToMenu(step);
    setHint(
        tr("Click in the library to add something. Drag props on the picture, and waves along the time."));

    connect(library, &BoothLibrary::chosen, this, &BoothPane::add);
    connect(m_outline, &BoothOutline::picked, this, &BoothPane::select);
    connect(m_chart, &WaveChart::picked, this, &BoothPane::select);
    connect(m_chart, &WaveChart::sought, m_preview, &BoothPreview::seek);
    connect(m_preview, &BoothPreview::picked, this, &BoothPane::select);
    connect(m_preview, &BoothPreview::pointedAt, this, &Pane::pointedAt);
    connect(m_preview, &BoothPreview::timeChanged, m_chart, [this] { m_chart->setTime(m_preview->time()); });
    m_preview->setAnimated(true);
}

void BoothPane::addCommands()
{
    setMenuTitle(tr("&Level"));
    addCommand({tr("Add a &Wave"), "edit/add", Qt::Key_W,
                tr("Adds a wave of the selected target, at the playhead.")},
               [this] { addWave(); });
    addCommand({tr("&Duplicate"), "edit/duplicate", Qt::CTRL | Qt::Key_D,
                tr("Copies the selected prop, target or wave.")},
               [this] {
                   if (selected().type != Type::Level)
                       select(m_document.duplicate(selected()));
               });
    addCommand({tr("&Import a Picture or Sound…"), "edit/import", Qt::CTRL | Qt::Key_I,
                tr("Copies a file beside the level, and gives it to the selected prop or target.")},
               [this] { importFile(); });
    addSeparator();
    QAction* hold = addToggle(
        {tr("&Hold the Preview"), "edit/pause", Qt::Key_Space, tr("Stops and starts the preview's time.")},
        // Whoever starts it means to watch the whole level.
        false, [this](bool held) { m_preview->setAnimated(!held, std::chrono::minutes(3)); });
    // In the docks, Space is for their buttons and boxes.
    hold->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    addAction(hold);
    addCommand({tr("&Other Paths"), "edit/dice", Qt::Key_R,
                tr("Shows the level with other luck, as each match has.")},
               [this] { m_preview->reroll(); });
    addToggle(
        {tr("Let a &Bot Shoot"), "edit/crosshair", Qt::Key_B, tr("A bot of normal skill plays the preview.")},
        false, [this](bool on) { m_preview->setBotShooting(on); });
    addToggle({tr("&Sound"), "edit/sound", Qt::Key_M, tr("Plays the preview's music and effects.")}, false,
              [this](bool on) { m_preview->setAudible(on); });
}

// The preview goes to a wave that is not running, so that what is selected can be seen.
void BoothPane::select(BoothItem item)
{
    m_selected = item;
    m_preview->setSelected(selected());
    m_chart->setSelected(selected());
    m_outline->setSelected(selected());
    if (selected().type == Type::Wave) {
        const gallery::Wave& wave = m_document.booth().waves[item.index];
        if (m_preview->time() < wave.start || m_preview->time() > wave.end())
            m_preview->seek(wave.start + wave.every * 2 / 3);
    }
    emit selectionChanged();
}

void BoothPane::add(Type type, const QString& name)
{
    if (type == Type::Level) {
        m_document.setScenery(name);
        select({});
    } else {
        select(type == Type::Prop ? m_document.addProp(name) : m_document.addTarget(name, now()));
    }
}

void BoothPane::addWave()
{
    const gallery::Booth& booth = m_document.booth();
    const BoothItem item = selected();
    if (booth.kinds.empty())
        return add(Type::Target, "hen");
    const int kind = item.type == Type::Target ? item.index
                     : item.type == Type::Wave ? booth.waves[item.index].kind
                                               : 0;
    select(m_document.addWave(kind, now()));
}

void BoothPane::importFile()
{
    const QString filter =
        tr("Pictures, sounds and music (*.%1 *.wav *.mid *.midi)").arg(imageEndings().join(" *."));
    takeFile(QFileDialog::getOpenFileName(this, tr("Import a Picture or Sound"), {}, filter));
}

bool BoothPane::takeFile(const QString& path)
{
    if (!BoothDocument::canImport(path))
        return false;
    if (const Result<BoothItem> owner = m_document.import(path, selected()))
        select(*owner);
    else
        emit noticed(QString::fromStdString(owner.error().text()), true);
    return true;
}

Properties BoothPane::properties()
{
    return propertiesOf(m_document, selected(),
                        [this](const std::string& name) { m_preview->playEffect(name); });
}

// The text's line says more than any field of the form could.
bool BoothPane::reveal(const Problem& problem)
{
    if (problem.file.isEmpty())
        select(m_document.itemAt(problem.line));
    return false;
}

// The clipboard holds an item's lines as text, so they can go from one level to another.
bool BoothPane::canPerform(EditCommand command) const
{
    return command == EditCommand::Paste ||
           (command != EditCommand::SelectAll && selected().type != Type::Level);
}

void BoothPane::perform(EditCommand command)
{
    if (command == EditCommand::Paste) {
        if (const std::optional<BoothItem> pasted =
                m_document.paste(QGuiApplication::clipboard()->text().toUtf8()))
            select(*pasted);
        return;
    }
    if (!canPerform(command))
        return;
    if (command != EditCommand::Delete)
        QGuiApplication::clipboard()->setText(
            m_document.lines().copy(m_document.linesOf(selected())).join('\n'));
    if (command != EditCommand::Copy) {
        m_document.remove(selected());
        select({});
    }
}

} // namespace

Kind galleryKind()
{
    const GameInfo& game = Gallery::info();
    return {.id = "gallery",
            .title = BoothPane::tr("Gallery levels"),
            .icon = "edit/crosshair",
            .endings = {QString::fromStdString(game.levelEnding)},
            .makeDocument = [] { return std::make_unique<BoothDocument>(); },
            .makePane =
                [](Document& document) {
                    return std::make_unique<BoothPane>(static_cast<BoothDocument&>(document));
                },
            .templates = {{BoothPane::tr("Gallery level"),
                           BoothPane::tr("Scenery, targets and waves for Quickdraw"),
                           ":/ui/cards/gallery.jpg", [] { return QByteArray(kNewLevel); }}},
            .builtIn = builtInLevelsOf(game)};
}

} // namespace fracas::editor
