#include "editor/widgets/pane.h"

#include "editor/widgets/kind.h"
#include "game/engine/core/phrase.h"
#include "game/engine/scene/palette.h"
#include "server/panel/widget_kit.h"

#include <QActionGroup>
#include <QMenu>
#include <QPainter>

namespace fracas::editor {

QIcon actionIcon(const QString& name)
{
    constexpr QSize kSize(44, 44);
    const QPixmap bright = namedIcon(name).pixmap(kSize);
    // The style's own greying leaves a light icon as bright as it was.
    QPixmap faint = bright;
    QPainter painter(&faint);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(faint.rect(), QColor(palette::kSteel));
    painter.end();
    QIcon both(bright);
    both.addPixmap(faint, QIcon::Disabled);
    return both;
}

QAction* makeAction(const ActionWords& words, QObject* parent)
{
    auto* action = new QAction(words.text, parent);
    if (!words.icon.isEmpty())
        action->setIcon(actionIcon(words.icon));
    // Chinese has its mnemonic in brackets after the words, which means nothing on a button.
    if (const qsizetype mnemonic = words.text.indexOf(u"(&"); mnemonic >= 0)
        action->setIconText(words.text.left(mnemonic));
    action->setShortcut(words.shortcut);
    action->setStatusTip(words.hint);
    const QString keys = words.shortcut.toString(QKeySequence::NativeText);
    const QString name = keys.isEmpty() ? action->iconText() : action->iconText() + " (" + keys + ')';
    action->setToolTip(words.hint.isEmpty() ? name : name + '\n' + words.hint);
    return action;
}

std::vector<BuiltInFile> builtInLevelsOf(const GameInfo& game)
{
    std::vector<BuiltInFile> files;
    files.reserve(game.levels.size());
    for (const LevelInfo& level : game.levels)
        files.push_back(
            {Phrase::ofLevel(level.title),
             QString::fromStdString(":/levels/" + game.id + '/' + level.id + '.' + game.levelEnding)});
    return files;
}

Pane::Pane(Document& document) : m_document(document), m_tools(new QActionGroup(this)) {}

Pane::~Pane()
{
    for (const DockContent& dock : m_docks)
        delete dock.widget;
}

void Pane::place(QAction* action, Shown shown)
{
    addToMenu(action);
    if (shown == Shown::InToolBarToo)
        addToToolBar(action);
}

QAction* Pane::addCommand(const ActionWords& words, const std::function<void()>& run, Shown shown)
{
    QAction* action = makeAction(words, this);
    connect(action, &QAction::triggered, this, run);
    place(action, shown);
    return action;
}

QAction* Pane::addToggle(const ActionWords& words, bool on, const std::function<void(bool)>& set, Shown shown)
{
    QAction* action = makeAction(words, this);
    action->setCheckable(true);
    action->setChecked(on);
    connect(action, &QAction::toggled, this, set);
    place(action, shown);
    return action;
}

QAction* Pane::addTool(const ActionWords& words, const std::function<void()>& choose)
{
    const bool first = m_tools->actions().isEmpty();
    if (first)
        setHint(words.hint);
    return m_tools->addAction(addToggle(words, first, [this, choose, hint = words.hint](bool chosen) {
        if (!chosen)
            return;
        setHint(hint);
        choose();
    }));
}

void Pane::addSeparator(Shown shown)
{
    auto* separator = new QAction(this);
    separator->setSeparator(true);
    place(separator, shown);
}

void Pane::nestMenu(const QString& title)
{
    auto* menu = new QMenu(title, this);
    menu->addActions(std::exchange(m_menuActions, {menu->menuAction()}));
}

void Pane::setHint(const QString& hint)
{
    m_hint = hint;
    emit hintChanged();
}

} // namespace fracas::editor
