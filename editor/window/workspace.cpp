#include "editor/window/workspace.h"

#include "editor/kinds.h"
#include "game/engine/content/files.h"
#include "game/engine/content/user_levels.h"

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPointer>
#include <QSettings>

namespace fracas::editor {
namespace {

constexpr int kMostRecentFiles = 12;
// Other programs write a file in several steps.
constexpr int kSettleMs = 200;
constexpr auto kRecentKey = "editor/recentFiles";

QString filterOf(const QString& title, QStringList endings)
{
    endings.removeDuplicates();
    return title + " (*." + endings.join(" *.") + ')';
}

QMessageBox::StandardButton ask(QWidget& window, const QString& question, const QString& detail,
                                QMessageBox::StandardButtons buttons)
{
    QMessageBox box(QMessageBox::NoIcon, fracas::editor::Workspace::tr("Fracas Editor"), question, buttons,
                    &window);
    box.setTextFormat(Qt::PlainText);
    box.setInformativeText(detail);
    box.setDefaultButton(buttons & QMessageBox::Discard ? QMessageBox::Save : QMessageBox::Cancel);
    box.setWindowModality(Qt::WindowModal);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

} // namespace

Workspace::Workspace(QWidget& window) : m_window(window)
{
    m_settled.setSingleShot(true);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this] { m_settled.start(kSettleMs); });
    connect(&m_settled, &QTimer::timeout, this, [this] {
        watchFiles();
        emit filesChanged();
    });
}

QStringList Workspace::recentFiles()
{
    QStringList paths = QSettings().value(kRecentKey).toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void Workspace::remember(const QString& path)
{
    QStringList paths = QStringList(path) + recentFiles();
    paths.removeDuplicates();
    QSettings().setValue(kRecentKey, paths.mid(0, kMostRecentFiles));
    watchFiles();
}

// A file that is replaced drops out of the watcher.
void Workspace::watchFiles()
{
    if (!m_watcher.files().isEmpty())
        m_watcher.removePaths(m_watcher.files());
    for (const auto& tab : m_tabs) {
        if (QFileInfo::exists(tab->document().path()))
            m_watcher.addPath(tab->document().path());
    }
}

void Workspace::report(const QString& what, const Error& error)
{
    emit noticed({what + ' ' + QString::fromStdString(error.text()), true});
}

void Workspace::add(const Kind& kind, std::unique_ptr<Document> document, const QString& recoveryFile)
{
    Tab& tab = *m_tabs.emplace_back(std::make_unique<Tab>(kind, std::move(document), recoveryFile));
    connect(&tab.autosave(), &Autosave::failed, this, [this](const QString& cause) {
        emit noticed({tr("No copy could be kept for recovery, so save often. %1").arg(cause), true});
    });
    connect(&tab.pane(), &Pane::openRequested, this, &Workspace::open, Qt::QueuedConnection);
    if (!tab.document().path().isEmpty())
        remember(tab.document().path());
    emit added(tab);
}

void Workspace::create(const Kind& kind, const Template& model)
{
    std::unique_ptr<Document> document = kind.makeDocument();
    const QByteArray content = model.content();
    // A name that neither a tab nor a file of the user's has.
    for (int number = 1;; ++number) {
        const QString title = number == 1 ? model.title : model.title + ' ' + QString::number(number);
        if (const Result<> adopted = document->adopt(content, {}, title); !adopted)
            return report(tr("It cannot be made."), adopted.error());
        if (!QFileInfo::exists(document->suggestedPath()) &&
            std::ranges::none_of(m_tabs, [&](const auto& tab) { return tab->document().title() == title; }))
            return add(kind, std::move(document));
    }
}

Result<> Workspace::open(const QString& path)
{
    for (const auto& tab : m_tabs) {
        const QString& own = tab->document().path();
        if (QFileInfo::exists(own) && QFileInfo(own) == QFileInfo(path)) {
            emit wanted(*tab);
            return {};
        }
    }
    const Kind* kind = kindOfFile(path);
    std::unique_ptr<Document> document = kind ? kind->makeDocument() : nullptr;
    QFile file(path);
    Result<> opened = openForReading(file).and_then([&]() -> Result<> {
        return kind ? document->open(path) : failureAt(path, 0, tr("none of the editors is for such a file"));
    });
    if (opened)
        add(*kind, std::move(document));
    else
        report(tr("The file cannot be opened."), opened.error());
    return opened;
}

void Workspace::askToOpen()
{
    QStringList endings, filters;
    for (const Kind& kind : allKinds()) {
        endings += kind.endings;
        filters << filterOf(kind.title, kind.endings);
    }
    filters.prepend(filterOf(tr("Everything that Fracas edits"), endings));
    const QString folder = QFileInfo(recentFiles().value(0)).path();
    for (const QString& path :
         QFileDialog::getOpenFileNames(&m_window, tr("Open"), folder, filters.join(";;")))
        open(path);
}

void Workspace::recover(const Leftover& leftover)
{
    const Kind* kind = kindNamed(leftover.kind);
    if (!kind)
        return emit noticed({tr("This version of Fracas has no editor for %1.").arg(leftover.title), true});
    std::unique_ptr<Document> document = kind->makeDocument();
    if (const Result<> restored = leftover.restoreInto(*document); !restored)
        return report(tr("The unsaved work cannot be restored."), restored.error());
    add(*kind, std::move(document), leftover.file);
}

bool Workspace::save(Tab& tab)
{
    const Document& document = tab.document();
    if (document.path().isEmpty())
        return saveAs(tab);
    const QPointer<Tab> alive(&tab);
    if (document.changedOutside() && QFileInfo::exists(document.path()) &&
        ask(m_window, tr("Another program has changed %1.").arg(document.path()),
            tr("Saving replaces its changes with yours."),
            QMessageBox::Save | QMessageBox::Cancel) != QMessageBox::Save)
        return false;
    return alive && saveTo(tab, document.path());
}

bool Workspace::saveAs(Tab& tab)
{
    const Document& document = tab.document();
    const QFileInfo suggested(document.path().isEmpty() ? document.suggestedPath() : document.path());
    QDir().mkpath(suggested.path());
    QFileDialog dialog(&m_window, tr("Save"), suggested.path(),
                       filterOf(tab.kind().title, tab.kind().endings));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suggested.suffix());
    dialog.setWindowModality(Qt::WindowModal);
    dialog.selectFile(suggested.fileName());
    const QPointer<Tab> alive(&tab);
    return dialog.exec() == QDialog::Accepted && alive && saveTo(tab, dialog.selectedFiles().constFirst());
}

bool Workspace::saveTo(Tab& tab, const QString& path)
{
    Document& document = tab.document();
    const bool first = path != document.path();
    if (const Result<> saved = document.save(path); !saved) {
        report(tr("Not saved; your changes are still here."), saved.error());
        return false;
    }
    remember(document.path());
    const Result<> listed = document.isLevel() ? rememberUserLevel(document.game().info(), path) : Result<>();
    if (!listed)
        report(tr("Saved, but the lobby may not list it."), listed.error());
    else if (first && document.isLevel())
        emit noticed(
            {tr("Saved. When you host, %1 is in the lobby's list of levels.").arg(document.title())});
    else
        emit noticed({});
    return true;
}

bool Workspace::mayClose(Tab& tab)
{
    if (!tab.document().isModified())
        return true;
    emit wanted(tab);
    const QPointer<Tab> alive(&tab);
    const auto answer =
        ask(m_window, tr("Save the changes to %1?").arg(tab.document().title()),
            tr("Otherwise they are lost."), QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return alive && (answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(tab)));
}

void Workspace::remove(Tab& tab)
{
    emit removing(tab);
    tab.autosave().discard();
    std::erase_if(m_tabs, [&](const auto& own) { return own.get() == &tab; });
    watchFiles();
}

bool Workspace::close(Tab& tab)
{
    if (!mayClose(tab))
        return false;
    remove(tab);
    return true;
}

// Cancelling at the last tab must leave the first as it was, so none goes until all have answered.
bool Workspace::closeAll()
{
    for (std::size_t asked = 0; asked != m_tabs.size(); ++asked) { // NOLINT(modernize-loop-convert): may grow
        if (!mayClose(*m_tabs[asked]))
            return false;
    }
    while (!m_tabs.empty())
        remove(*m_tabs.front());
    return true;
}

void Workspace::reload(Tab& tab)
{
    if (const Result<> loaded = tab.document().open(tab.document().path()); !loaded)
        return report(tr("Another program has changed the file, and it cannot be read."), loaded.error());
    emit noticed({tr("Reloaded %1, which another program had changed.").arg(tab.document().title())});
}

void Workspace::noticeOutsideChange(Tab& tab)
{
    Document& document = tab.document();
    if (!document.changedOutside() || QApplication::activeModalWidget())
        return;
    watchFiles();
    if (!QFileInfo::exists(document.path())) {
        document.ignoreOutsideChange();
        return emit noticed({tr("%1 was deleted or moved. Save to keep it.").arg(document.path()), true});
    }
    if (!document.isModified())
        return reload(tab);
    const QPointer<Tab> alive(&tab);
    emit noticed(
        {tr("Another program has changed %1, and so have you.").arg(document.title()),
         true,
         {{tr("Load theirs"), [this, alive] { alive ? reload(*alive) : void(); }},
          {tr("Keep mine"), [alive] { alive ? alive->document().ignoreOutsideChange() : void(); }}}});
}

} // namespace fracas::editor
