// The fuzz targets without the fuzzer: their seeds are sound, and what they once found stays mended.
#include "game/engine/content/files.h"
#include "tests/fuzz/mutator.h"

#include <QDir>
#include <QTest>

using namespace fracas;
using namespace fracas::fuzz;

class FuzzTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("name");
        for (const auto& [name, make] : allTargets())
            QTest::newRow(name.c_str()) << QString::fromStdString(name);
    }

    void init()
    {
        QFETCH_GLOBAL(QString, name);
        m_target = allTargets().at(name.toStdString())();
    }

    void cleanup() { m_target.reset(); }

    // Or the fuzzer would try only the first check of each reader.
    void everySeedIsAccepted()
    {
        for (const Case& seed : m_target->seeds()) {
            Case input = Case::read(seed.write());
            QVERIFY2(m_target->run(input), seed.heading.c_str());
        }
    }

    void mutationGivesBothCasesThatAreAcceptedAndCasesThatAreNot()
    {
        Random random(1);
        Mutator mutator(*m_target, [&](Bytes& bytes) {
            if (!bytes.empty())
                bytes[random.below(static_cast<int>(bytes.size()))] ^= 1 << random.below(8);
        });
        std::set<bool> outcomes;
        for (int round = 0; round < 500 && outcomes.size() < 2; ++round) {
            Case input = mutator.seeds()[round % mutator.seeds().size()];
            mutator.mutate(input, round);
            outcomes.insert(m_target->run(input));
        }
        QCOMPARE(outcomes.size(), 2U);
    }

    void everyKeptCaseIsHarmlessAndStillReachesItsFields()
    {
        QFETCH_GLOBAL(QString, name);
        const QDir folder(qEnvironmentVariable("FRACAS_SOURCE") + "/tests/fuzz/cases");
        QVERIFY(!folder.isEmpty());
        for (const QFileInfo& file : folder.entryInfoList({name + "-*"})) {
            Case input = Case::read(asBytes(readFile(file.filePath()).value()));
            try {
                m_target->run(input);
            } catch (const std::exception& finding) {
                QFAIL(qPrintable(file.fileName() + ": " + finding.what()));
            }
            for (const Edit& edit : input.edits)
                QVERIFY2(input.occurrences[edit.field] > edit.first, qPrintable(file.fileName()));
        }
    }

private:
    std::unique_ptr<Target> m_target;
};

QTEST_GUILESS_MAIN(FuzzTest)
#include "fuzz_test.moc"
