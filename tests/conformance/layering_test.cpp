// Dependencies run one way, and the rules and the server stay free of what they must not need.
#include "tests/support/process.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

using namespace fracas::test;

namespace {

// A file in a folder that matches `from` may not include what matches `banned`.
struct Ban {
    const char* from;
    const char* banned;
};

constexpr std::array kBans{
    Ban{"^game/engine/", "^(game/titles|server|editor|app)/"},
    Ban{"^game/titles/", "^(server|editor|app)/|^game/engine/(netcode|render|audio)/|^QOpenGL"},
    Ban{"^game/titles/(?!\\w+/ui/)", "^game/engine/net/"},
    Ban{"^(server|editor)/", "^app/"},
    Ban{"^game/engine/core/", "^Q|^game/engine/(?!core/)"},
    Ban{"^game/engine/netcode/", "^Q|^chrono$|^game/engine/(?!core/|netcode/)"},
    Ban{"^game/engine/scene/", "^Q|^game/engine/(?!core/|scene/)"},
    Ban{"^game/titles/\\w+/rules/", "^Q|^(chrono|random|fstream)$|/view/|^game/engine/(?!core/)"},
};

QString outputOf(const QStringList& command)
{
    Process process(command);
    return process.wait() == 0 ? process.output() : QString();
}

} // namespace

class LayeringTest : public QObject {
    Q_OBJECT

private slots:
    void includesRunOneWay()
    {
        const QDir root(qEnvironmentVariable("FRACAS_SOURCE"));
        const QRegularExpression include("#include [\"<]([^\">]+)");
        int checked = 0;
        for (const char* folder : {"game", "server", "editor"}) {
            for (QDirIterator files(root.filePath(folder), {"*.h", "*.cpp"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext(); ++checked) {
                QFile file(files.next());
                QVERIFY(file.open(QIODevice::ReadOnly));
                const QString path = root.relativeFilePath(file.fileName());
                const QString text = QString::fromUtf8(file.readAll());
                for (const Ban& ban : kBans) {
                    if (!path.contains(QRegularExpression(ban.from)))
                        continue;
                    const QRegularExpression banned(ban.banned);
                    for (const QRegularExpressionMatch& match : include.globalMatch(text))
                        QVERIFY2(!match.captured(1).contains(banned),
                                 qPrintable(path + " includes " + match.captured(1)));
                }
            }
        }
        QVERIFY(checked > 100);
    }

    void theServerLoadsNoGuiOrAssetLibrary()
    {
        const QString libraries = outputOf(QStringList("ldd") + program("fracas-server"));
        QVERIFY(libraries.contains("libQt6Network"));
        QVERIFY2(!libraries.contains(QRegularExpression("libQt6Gui|libSDL|libX11|libGL")),
                 qPrintable(libraries));
    }

    void theRulesUseNeitherQtNorLibmsTrigonometry()
    {
        const QString symbols = outputOf({"nm", "--dynamic", "--undefined-only", FRACAS_PLAIN_PROBE});
        QVERIFY(symbols.contains("memcpy"));
        const QRegularExpression banned(
            R"(\b(a?(sin|cos|tan)h?|sincos|atan2|exp2?|log|pow|hypot)[fl]?@|Qt_6)");
        QVERIFY2(!symbols.contains(banned), qPrintable(banned.match(symbols).captured()));
    }
};

QTEST_GUILESS_MAIN(LayeringTest)
#include "layering_test.moc"
