// The real window on other people's desktops: scaled screens, and keyboards that are not American.
#include "tests/support/window.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QLineF>
#include <QScopeGuard>
#include <QTest>

using namespace fracas::test;

namespace {

QPointF positionOfAda()
{
    const QJsonValue room =
        Process(program("fracas-tool", {"status", "127.0.0.1", "--json"})).json()["rooms"][0];
    for (const auto& player : room["players"].toArray()) {
        if (const QJsonArray position = player.toObject()["position"].toArray();
            player.toObject()["name"] == "Ada")
            return {position[0].toDouble(), position[1].toDouble()};
    }
    return {};
}

} // namespace

class DesktopsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QVERIFY(m_windowManager.waitUntilReady()); }

    void aClickInACornerLandsWithinAPixel_data()
    {
        QTest::addColumn<double>("scaling");
        for (const double scaling : {1.0, 1.25, 1.5, 2.25})
            QTest::addRow("%g%%", 100 * scaling) << scaling;
    }

    // The gallery's stage is 1280 across, and the server tells where a shot fell on it, in tens.
    void aClickInACornerLandsWithinAPixel()
    {
        QFETCH(double, scaling);
        Window window({"--host", "gallery", "--min-players", "1", "--seats", "1", "--set", "mode=practice",
                       "--name", "Ada", "--size", "640x360"},
                      {QString("QT_SCALE_FACTOR=%1").arg(scaling)});
        QVERIFY(window.shows("Match"));
        const QPoint last = QPoint(640, 360) * scaling - QPoint(2, 2);
        for (const QPoint corner : {last, QPoint(1, 1), QPoint(last.x(), 1), QPoint(1, last.y())}) {
            QPointF landed;
            const bool within = eventually([&] {
                window.click(corner);
                landed = positionOfAda() * 10 * scaling / 2;
                return std::abs(landed.x() - corner.x()) <= 1 && std::abs(landed.y() - corner.y()) <= 1;
            });
            QVERIFY2(within, qPrintable(QString("%1, %2").arg(landed.x()).arg(landed.y())));
        }
    }

    void keysKeepTheirPlaceAndChatTypesTheirLetters_data()
    {
        QTest::addColumn<QString>("layout");
        QTest::addColumn<QString>("typed");
        QTest::newRow("AZERTY") << "fr"
                                << "zqméZ";
        QTest::newRow("Russian") << "ru"
                                 << "цфж2Ц";
    }

    // xdotool takes numbers for X11's key codes, which go by place: 25 is QWERTY's W, and 28 its T.
    void keysKeepTheirPlaceAndChatTypesTheirLetters()
    {
        QFETCH(QString, layout);
        QFETCH(QString, typed);
        QCOMPARE(Process({"setxkbmap", layout}).wait(), 0);
        const auto restore = qScopeGuard([] { Process({"setxkbmap", "us"}).wait(); });
        Process server(program("fracas-server", {"--game", "tanks", "--bots", "0", "--min-players", "1"}));
        QVERIFY(server.waitForErrors("listening"));
        Window window({"--join", "127.0.0.1", "--name", "Ada", "--size", "640x360"});
        QVERIFY(window.shows("Match"));
        const QPointF start = positionOfAda();
        window.send({"keydown", "25"});
        QVERIFY(eventually([&] { return QLineF(start, positionOfAda()).length() > 0.5; }));
        window.send({"keyup", "25"});
        window.send({"key", "28", "25", "38", "47", "11", "50+25", "36"});
        QVERIFY(server.waitForErrors("<Ada> " + typed));
    }

private:
    WindowManager m_windowManager;
};

QTEST_GUILESS_MAIN(DesktopsTest)
#include "desktops_test.moc"
