// How the language is chosen, and that it reaches all that the window shows and nothing that is stored.
#include "app/launcher/launcher_page.h"
#include "app/play/match_chat.h"
#include "app/room/lobby_page.h"
#include "app/room/party_page.h"
#include "app/settings/settings_page.h"
#include "app/shell/director.h"
#include "app/shell/language.h"
#include "app/shell/main_window.h"
#include "app/shell/services.h"
#include "editor/document/key_value_text.h"
#include "editor/editor_window.h"
#include "editor/kinds.h"
#include "game/engine/content/files.h"
#include "game/engine/content/images.h"
#include "game/engine/core/key_values.h"
#include "game/engine/core/phrase.h"
#include "game/engine/net/text.h"
#include "game/engine/render/typesetter.h"
#include "game/engine/scene/scene.h"
#include "game/titles/common/view/sentence.h"
#include "tests/app/app.h"

#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QMenu>
#include <QMenuBar>
#include <QProcess>
#include <QScrollArea>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QTest>

using namespace fracas;

namespace {

constexpr const char* kReportLanguage = "FRACAS_REPORT_LANGUAGE";

QString textOf(const Phrase& phrase)
{
    return phrase;
}

void checkMnemonics(const QList<QAction*>& actions)
{
    QMap<QKeySequence, QString> taken;
    for (const QAction* action : actions) {
        const QKeySequence key = QKeySequence::mnemonic(action->text());
        if (!action->isVisible())
            continue;
        QVERIFY2(key.isEmpty() || !taken.contains(key), qPrintable(taken[key] + " and " + action->text()));
        taken[key] = action->text();
        if (action->menu())
            checkMnemonics(action->menu()->actions());
    }
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT
private slots:
    void init() { installLanguage("en"); }

    void eachLanguageIsNamedInItself()
    {
        QStringList names;
        for (const QString& code : languageCodes())
            names << nameOfLanguage(code);
        QCOMPARE(names, QStringList({"Deutsch", "English", "Español", "Français", "简体中文"}));
    }

    void theSystemChoosesUnlessThePlayerHas_data()
    {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("list");
        QTest::addColumn<QString>("chosen");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* locale, const char* list, const char* chosen, const char* expected) {
            QTest::addRow("%s %s %s", locale, list, chosen) << locale << list << chosen << expected;
        };
        row("de_AT.UTF-8", "", "", "Deutsch");
        row("es_MX.UTF-8", "", "", "Español");
        row("zh_SG.UTF-8", "", "", "简体中文");
        row("zh_TW.UTF-8", "", "", "English");
        row("pl_PL.UTF-8", "pl:fr", "", "Français");
        row("de_DE.UTF-8", "en:de", "", "English");
        row("C", "", "", "English");
        row("de_DE.UTF-8", "", "en", "English");
        row("de_DE.UTF-8", "", "zh", "简体中文");
        row("fr_CA.UTF-8", "", "xx", "Français");
    }
    void theSystemChoosesUnlessThePlayerHas()
    {
        QFETCH(QString, locale);
        QFETCH(QString, list);
        QFETCH(QString, chosen);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LC_ALL", locale);
        environment.insert("LANGUAGE", list);
        environment.insert(kReportLanguage, chosen);
        QProcess child;
        child.setProcessEnvironment(environment);
        child.start(QCoreApplication::applicationFilePath(), QStringList());
        QVERIFY(child.waitForFinished());
        QTEST(QString::fromUtf8(child.readAllStandardOutput()), "expected");
    }

    void theChoiceInSettingsActsAtOnceAndIsKept()
    {
        test::App app("Ada");
        app.shown<QPushButton>("Settings")->click();
        auto* box = app.shown<QComboBox>();
        QCOMPARE(box->accessibleName(), "Language");
        QTest::keyClick(box, Qt::Key_Down);
        QTRY_COMPARE(app.shown<QComboBox>()->accessibleName(), "Sprache");
        QCOMPARE(app.shown<QComboBox>()->currentText(), "Deutsch");
        QCOMPARE(app.window.focusWidget(), app.shown<QComboBox>());
        QCOMPARE(Preferences().language(), "de");

        app.shown<QPushButton>("Zurück")->click();
        QTRY_VERIFY(app.shown<QPushButton>("Einstellungen"));
        QCOMPARE(editor::allKinds().front().title, "Kachelkarten");

        app.services.preferences.useLanguage("fr");
        QCOMPARE(editor::allKinds().front().title, "Cartes à tuiles");
        QCOMPARE(Preferences().language(), "de");
    }

    void qtsOwnButtonsFollow()
    {
        installLanguage("es");
        const QDialogButtonBox buttons(QDialogButtonBox::Cancel);
        QCOMPARE(buttons.buttons().front()->text().remove(u'&'), "Cancelar");
    }

    void errorsFromCodeWithoutQtAreInTheLanguage()
    {
        const KeyValue entry{"speed", "1,5", 3};
        QCOMPARE(entry.wholeNumber(1, 9).error().message,
                 R"(speed must be a whole number from 1 to 9, not "1,5")");
        installLanguage("de");
        QCOMPARE(entry.wholeNumber(1, 9).error().message,
                 R"(speed muss eine ganze Zahl von 1 bis 9 sein, nicht "1,5")");

        // From the assets module, which is a library of its own.
        const QTemporaryDir folder;
        QVERIFY(writeFile(folder.filePath("empty.png"), QByteArray()));
        QCOMPARE(loadImage(folder.filePath("empty.png")).error().message, "die Bilddatei ist leer");
    }

    void numbersInFilesIgnoreTheLanguage()
    {
        installLanguage("de");
        QCOMPARE(QLocale().toString(1234.5), "1.234,5");
        QCOMPARE(editor::numberText(1234.5), "1234.5");
        QCOMPARE((KeyValue{"range", "1234.5"}.number(0, 2000).value()), 1234.5);
    }

    void onlyWhatBuiltInLevelsSayIsTranslated()
    {
        installLanguage("fr");
        QCOMPARE(textOf(Phrase::ofLevel("Two Forts\nMy own line\n\nSettings")),
                 "Deux forts\nMy own line\n\nSettings");
    }

    void aNameIsNeverTakenForAPlaceholder()
    {
        QCOMPARE(textOf(Phrase::tr("%1 or %2", "%2", "%1")), "%2 or %1");
        const std::vector<Span> spans = sentence("%2 hit %1!", {{"%2"}, {"Ann", palette::kBad}});
        QVERIFY(spans == std::vector<Span>({{"Ann", palette::kBad}, {"hit"}, {"%2"}, {"!"}}));
    }

    void onlyARightToLeftNameIsIsolated()
    {
        for (const QString name : {"Ann", "Анна", "小明", "अनु", "🙂"})
            QCOMPARE(textOf(Phrase::isolated(name.toStdString())), name);
        for (const QString name : {"דנה", "x سارة"})
            QCOMPARE(textOf(Phrase::isolated(name.toStdString())), QChar(0x2068) + name + QChar(0x2069));
        QVERIFY(!textOf(Phrase::tr("%1 joined", "דנה")).isRightToLeft());
    }

    void aNameIsCutBetweenLetters()
    {
        QCOMPARE(cleanText(QString("abe\u0301"), 3), "ab");
        QCOMPARE(cleanText(QString("abe\u0301x"), 4), "abe\u0301");
        QCOMPARE(cleanText(QString("a👩\u200d🚀"), 3), "a");
        QCOMPARE(cleanText(QString("a🇫🇷🇩🇪"), 4), "a🇫🇷");
        QCOMPARE(cleanText(QString("कमी"), 2), "क");
        QCOMPARE(cleanText(QString("e\u0301\u0302\u0303"), 2), "e\u0301"); // rather than nothing
    }

    void longChatIsBrokenIntoLinesThatFit_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("Chinese") << QString("这是一条很长的消息，").repeated(19);
        QTest::newRow("Thai") << QString("สวัสดีครับเพื่อน").repeated(12);
        QTest::newRow("wide Latin") << QString("WWW ").repeated(49) + "W";
    }
    void longChatIsBrokenIntoLinesThatFit()
    {
        QFETCH(QString, text);
        MatchChat chat;
        chat.add({.text = text, .speaker = "Ann"});
        Scene scene;
        scene.noteArea = {0, 0, 1240, 600};
        chat.draw(scene);
        QVERIFY(scene.hud.size() > 1);
        QString whole;
        Typesetter typesetter;
        for (const Drawable& drawable : scene.hud) {
            const auto& label = std::get<Label>(drawable);
            const QString line = QString::fromStdString(label.spans.back().text);
            QVERIFY(!line.front().isMark() && !line.startsWith(u'，'));
            QVERIFY(typesetter.set(label.spans, qRound(label.size), 100'000).width <= label.box.width);
            whole.prepend(line);
        }
        QCOMPARE(whole, text);
    }

    // That is a full HD screen at 200%.
    void noPageScrollsAt960x540_data() { noMenuHasAMnemonicTwice_data(); }
    void noPageScrollsAt960x540()
    {
        QFETCH(QString, code);
        test::App app("Ada");
        installLanguage(code);
        app.window.resize(960, 540);
        const auto overflow = [&] {
            QTest::qWait(50);
            const auto* scroller = app.shown<Page>()->findChild<QScrollArea*>({}, Qt::FindDirectChildrenOnly);
            return QSize(scroller->horizontalScrollBar()->maximum(),
                         scroller->verticalScrollBar()->maximum());
        };
        app.director.showLauncher();
        QCOMPARE(overflow(), QSize(0, 0));
        for (const Rules* game : allGames()) {
            app.director.host(*game, {}, {});
            QTRY_VERIFY(app.shown<LobbyPage>());
            QCOMPARE(overflow(), QSize(0, 0));
            emit app.shown<Page>()->left();
            QTRY_VERIFY(app.shown<LauncherPage>());
        }
        emit app.shown<LauncherPage>()->partyAsked(false);
        QTRY_VERIFY(app.shown<PartyPage>());
        QCOMPARE(overflow(), QSize(0, 0));
    }

    void noMenuHasAMnemonicTwice_data()
    {
        QTest::addColumn<QString>("code");
        for (const QString& code : languageCodes())
            QTest::newRow(qPrintable(code)) << code;
    }
    void noMenuHasAMnemonicTwice()
    {
        QFETCH(QString, code);
        installLanguage(code);
        editor::EditorWindow window;
        for (const editor::Kind& kind : editor::allKinds()) {
            QVERIFY(window.open(kind.builtIn.front().path));
            QVERIFY(window.menuBar()->actions().size() >= 3);
            checkMnemonics(window.menuBar()->actions());
        }
    }
};

// Qt reads the system's locale once, so each needs a process.
int main(int argc, char* argv[])
{
    if (qEnvironmentVariableIsSet(kReportLanguage)) {
        const QCoreApplication application(argc, argv);
        installLanguage(qEnvironmentVariable(kReportLanguage));
        return std::fputs(qUtf8Printable(editor::currentLanguage()), stdout) < 0 ? 1 : 0;
    }
    const QApplication application(argc, argv);
    LanguageTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "language_test.moc"
