// Every editor by the keyboard alone.
#include "editor/arena/arena_document.h"
#include "editor/document/recovery.h"
#include "editor/editor_window.h"
#include "editor/gallery/booth_document.h"
#include "editor/kinds.h"
#include "editor/map/map_pane.h"
#include "editor/map/map_view.h"
#include "editor/mission/mission_pane.h"
#include "editor/mission/mission_view.h"
#include "editor/ship/ship_document.h"
#include "editor/widgets/property_form.h"
#include "server/panel/focus_ring.h"
#include "tests/support/access.h"

#include <QDockWidget>
#include <QMenuBar>

using namespace fracas;
using namespace fracas::editor;
using namespace fracas::test;
using enum Qt::Key;

class EditorKeysTest : public QObject {
    Q_OBJECT

    std::optional<EditorWindow> m_window;

    template <class Kind = Document>
    Kind& document()
    {
        return static_cast<Kind&>(m_window->currentPane()->document());
    }
    QString focused() const { return m_window->focusWidget()->accessibleName(); }

    [[nodiscard]] bool reach(const QString& name, Qt::Key key)
    {
        for (int press = 0; press < 60 && focused() != name; ++press)
            pressKeys({key});
        return focused() == name;
    }

    // From the start page.
    [[nodiscard]] bool create(const char* kind)
    {
        pressKeys({Qt::CTRL | Key_N});
        if (!reach(kindNamed(kind)->templates.front().title, Key_Tab))
            return false;
        pressKeys({Key_Return});
        return m_window->currentPane() && m_window->currentPane()->isAncestorOf(m_window->focusWidget());
    }

private slots:
    void init() { QVERIFY(activate(m_window.emplace())); }

    void cleanup()
    {
        m_window.reset();
        std::ranges::for_each(findLeftovers(), &Leftover::discard);
    }

    void everyControlOfEveryEditorHasANameAndTabReachesIt()
    {
        QCOMPARE(accessFaults(*m_window), QStringList());
        for (const Kind& kind : allKinds()) {
            QVERIFY2(create(qPrintable(kind.id)), qPrintable(kind.id));
            pressKeys({Key_N}); // so that Properties has a selection's fields
            QCOMPARE(accessFaults(*m_window).join("; "), QString());
        }
    }

    void everyControlOfTheMapsDialogsHasANameAndTabReachesIt()
    {
        QVERIFY(create("map"));
        for (QAction* command : m_window->currentPane()->menuActions()) {
            if (command->text() != "Generate…" && command->text() != "Resize…")
                continue;
            command->trigger();
            QWidget* dialog = QApplication::activeModalWidget();
            QVERIFY(dialog && activate(*dialog));
            QCOMPARE(accessFaults(*dialog).join("; "), QString());
            pressKeys({Key_Escape});
            QVERIFY(!QApplication::activeModalWidget());
        }
    }

    void whatAToolBarDoesIsInAMenuToo()
    {
        for (const Kind& kind : allKinds()) {
            QVERIFY(create(qPrintable(kind.id)));
            QList<QAction*> listed;
            for (const QMenu* menu : m_window->findChildren<QMenu*>())
                listed += menu->actions();
            for (const QToolButton* button : m_window->findChildren<QToolButton*>()) {
                if (button->isVisible() && button->defaultAction() && button->focusPolicy() == Qt::NoFocus)
                    QVERIFY2(listed.contains(button->defaultAction()), qPrintable(button->text()));
            }
        }
    }

    void f8VisitsEveryDockAndComesBackToTheView()
    {
        QVERIFY(create("map"));
        QStringList visited;
        for (pressKeys({Key_F8}); focused() != "The map" && visited.size() < 20; pressKeys({Key_F8})) {
            QVERIFY(!m_window->focusWidget()->visibleRegion().isEmpty());
            for (const QDockWidget* dock : m_window->findChildren<QDockWidget*>()) {
                if (dock->isAncestorOf(m_window->focusWidget()))
                    visited << dock->windowTitle();
            }
        }
        QCOMPARE(visited.join(' '), "Properties Test Problems History Terrains Tiles Layers");
        pressKeys({Qt::SHIFT | Key_F8});
        QCOMPARE(focused(), "Layers");
        QTRY_VERIFY(m_window->findChild<FocusRing*>()->isVisible());
        pressKeys({Key_F4});
        QCOMPARE(focused(), "The map");
    }

    void tabBringsADockThatItEntersToTheFront()
    {
        QVERIFY(create("map") && reach("Run 100 matches", Key_Tab));
        QTRY_VERIFY(!m_window->focusWidget()->visibleRegion().isEmpty());
    }

    void aFieldKeepsTheFocusWhenTheFieldsRoundItChange()
    {
        PropertyForm form;
        form.setProperties({flagProperty("Moves", false)});
        QVERIFY(activate(form));
        form.findChild<QAbstractButton*>()->setFocus();
        form.setProperties({numberProperty("Speed", 1, {0, 9}), flagProperty("Moves", true)});
        QVERIFY(form.focusWidget() && form.focusWidget()->hasFocus());
        QCOMPARE(form.focusWidget()->accessibleName(), "Moves");
    }

    void theCursorPaintsSelectsPlacesAndMovesOnAMap()
    {
        QVERIFY(create("map"));
        auto& pane = static_cast<MapPane&>(*m_window->currentPane());
        const MapDocument& map = pane.tools().map();
        pressKeys({Key_Left, Key_Space, Qt::SHIFT | Key_Right, Key_Down, Key_Space});
        QCOMPARE(document().history().count(), 1); // one stroke, from 20, 15 to 25, 16
        pressKeys({Key_R, Key_Space, Key_Left, Key_Left, Key_Up, Key_Return});
        QCOMPARE(pane.tools().selection().bounds(), QRect(23, 15, 3, 2));
        pressKeys({Key_M, Key_Space, Key_Up, Key_Up, Key_Space});
        QCOMPARE(pane.tools().selection().bounds(), QRect(23, 13, 3, 2));
        pressKeys({Key_Escape, Key_1, Key_Return});
        const auto placed = [&] { return map.things()[pane.tools().chosenThings().at(0)].box.toRect(); };
        QCOMPARE(placed(), QRect(23, 13, 1, 1));
        pressKeys({Key_Space, Key_Right, Key_Right, Key_Space});
        QCOMPARE(placed(), QRect(25, 13, 1, 1));
        pressKeys(
            {Key_3, Key_Down, Key_Space, Key_Right, Key_Down, Key_Space, Key_Space, Key_Right, Key_Space});
        QCOMPARE(placed(), QRect(25, 14, 3, 2)); // a drop zone, widened by its handle
    }

    void theMapScrollsWithItsCursorAndEscGivesUpADrag()
    {
        QVERIFY(create("map"));
        auto& pane = static_cast<MapPane&>(*m_window->currentPane());
        pressKeys({Qt::CTRL | Key_0, Key_Plus, Key_P, Key_Left, Key_Space});
        for (int stride = 0; stride < 5; ++stride)
            pressKeys({Qt::SHIFT | Key_Left});
        QVERIFY(pane.view().visibleCells().contains(QRectF(0, 15, 1, 1)));
        pressKeys({Key_Escape, Key_Right});
        QVERIFY(!document().isModified());
        pressKeys({Key_Space, Key_Right, Key_Down, Key_Space});
        QCOMPARE(document().history().count(), 1);
    }

    void theArrowsPickTilesForAStamp()
    {
        QVERIFY(create("map") && reach("Tileset", Key_F8) && reach("Tiles", Key_Tab));
        pressKeys({Key_Right, Key_Right, Qt::SHIFT | Key_Right, Qt::SHIFT | Key_Down});
        QCOMPARE(static_cast<MapPane*>(m_window->currentPane())->tools().stamp().size, QSize(2, 2));
    }

    void theCursorBuildsInAnArena()
    {
        QVERIFY(create("arena"));
        const auto& arena = document<ArenaDocument>();
        const std::size_t shapes = arena.parts().shapes.size(), starts = arena.arena().starts.size();
        pressKeys({Key_P, Key_Left, Key_Space, Key_Right, Key_Down, Key_PageUp, Key_Space});
        QCOMPARE(arena.parts().shapes.size(), shapes + 1);
        const cycles::Shape box = arena.parts().shapes.back();
        QVERIFY(box.high - box.low == cycles::Vec3i(1, 1, 1));
        const cycles::Vec3i corner{box.high.x, box.high.y, box.low.z};
        pressKeys({Key_B, Key_Backspace});
        QCOMPARE(arena.arena().at(corner), cycles::Ground::Open);
        pressKeys({Key_T, Key_Return, Key_Space, Key_Right, Key_Space});
        QCOMPARE(arena.arena().starts.size(), starts + 1);
        QCOMPARE(arena.arena().starts.back().cell.x, corner.x + 1);
    }

    void propsAndWavesAreAddedAndMovedInAGallery()
    {
        QVERIFY(create("gallery"));
        const auto& level = document<BoothDocument>();
        const int x = level.booth().props[0].x;
        pressKeys({Key_N, Key_N, Key_N, Key_N, Key_Right, Qt::SHIFT | Key_Right});
        QCOMPARE(level.booth().props[0].x, x + 22);
        QVERIFY(reach("Waves", Key_Tab));
        const gallery::Wave wave = level.booth().waves[1];
        pressKeys({Key_Down, Key_Down, Key_Right, Key_Right, Qt::SHIFT | Key_Left});
        QCOMPARE(level.booth().waves[1].start, wave.start + kTicksPerSecond);
        QCOMPARE(level.booth().waves[1].count, wave.count - 1);
        QVERIFY(reach("Cast", Key_Tab));
        pressKeys({Key_Right, Key_Return});
        QCOMPARE(level.booth().kinds.size(), 2U);
    }

    void spaceInAGallerysDockPressesAButton()
    {
        QVERIFY(create("gallery") && reach("Run 100 matches", Key_F8));
        pressKeys({Key_Space});
        QCOMPARE(focused(), "Cancel");
    }

    void aShipMovesTheWayThatTheArrowPointsFromAnySide()
    {
        QVERIFY(create("mission"));
        auto& pane = static_cast<MissionPane&>(*m_window->currentPane());
        pressKeys({Key_N, Key_N, Key_N});
        QCOMPARE(pane.selection(), Path({0, 0, 0}));
        const auto pixel = [&] {
            return *pane.view().pixelOf(document<MissionDocument>().middleOf(pane.selection()));
        };
        for (int side = 0; side < 8; ++side) {
            pressKeys({Key_F});
            const QPointF before = pixel();
            pressKeys({Key_Right});
            QVERIFY(pixel().x() > before.x());
            pressKeys({Key_Left, Key_Up});
            QVERIFY(pixel().y() < before.y());
            const float yaw = pane.view().orbit().yaw;
            for (int turn = 0; turn < 5; ++turn)
                pressKeys({Qt::ALT | Key_Left});
            QVERIFY(pane.view().orbit().yaw != yaw);
        }
        const float height = document<MissionDocument>().middleOf(pane.selection()).y;
        pressKeys({Key_PageUp});
        QVERIFY(document<MissionDocument>().middleOf(pane.selection()).y > height);
    }

    void portsMoveInPairsAndPartsAlone()
    {
        QVERIFY(create("ship"));
        const auto& ship = document<ShipDocument>();
        pressKeys({Key_L});
        const auto& lasers = ship.ports(dogfight::FileKind::Laser);
        const double height = lasers.back().y;
        pressKeys({Qt::SHIFT | Key_PageUp});
        QVERIFY(lasers.back().y > height && lasers.back().y == lasers[lasers.size() - 2].y);
        pressKeys({Key_P, Key_Down, Key_Return});
        QCOMPARE(ship.hull().parts.size(), 6U);
        pressKeys({Key_PageDown});
        QCOMPARE(ship.hull().parts.back().position[1], 0.48F);
    }
};

QTEST_MAIN(EditorKeysTest)
#include "editor_keys_test.moc"
