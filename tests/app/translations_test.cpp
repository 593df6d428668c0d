// The .ts files against the strings that the sources, the games and the built-in levels have today.
#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

namespace {

struct Message {
    bool plural = false;
    bool finished = true;
    QStringList forms;
    QString comment;
};

using Key = std::pair<QString, QString>; // the context and the source
using Catalogue = QMap<Key, Message>;

QString sourcePath(const QString& path)
{
    return qEnvironmentVariable("FRACAS_SOURCE") + u'/' + path;
}

Catalogue readCatalogue(const QString& path)
{
    QFile file(path);
    file.open(QIODevice::ReadOnly);
    Catalogue catalogue;
    Key key;
    Message message;
    for (QXmlStreamReader xml(&file); !xml.atEnd(); xml.readNext()) {
        if (xml.isEndElement() && xml.name() == u"message")
            catalogue[key] = std::exchange(message, {});
        if (!xml.isStartElement())
            continue;
        if (xml.name() == u"name")
            key.first = xml.readElementText();
        else if (xml.name() == u"message")
            message.plural = xml.attributes().hasAttribute("numerus");
        else if (xml.name() == u"source")
            key.second = xml.readElementText();
        else if (xml.name() == u"translatorcomment")
            message.comment = xml.readElementText();
        else if (xml.name() == u"translation" && xml.attributes().hasAttribute("type"))
            message.finished = false;
        else if (xml.name() == u"numerusform" || (xml.name() == u"translation" && !message.plural))
            message.forms << xml.readElementText();
    }
    return catalogue;
}

// What the program fills in or acts on: placeholders, a file dialog's patterns, and that there is a mnemonic.
QStringList marksOf(const QString& text)
{
    static const QRegularExpression mark(R"(%L?[1-9n]|\*\.[a-z]+|\[\*\]|&(?=\S))");
    QStringList marks;
    for (const QRegularExpressionMatch& match : mark.globalMatch(text))
        marks << match.captured();
    marks.sort();
    return marks;
}

QString faultOf(const QString& source, const Message& wanted, const Message& message, int pluralForms)
{
    if (!message.finished || message.forms.isEmpty() || message.forms.contains(QString()))
        return "not translated";
    if (message.forms.size() != (wanted.plural ? pluralForms : 1))
        return "the wrong number of plural forms";
    const auto differs = [&](const QString& form) { return marksOf(form) != marksOf(source); };
    return std::ranges::any_of(message.forms, differs) ? "other placeholders" : "";
}

QStringList faultsOf(const Catalogue& wanted, const Catalogue& catalogue, int pluralForms)
{
    QStringList faults;
    for (const auto& [key, message] : wanted.asKeyValueRange()) {
        if (const QString fault = faultOf(key.second, message, catalogue.value(key), pluralForms);
            !fault.isEmpty())
            faults << key.first + ": \"" + key.second + "\": " + fault;
    }
    for (const Key& key : catalogue.keys()) {
        if (!wanted.contains(key))
            faults << key.first + ": \"" + key.second + "\": no longer in the sources";
    }
    return faults;
}

// Those that are spelt out. A QObject's is its class's name.
QStringList namedContexts()
{
    const QRegularExpression naming(
        R"re((?:TR_FUNCTIONS|TR_CONTEXT)\(([\w:]+)\)|translated?\(\s*"([\w:]+)")re");
    QStringList contexts;
    for (const char* folder : {"app", "editor", "game", "server"}) {
        for (QDirIterator files(sourcePath(folder), {"*.h", "*.cpp"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            QFile file(files.next());
            file.open(QIODevice::ReadOnly);
            for (const QRegularExpressionMatch& match : naming.globalMatch(QString::fromUtf8(file.readAll())))
                contexts << match.captured(match.lastCapturedIndex());
        }
    }
    return contexts;
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

    Catalogue m_sources;
    QString m_warnings;

private slots:
    void initTestCase()
    {
        const QTemporaryDir folder;
        const QString file = folder.filePath("sources.ts");
        QProcess extract;
        extract.start(sourcePath("translations/extract"), {FRACAS_LUPDATE, FRACAS_LIST_STRINGS, file});
        QVERIFY(extract.waitForFinished(120'000));
        m_warnings = extract.readAllStandardError();
        QVERIFY2(extract.exitCode() == 0, qPrintable(m_warnings));
        m_sources = readCatalogue(file);
    }

    void theWindowTheHudTheRulesAndTheLevelsAreAllExtracted()
    {
        for (const Key& key : QList<Key>{{"fracas::SettingsPage", "Language"},
                                         {"Words", "GO!"},
                                         {"Phrase", "there is no such file"},
                                         {"Phrase", "%1 came to watch"},
                                         {"Games", "Capture the flag"},
                                         {"Games", "Homing missiles"},
                                         {"Games", "Hull regeneration"},
                                         {"Levels", "Who gave the penguins rockets?"},
                                         {"Levels", "Long Patience"},
                                         {"Levels", "deep water"}})
            QVERIFY2(m_sources.contains(key), qPrintable(key.second));
    }

    // lupdate only guesses at C++, and a string that it files under another context is never found.
    void everyContextIsOneThatTheProgramAsksFor()
    {
        QVERIFY2(!m_warnings.contains("lacks Q_OBJECT") && !m_warnings.contains("without context"),
                 qPrintable(m_warnings));
        const QStringList named = namedContexts();
        for (const Key& key : m_sources.keys())
            QVERIFY2(key.first.startsWith("fracas::") || named.contains(key.first), qPrintable(key.first));
    }

    void everyStringIsTranslated_data()
    {
        QTest::addColumn<int>("pluralForms");
        const QMap<QString, int> forms{{"de", 2}, {"en", 2}, {"es", 2}, {"fr", 2}, {"zh_CN", 1}};
        QStringList files;
        for (const auto& [code, count] : forms.asKeyValueRange()) {
            QTest::newRow(qPrintable(code)) << count;
            files << "fracas_" + code + ".ts";
        }
        QCOMPARE(QDir(sourcePath("translations")).entryList({"*.ts"}), files);
    }
    void everyStringIsTranslated()
    {
        QFETCH(int, pluralForms);
        const QString code = QTest::currentDataTag();
        Catalogue wanted = m_sources;
        if (code == "en")
            wanted.removeIf([](Catalogue::iterator each) { return !each->plural; });
        const QStringList faults =
            faultsOf(wanted, readCatalogue(sourcePath("translations/fracas_" + code + ".ts")), pluralForms);
        for (const QString& fault : faults.mid(0, 30))
            qInfo().noquote() << fault;
        QVERIFY2(faults.isEmpty(), "build the target update-translations, and see docs/languages.md");
    }

    void eachKindOfFaultIsNoticed()
    {
        const Key key{"Words", "%1 of %n seat(s)"};
        const auto faultsWith = [&](const Message& message) {
            return faultsOf({{key, {.plural = true}}}, {{key, message}}, 2).size();
        };
        QCOMPARE(faultsWith({true, true, {"%1 von %n Platz", "%1 von %n Plätzen"}}), 0);
        QCOMPARE(faultsWith({true, false, {"%1 von %n Platz", "%1 von %n Plätzen"}}), 1);
        QCOMPARE(faultsWith({true, true, {"%1 von %n Platz"}}), 1);
        QCOMPARE(faultsWith({true, true, {"%1 von %n Platz", ""}}), 1);
        QCOMPARE(faultsWith({true, true, {"%1 von %n Platz", "%2 von %n Plätzen"}}), 1);
        QCOMPARE(faultsOf({{key, {}}}, {}, 2).size(), 1);
    }

    void theModelsTranslationsSayWhoMadeThem()
    {
        for (const QString code : {"de", "es", "fr", "zh_CN"}) {
            const Catalogue catalogue = readCatalogue(sourcePath("translations/fracas_" + code + ".ts"));
            QVERIFY(catalogue[Key("Language", "English")].comment.contains("model-translated"));
        }
    }
};

QTEST_GUILESS_MAIN(TranslationsTest)
#include "translations_test.moc"
