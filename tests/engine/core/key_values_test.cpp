#include "game/engine/core/key_values.h"

#include <QTest>

using namespace fracas;

namespace {

Result<double> numberIn(const std::string& value)
{
    return readKeyValues("\nx=" + value).value().at(0).number(-100, 100);
}

} // namespace

class KeyValuesTest : public QObject {
    Q_OBJECT

private slots:
    void noBreakSpacesAreTrimmedButKeptInsideAValue()
    {
        const KeyValue entry =
            readKeyValues("\u00a0 Title\u00a0=\u00a0Feu\u00a0!\u00a0\n\u00a0").value().at(0);
        QCOMPARE(entry.key, "title");
        QCOMPARE(entry.value, "Feu\u00a0!");
    }

    void aFileAsPeopleSaveItReadsAsACleanOne()
    {
        const auto entries = readKeyValues("\xef\xbb\xbf// Title\r\n\r\n\tShip_Class = T-Fighter (Hawk) // "
                                           "fast\r\nBuildNow\ra=b=c\nempty=")
                                 .value();
        QCOMPARE(entries.size(), 4);
        QVERIFY(entries[0].key == "ship_class" && entries[0].value == "T-Fighter (Hawk)" &&
                entries[0].line == 3);
        QVERIFY(entries[1].key == "buildnow" && !entries[1].value && entries[1].line == 4);
        QVERIFY(entries[2].value == "b=c" && entries[3].value == "" && entries[3].line == 6);
    }

    void numbersAreWrittenWithAPoint()
    {
        QCOMPARE(numberIn(".25").value(), 0.25);
        QCOMPARE(numberIn("-1.2").value(), -1.2);
        QCOMPARE(numberIn("+3").value(), 3);
    }

    void whatIsNotWhollyANumberInRangeIsRefusedWithItsLine()
    {
        for (const char* text : {"1,5", "1 5", "5x", "", "nan", "inf", "1e999", "101", "+-1", "0x10"}) {
            const Result<double> number = numberIn(text);
            QVERIFY2(!number && number.error().line == 2, text);
        }
        QVERIFY(!readKeyValues("x=1.5").value()[0].wholeNumber(0, 9));
        QVERIFY(numberIn(std::string(5000, '9')).error().message.size() < 200);
    }

    void whatIsNotPlainTextIsRefused()
    {
        QCOMPARE(readKeyValues("a=1\nb=\x1b[2J").error().line, 2);
        QCOMPARE(readKeyValues(std::string("\xff\xfe"
                                           "x\0=\0",
                                           6))
                     .error()
                     .line,
                 1);
        QCOMPARE(readKeyValues("a=1\n\n = 2").error().line, 3);
        QVERIFY(!readKeyValues(std::string(kMaxKeyValueBytes + 1, '\n')));
    }
};

QTEST_APPLESS_MAIN(KeyValuesTest)
#include "key_values_test.moc"
