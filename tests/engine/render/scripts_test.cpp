// Names and chat in the world's scripts, with the fonts that ./run installs.
#include "game/engine/core/phrase.h"
#include "game/engine/render/typesetter.h"
#include "game/engine/scene/scene.h"
#include "tests/engine/render/offscreen.h"

#include <QDir>
#include <QTest>

using namespace fracas;

namespace {

constexpr int kSize = 32;

// From left to right, without what has no ink.
std::vector<Glyph> glyphsOf(Typesetter& typesetter, const QString& text, float room = 100'000)
{
    std::vector<Glyph> glyphs = typesetter.set({{text.toStdString()}}, kSize, room).spans[0].text->glyphs;
    std::erase_if(glyphs, [&](const Glyph& glyph) {
        const QImage image = typesetter.rasterise(glyph, 0, false);
        return inkedPart(image, image.rect()).isEmpty();
    });
    std::ranges::stable_sort(glyphs, {}, [](const Glyph& glyph) { return glyph.place.x(); });
    return glyphs;
}

} // namespace

class ScriptsTest : public QObject {
    Q_OBJECT

    Typesetter m_typesetter;

    QList<quint64> shapesOf(const QString& text)
    {
        QList<quint64> shapes;
        for (const Glyph& glyph : glyphsOf(m_typesetter, text))
            shapes << (quint64{glyph.font} << 32 | glyph.index);
        return shapes;
    }

    float widthOf(const QString& text)
    {
        return m_typesetter.set({{text.toStdString()}}, kSize, 100'000).width;
    }

private slots:
    void lettersAreRealAndDistinct_data()
    {
        QTest::addColumn<QString>("letters");
        for (const auto& [script, letters] : {std::pair{"Latin", "ß ł ğ ệ"},
                                              {"Greek", "λ Ω ψ ά"},
                                              {"Cyrillic", "Ж я ї щ"},
                                              {"Chinese", "坦 克 戰 龙"},
                                              {"Japanese", "あ カ ん ヲ"},
                                              {"Korean", "한 글 민 수"},
                                              {"Arabic", "س ع م پ"},
                                              {"Hebrew", "ש ל ם א"},
                                              {"Devanagari", "क अ ह श"},
                                              {"Bengali", "ক অ হ শ"},
                                              {"Tamil", "க அ ழ ன"},
                                              {"Thai", "ก ส ม ญ"},
                                              {"emoji", "🙂 🚀 🦆 🎉"}})
            QTest::newRow(script) << letters;
    }
    void lettersAreRealAndDistinct()
    {
        QFETCH(QString, letters);
        QList<QImage> seen;
        for (const QString& letter : letters.split(u' ')) {
            const std::vector<Glyph> glyphs = glyphsOf(m_typesetter, letter);
            QVERIFY2(!glyphs.empty() && std::ranges::count(glyphs, 0U, &Glyph::index) == 0,
                     qPrintable(letter));
            const QImage image = m_typesetter.rasterise(glyphs.front(), 0, false);
            const int height = inkedPart(image, image.rect()).height();
            QVERIFY2(height >= kSize / 4 && height <= kSize * 3 / 2 && !seen.contains(image),
                     qPrintable(letter));
            seen << image;
        }
    }

    void everyLetterOfTheTranslationsHasAGlyph()
    {
        const QDir folder(qEnvironmentVariable("FRACAS_SOURCE") + "/translations");
        QSet<QChar> letters;
        for (const QFileInfo& each : folder.entryInfoList({"*.ts"})) {
            QFile file(each.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            for (const QChar letter : QString::fromUtf8(file.readAll()).simplified())
                letters << letter;
        }
        QVERIFY(letters.size() > 1000);
        for (const QChar letter : letters) {
            const SetLine line = m_typesetter.set({{QString(letter).toStdString()}}, kSize, 1000);
            QVERIFY2(std::ranges::count(line.spans[0].text->glyphs, 0U, &Glyph::index) == 0,
                     qPrintable(letter));
        }
    }

    void lettersAreShapedByTheirNeighbours()
    {
        const QList<quint64> joined = shapesOf("ععع"); // its first, middle and last forms
        QCOMPARE(QSet<quint64>(joined.begin(), joined.end()).size(), 3);
        QVERIFY(!joined.contains(shapesOf("ع").front()));
        QCOMPARE(shapesOf("कि").back(), shapesOf("क").front()); // the vowel is written first
        QCOMPARE(shapesOf("क्ष").size(), 1);
        QCOMPARE(shapesOf("👩\u200d🚀").size(), 1);
        QCOMPARE(shapesOf("🇫🇷").size(), 1);
    }

    void aMarkSitsOnItsLetter()
    {
        for (const auto& [bare, marked] : {std::pair{"q", "q\u0301"}, {"ก", "กี่"}, {"ב", "בָ"}}) {
            QVERIFY2(shapesOf(marked).size() > 1, marked);
            QVERIFY2(std::abs(widthOf(marked) - widthOf(bare)) < kSize / 4.0F, marked);
        }
    }

    void aRightToLeftNameDoesNotTurnItsSentence()
    {
        const QList<quint64> name = shapesOf("אב");
        QCOMPARE(name, shapesOf("ב") + shapesOf("א"));
        const QString isolated = Phrase::isolated("אב");
        QCOMPARE(shapesOf(isolated + ": 12 wins!"), name + shapesOf(": 12 wins!"));
        QCOMPARE(widthOf(isolated), widthOf("אב"));
        // Whereas a line of chat has the direction of its own words.
        QCOMPARE(shapesOf("אב ok"), shapesOf("ok") + name);
    }

    void aLabelShrinksBeforeItIsCut()
    {
        const QString text = "Geschwindigkeit";
        const float width = widthOf(text);
        QCOMPARE(glyphsOf(m_typesetter, text, 0.8F * width).size(), text.size());
        const SetLine cut = m_typesetter.set({{text.toStdString()}}, kSize, 0.5F * width);
        QVERIFY(cut.size == kSize * 3 / 4 && cut.width <= 0.5F * width);
        QVERIFY(std::ssize(cut.spans[0].text->glyphs) < text.size());
    }

    void anEmojiKeepsItsOwnColours()
    {
        Offscreen screen;
        const auto picture = [&](Argb colour) {
            Scene scene;
            scene.hud = {Label{{{"🦆", colour}}, {0, 0, 80, 60}, kSize}};
            return screen.picture(scene, {80, 60});
        };
        QCOMPARE(picture(0xff0000ff), picture(kWhite));
        QVERIFY(!picture(kWhite).isGrayscale());
    }
};

QTEST_MAIN(ScriptsTest)
#include "scripts_test.moc"
