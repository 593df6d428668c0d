// Texts that keep what people wrote, and what every document does about its file.
#include "editor/document/recovery.h"
#include "editor/document/text_document.h"
#include "game/engine/content/user_levels.h"
#include "game/engine/core/key_values.h"
#include "game/titles/rules_table.h"
#include "tests/engine/content/map_fixtures.h"
#include "tests/support/bad_disk.h"
#include "tests/support/property.h"

#include <QDir>

using namespace fracas;
using namespace fracas::editor;
using namespace fracas::fixtures;
using namespace fracas::test;

namespace {

const QByteArray kHandWritten = "\xef\xbb\xbf// Gr\xf6\xdf"
                                "e\r\n  Size = 8 8 8   // small\r\nmystery=1\r\n\r\nBuildNow";

class Text : public TextDocument {
public:
    explicit Text(const QByteArray& content = kHandWritten) { adopt(content, {}, "text"); }
    const Rules& game() const override { return *findGame(allGames(), "cycles"); }

    void set(const QString& key, const QString& value, Gesture gesture = Gesture::None)
    {
        edit(
            {}, [&](KeyValueText& lines) { lines.set(key, value); }, gesture);
    }
};

} // namespace

class TextDocumentTest : public QObject {
    Q_OBJECT

private slots:
    void anEditChangesOnlyItsOwnBytes()
    {
        Text text;
        text.set("SIZE", "9 9 9");
        QCOMPARE(text.text(), QByteArray(kHandWritten).replace("8 8 8", "9 9 9"));
        text.set("name", "a//b\nc");
        QVERIFY(text.text().endsWith("\r\nBuildNow\r\nname = a/b c\r\n"));
        text.edit({}, [](KeyValueText& lines) {
            lines.move({5, 6}, 2);
            lines.removeAll("mystery");
        });
        QCOMPARE(text.lines().findAll("size"), std::vector{4});
        QCOMPARE(text.lines().lineCount(), 5);
    }

    void linesAreReadAsTheRulesReadThemAndKeepEveryByte()
    {
        VERIFY_PROPERTY([] {
            const std::string text =
                *rc::gen::container<std::string>(rc::gen::elementOf(std::string("aB= /\t\r\n")));
            KeyValueText lines(QByteArray::fromStdString(text));
            RC_ASSERT(lines.bytes().toStdString() == text);
            for (const KeyValue& entry : readKeyValues(text).value_or(std::vector<KeyValue>())) {
                RC_ASSERT(lines.keyAt(entry.line).toStdString() == entry.key);
                RC_ASSERT(lines.valueAt(entry.line).toStdString() == entry.value.value_or(""));
                lines.setAt(entry.line, "x/");
                RC_ASSERT(lines.valueAt(entry.line) == "x/");
            }
        });
    }

    void aThousandMixedEditsUndoAndRedoToTheSameBytes()
    {
        Text text;
        Gesture gesture = Gesture::None;
        for (Random random(1); text.history().count() < 1000;) {
            gesture = random.percent(50) ? gesture : text.newGesture();
            const int line = random.between(1, 12), kind = random.below(4);
            const auto change = [&](KeyValueText& lines) {
                if (kind == 0)
                    lines.remove({line, line});
                else if (kind == 1)
                    lines.move({line, line + 1}, 1);
                else
                    lines.set("key" + QString::number(line), numberText(random.below(50) / 4.0));
            };
            text.edit({}, change, gesture);
        }
        const QByteArray last = text.text();
        text.history().setIndex(0);
        QCOMPARE(text.text(), kHandWritten);
        text.history().setIndex(1000);
        QCOMPARE(text.text(), last);
    }

    void aFailedSaveSaysSoAndLosesNothing()
    {
        const Folder folder;
        Text text;
        const QString path = folder.path("a.arena");
        QVERIFY(text.save(path));
        text.set("size", "9 9 9");
        const QStringList files = QDir(folder.path({})).entryList();
        const auto failsWith = [&](const auto&, const char* cause) {
            const Result<> saved = text.save(path);
            return !saved && QString::fromStdString(saved.error().text()).contains(cause) &&
                   text.isModified() && contentsOf(path) == kHandWritten &&
                   QDir(folder.path({})).entryList() == files;
        };
        QVERIFY(failsWith(withRoomFor(10), "File too large"));
        text.set("name", QString(60000, 'x')); // more than Qt buffers
        QVERIFY(failsWith(withRoomFor(30000), "File too large"));
        QFile::setPermissions(folder.path({}), QFile::ReadOwner | QFile::ExeOwner);
        QVERIFY(failsWith(withoutPrivileges(), "Permission denied"));
        QFile::setPermissions(folder.path({}), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        QVERIFY(text.save(path) && !text.isModified());
    }

    void whatIsNoTextIsRefusedWithFileAndLine()
    {
        const Folder folder;
        Text text;
        const Error error = text.open(folder.write("bad.arena", QByteArray("a=1\nb=\x01"))).error();
        QVERIFY(error.file.ends_with("bad.arena") && error.line == 2);
        QVERIFY(text.path().isEmpty() && text.text() == kHandWritten);
    }

    void unsavedWorkIsLeftOverOnlyOnceItsOwnerHasGone()
    {
        const Folder folder;
        Text text;
        QVERIFY(text.save(folder.path("a.arena")));
        std::optional<Autosave> autosave(std::in_place, text, "arena");
        text.set("size", "9 9 9");
        QTRY_COMPARE(QDir(recoveryFolder()).entryList({"*.unsaved"}).size(), 1);
        QVERIFY(findLeftovers().empty());
        autosave.reset();

        const Leftover leftover = findLeftovers().at(0);
        Text back("");
        QVERIFY(leftover.restoreInto(back));
        QVERIFY(back.text() == text.text() && back.path() == text.path() && back.isModified());
        QCOMPARE(contentsOf(text.path()), kHandWritten);
        autosave.emplace(back, "arena", leftover.file);
        QVERIFY(back.save(back.path()));
        autosave.reset();
        QVERIFY(findLeftovers().empty());
    }

    void theLobbyListsLevelsWhereverTheyWereSaved()
    {
        const Folder folder;
        Text text;
        const GameInfo& game = text.game().info();
        QVERIFY(rememberUserLevel(game, folder.write("Zoo.arena", kHandWritten)) &&
                rememberUserLevel(game, folder.path("gone.arena")));
        QVERIFY(text.save(text.suggestedPath()) && rememberUserLevel(game, text.path()));
        const std::vector<UserLevel> levels = userLevels(game);
        QCOMPARE(levels.size(), 2);
        QVERIFY(levels[0].title == "text" && levels[1].path == folder.path("Zoo.arena"));
    }
};

QTEST_GUILESS_MAIN(TextDocumentTest)
#include "text_document_test.moc"
