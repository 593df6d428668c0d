#include "game/engine/core/int_math.h"

#include <QTest>
#include <cmath>
#include <numbers>
#include <rapidcheck.h>

using namespace fracas;

class IntMathTest : public QObject {
    Q_OBJECT

private slots:
    void everySineIsTheNearestWholeNumber()
    {
        for (Angle angle = -kFullTurn; angle <= kFullTurn; ++angle)
            QVERIFY(std::abs(sine(angle) - kSineOne * std::sin(angle * std::numbers::pi / kHalfTurn)) <
                    0.501);
    }

    void anAngleSurvivesBecomingAVector()
    {
        for (Angle angle = 0; angle < kFullTurn; ++angle) {
            QCOMPARE(angleOf(polar(angle, 1 << 20)), angle);
            QCOMPARE(polar(angle, 77) + polar(angle + kHalfTurn, 77), Vec2i{});
        }
        QCOMPARE(angleOf({}), 0);
    }

    void aRootIsRoundedDown()
    {
        QVERIFY(rc::check([] {
            const auto root =
                *rc::gen::resize(100, rc::gen::inRange<std::int64_t>(1, (std::int64_t{1} << 31) + 1));
            RC_ASSERT(isqrt(root * root) == root && isqrt(root * root - 1) == root - 1);
        }));
    }

    void aTurnTakesTheShorterWay()
    {
        QCOMPARE(turnBetween(kFullTurn - 5, 5), 10);
        QCOMPARE(turnBetween(5, kFullTurn - 5), -10);
    }
};

QTEST_APPLESS_MAIN(IntMathTest)
#include "int_math_test.moc"
