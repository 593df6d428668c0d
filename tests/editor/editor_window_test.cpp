// The editors' window, worked through its own menus, fields and dialogs.
#include "editor/document/recovery.h"
#include "editor/document/text_document.h"
#include "editor/editor_window.h"
#include "editor/kinds.h"
#include "editor/map/map_pane.h"
#include "editor/map/map_view.h"
#include "editor/widgets/property_form.h"
#include "editor/window/notice_bar.h"
#include "editor/window/problem_list.h"
#include "editor/window/source_view.h"
#include "game/engine/content/user_levels.h"
#include "tests/engine/content/map_fixtures.h"
#include "tests/support/bad_disk.h"

#include <QDirIterator>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSignalSpy>
#include <QTest>

using namespace fracas;
using namespace fracas::editor;
using namespace fracas::fixtures;

namespace {

const QByteArray kArena =
    "// mine\r\nformat = 1\r\nsize = 8 8 8\r\nstart = 0 0 0 east\r\nstart = 7 7 7 west\r\n";

template <class Widget>
Widget* named(const QWidget& parent, const QString& name)
{
    for (Widget* widget : parent.findChildren<Widget*>()) {
        if (widget->accessibleName() == name && widget->isVisible())
            return widget;
    }
    return nullptr;
}

// For the dialog that the next call will wait on.
template <class Dialog>
void whenAsked(const std::function<void(Dialog&)>& answer)
{
    QTimer::singleShot(10, [answer] {
        auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget());
        dialog ? answer(*dialog) : whenAsked(answer);
    });
}

void answer(QMessageBox::StandardButton button)
{
    whenAsked<QMessageBox>([button](QMessageBox& box) { box.button(button)->click(); });
}

// A value that differs from the present one, or none for a property that has no value to set.
QVariant otherValue(const Property& property)
{
    using enum Property::Type;
    const double number = property.value.toDouble();
    switch (property.type) {
    case Number:
        return number + property.step <= property.max ? number + property.step : number - property.step;
    case Text:
    case Paragraph:
        return QString("Größe ") + property.value.toString().left(4).trimmed() + 'x';
    case Choice:
        return property.choices.value((property.choices.indexOf(property.value.toString()) + 1) %
                                      property.choices.size());
    case Colour:
        return QColor(property.value.value<QColor>().rgb() ^ 0x336699);
    case Flag:
        return !property.value.toBool();
    default:
        return {};
    }
}

} // namespace

class EditorWindowTest : public QObject {
    Q_OBJECT

    std::optional<Folder> m_folder;
    std::optional<EditorWindow> m_window;

    Document& document() { return m_window->currentPane()->document(); }
    MapPane& mapPane() { return *qobject_cast<MapPane*>(m_window->currentPane()); }

    QString notice()
    {
        const NoticeBar* bar = m_window->findChild<NoticeBar*>();
        return bar->isVisible() ? bar->accessibleName() : QString();
    }

    void choose(const QString& text)
    {
        for (const QMenu* menu : m_window->findChildren<QMenu*>()) {
            for (QAction* action : menu->actions()) {
                if (action->text().remove('&') == text)
                    return action->trigger();
            }
        }
        qFatal("no menu has %s", qPrintable(text));
    }

    void clickMap(QPointF cell)
    {
        MapView& view = mapPane().view();
        QTest::mouseClick(&view, Qt::LeftButton, {}, view.pixelOf(cell).toPoint());
    }

    void type(const QString& label, const QString& text)
    {
        QTRY_VERIFY(named<QDoubleSpinBox>(*m_window, label));
        QDoubleSpinBox* box = named<QDoubleSpinBox>(*m_window, label);
        box->selectAll();
        QTest::keyClicks(box, text);
        box->interpretText();
        QCoreApplication::processEvents();
    }

private slots:
    void init()
    {
        m_folder.emplace();
        m_window.emplace().show();
        QVERIFY(QTest::qWaitForWindowExposed(&*m_window));
    }

    void cleanup()
    {
        m_window.reset();
        std::ranges::for_each(findLeftovers(), &Leftover::discard);
        QLocale::setDefault(QLocale::c());
    }

    void everyTemplateIsReadyToPlayUnsaved()
    {
        int played = 0;
        connect(&*m_window, &EditorWindow::playRequested, this, [&](const Playable& playable) {
            played += settingsFit(playable.game->info(), playable.settings);
        });
        for (const Kind& kind : allKinds()) {
            for (const Template& model : kind.templates) {
                choose(model.title);
                const std::vector<Problem> problems = document().check();
                QVERIFY2(problems.empty(),
                         qPrintable(model.title + (problems.empty() ? "" : problems[0].message)));
                played = 0;
                choose("Play");
                QVERIFY2(played == 1, qPrintable(model.title + notice()));
            }
        }
        QVERIFY(m_window->close());
    }

    void everyFieldKeepsTwoEditsAcrossSavingAndReloading()
    {
        for (const Kind& kind : allKinds()) {
            for (const Template& model : kind.templates) {
                choose(model.title);
                const QString path = m_folder->path(QFileInfo(document().suggestedPath()).fileName());
                Pane& pane = *m_window->currentPane();
                for (std::size_t i = 0; i < pane.properties().size(); ++i) {
                    for (int round = 0; round < 2 && i < pane.properties().size(); ++round) {
                        const Property property = pane.properties()[i];
                        if (const QVariant value = otherValue(property); value.isValid() && property.set)
                            property.set(value);
                        QVERIFY(document().save(path));
                    }
                    const Properties before = pane.properties();
                    QVERIFY(document().open(path) && !document().isModified());
                    const Properties after = pane.properties();
                    for (const Property& property : before) {
                        QVERIFY2(std::ranges::any_of(after,
                                                     [&](const Property& other) {
                                                         return other.label == property.label &&
                                                                other.value == property.value;
                                                     }),
                                 qPrintable(model.title + ": " + property.label));
                    }
                }
            }
        }
    }

    void numbersAreTypedEitherWayAndSavedWithAPointInGerman()
    {
        QLocale::setDefault(QLocale(QLocale::German));
        choose("Tanks map");
        choose("Start");
        clickMap({20.5, 15.5});
        type("X", ".25");
        type("Y", "-1,2");
        type("Opacity", "25");
        QVERIFY(document().save(m_folder->path("a.tmx")) && document().open(document().path()));
        const QByteArray saved = contentsOf(document().path());
        QVERIFY(saved.contains(R"(x="8" y="-38.4")") && saved.contains(R"(opacity="0.25")"));

        KeyValueText text("a=.25\nb=-1.2\n");
        text.set("a", numberText(text.number("a", 0)));
        text.set("b", numberText(text.number("b", 0)));
        QCOMPARE(text.bytes(), "a=0.25\nb=-1.2\n");
    }

    void quittingWithChangesAsksAndWhatIsSavedIsListed()
    {
        choose("Tanks map");
        clickMap({20, 15});
        const GameInfo& game = document().game().info();
        answer(QMessageBox::Cancel);
        QVERIFY(!m_window->close() && document().isModified());

        const QString path = m_folder->path("Поле.tmx");
        answer(QMessageBox::Save);
        whenAsked<QFileDialog>([&](QFileDialog& dialog) {
            QCOMPARE(dialog.directory().path(), userLevelFolder(game));
            dialog.focusWidget()->setProperty("text", path);
            static_cast<QDialog&>(dialog).accept();
        });
        QVERIFY(m_window->close());
        QCOMPARE(userLevels(game).at(0).path, path);
        QVERIFY(packLevel(game, path));
        QVERIFY(findLeftovers().empty());
    }

    void aFailedSaveSaysSoAndKeepsTheWindowOpen()
    {
        QDir().mkpath(m_folder->path("gone"));
        QVERIFY(m_window->open(m_folder->write("gone/a.arena", kArena)));
        static_cast<TextDocument&>(document()).replaceText({}, kArena + "// more");
        QDir(m_folder->path("gone")).removeRecursively();
        answer(QMessageBox::Save);
        QVERIFY(!m_window->close() && document().isModified());
        QVERIFY2(notice().contains("Not saved") && notice().contains("gone/a.arena"), qPrintable(notice()));
    }

    void noKindLosesAnythingOnAFullDiskOrInAReadOnlyFolder()
    {
        for (const Kind& kind : allKinds()) {
            const Folder folder;
            const auto files = [&] {
                QMap<QString, QByteArray> contents;
                for (QDirIterator each(folder.path({}), QDir::Files | QDir::Hidden,
                                       QDirIterator::Subdirectories);
                     each.hasNext();) {
                    const QString path = each.next();
                    contents[path] = contentsOf(path);
                }
                return contents;
            };
            choose(kind.templates.front().title);
            QVERIFY(document().save(folder.path(QFileInfo(document().suggestedPath()).fileName())));
            const auto saved = files();
            for (const Property& property : m_window->currentPane()->properties()) {
                if (const QVariant value = otherValue(property);
                    !document().isModified() && value.isValid() && property.set)
                    property.set(value);
            }
            const auto fails = [&](const auto&) {
                m_window->showNotice({});
                choose("Save");
                return notice().contains("Not saved") && document().isModified();
            };
            QVERIFY2(fails(test::withRoomFor(20)), qPrintable(kind.id));
            QFile::setPermissions(folder.path({}), QFile::ReadOwner | QFile::ExeOwner);
            QVERIFY2(fails(test::withoutPrivileges()), qPrintable(kind.id));
            QFile::setPermissions(folder.path({}), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
            QVERIFY2(files() == saved, qPrintable(kind.id));
        }
    }

    void aFileThatCannotBeReadGivesFileLineAndCauseAndNoTab()
    {
        const QString path = m_folder->write("bad.tmx", smallMap(csvLayer("1,2,x,4")));
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({}, Qt::CopyAction, &files, {}, {});
        QDropEvent drop({}, Qt::CopyAction, &files, {}, {});
        QApplication::sendEvent(&*m_window, &enter);
        QApplication::sendEvent(&*m_window, &drop);
        QVERIFY2(notice().contains("bad.tmx:2: \"x\" is not a tile's number"), qPrintable(notice()));
        QVERIFY(!m_window->currentPane());
    }

    void anOutsideChangeIsLoadedUnlessThatWouldLoseWork()
    {
        const QString path = m_folder->write("a.arena", kArena);
        QVERIFY(m_window->open(path));
        m_folder->write("a.arena", kArena + "// theirs\r\n");
        QTRY_VERIFY(document().snapshot().contains("theirs"));

        static_cast<TextDocument&>(document()).replaceText({}, kArena + "// ours\r\n");
        m_folder->write("a.arena", kArena + "// theirs again\r\n");
        QTRY_VERIFY(named<QPushButton>(*m_window, "Keep mine"));
        answer(QMessageBox::Cancel);
        choose("Save");
        QVERIFY(contentsOf(path).contains("again") && document().snapshot().contains("ours"));
        QTRY_VERIFY(named<QPushButton>(*m_window, "Keep mine"));
        named<QPushButton>(*m_window, "Keep mine")->click();
        choose("Save");
        QVERIFY(contentsOf(path).contains("ours"));
    }

    void aProblemLeadsToItsLineWhereTypingMendsIt()
    {
        QVERIFY(m_window->open(m_folder->write("a.arena", kArena)));
        static_cast<TextDocument&>(document()).replaceText({}, QByteArray(kArena).replace("8 8 8", "8 8"));
        auto* problems = m_window->findChild<ProblemList*>();
        QTRY_VERIFY(problems->item(0)->text().contains("line 3"));
        emit problems->itemActivated(problems->item(0));
        auto* source = m_window->findChild<SourceView*>();
        QCOMPARE(source->textCursor().selectedText(), "size = 8 8");
        QTest::keyClick(source, Qt::Key_End);
        QTest::keyClicks(source, " 8");
        QCOMPARE(document().snapshot(), kArena);
        QCOMPARE(document().history().count(), 2);
        QTRY_COMPARE(problems->item(0)->text(), "None. Press F5 to play.");
    }

    void undoWithADialogOpenIsSafe()
    {
        choose("Tanks map");
        const QByteArray first = document().snapshot();
        for (const char* command : {"Resize…", "Generate…"}) {
            for (const bool accept : {false, true}) {
                clickMap({20, 15});
                choose(command);
                auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
                document().history().setIndex(0);
                type("Width", "20");
                QTest::keyClick(dialog, accept ? Qt::Key_Return : Qt::Key_Escape);
                QVERIFY(!dialog->isVisible());
                QCOMPARE(mapPane().tools().map().size().width(), accept ? 20 : 40);
                QCOMPARE(document().history().index(), accept ? 1 : 0);
                document().history().setIndex(0);
                QCOMPARE(document().snapshot(), first);
            }
        }
    }

    void anIdleViewDrawsNothing()
    {
        choose("Tanks map");
        QSignalSpy frames(&mapPane().view(), &QOpenGLWidget::aboutToCompose);
        QTRY_VERIFY(frames.count() > 0);
        const auto rests = [&] {
            frames.clear();
            QTest::qWait(600);
            return frames.isEmpty();
        };
        QVERIFY(QTest::qWaitFor(rests, 10000));
        clickMap({20, 15});
        QTRY_VERIFY(frames.count() > 0);
    }
};

QTEST_MAIN(EditorWindowTest)
#include "editor_window_test.moc"
