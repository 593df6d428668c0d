// The high-score table, and signing it.
#include "game/engine/net/text.h"
#include "game/titles/gallery/ui/high_scores.h"
#include "game/titles/gallery/ui/stall.h"

#include <QLocale>
#include <QTextBoundaryFinder>
#include <cmath>

namespace fracas::gallery {
namespace {

constexpr std::array<Argb, 3> kMedals{0xffffd23f, 0xffc3cbe0, 0xffe0955a};

class TableStall : public Stall {
public:
    TableStall(Fair& fair, ScoreTable table, std::optional<std::size_t> failedLevel)
        : Stall(fair), m_table(std::move(table))
    {
        signs = {backSign()};
        if (failedLevel) {
            signs.insert(signs.begin(),
                         {Words::tr("Try level %1 again").arg(*failedLevel + 1),
                          {},
                          [&fair, failedLevel] { fair.show(briefingStall(fair, *failedLevel, 0)); },
                          kGreenPaint});
        }
        signs = alongTheBottom(signs);
    }

    void paint(const Easel& easel) override
    {
        easel.board(Words::tr("High scores"));
        for (std::size_t index = 0; index < kMaxHighScores; ++index)
            paintRow(easel, index);
        float y = 548;
        for (const QString& line : m_table.trouble.split('\n', Qt::SkipEmptyParts)) {
            easel.live.draw(Label{.spans = {words(line, palette::kAmber)},
                                  .box = {10, std::exchange(y, y + 26), kStageWidth - 20, 27},
                                  .size = 17,
                                  .align = Align::Centre,
                                  .plate = palette::kInk});
        }
    }

private:
    void paintRow(const Easel& easel, std::size_t index) const
    {
        const Box row{kBoardFace.x, 126 + 39 * static_cast<float>(index), kBoardFace.width, 36};
        const auto write = [&](const QString& text, Argb colour, float x, float width, float size,
                               Align align) {
            easel.still.write(words(text, colour), {row.x + x, row.y, width, row.height}, size, align);
        };
        if (m_table.added == index)
            easel.still.plate(row, kRedPaint, palette::kAmber);
        else
            easel.still.fill(row, faded(palette::kInk, index % 2 == 0 ? 0.5F : 0.25F), 8);
        const bool taken = index < m_table.entries.size();
        const Argb colour = !taken                   ? palette::kSteel
                            : index < kMedals.size() ? kMedals[index]
                                                     : palette::kPaper;
        write(QString::number(index + 1), colour, 0, 44, 24, Align::Right);
        if (!taken)
            return write(index == 0 ? Words::tr("Play Arcade, and your name goes here") : "· · ·",
                         index == 0 ? palette::kMist : colour, 66, 600, 22, Align::Left);
        const HighScore& entry = m_table.entries[index];
        const Argb faint = m_table.added == index ? palette::kPaper : palette::kMist;
        write(entry.name, colour, 66, 270, 24, Align::Left);
        write(pointsText(entry.score), colour, 336, 140, 24, Align::Right);
        write(Words::tr("Level %1").arg(entry.level), faint, 510, 100, 18, Align::Left);
        write(entry.date.toString(Qt::ISODate), faint, 610, 134, 18, Align::Right);
    }

    ScoreTable m_table;
};

class NameStall : public Stall {
public:
    NameStall(Fair& fair, const HighScore& entry, QString trouble, std::optional<std::size_t> failedLevel)
        : Stall(fair), m_entry(entry), m_trouble(std::move(trouble)), m_failedLevel(failedLevel)
    {
        signs = alongTheBottom({{Words::tr("Done"), {}, [this] { back(); }, kGreenPaint},
                                {Words::tr("Rub out"), {}, [this] { erase(); }, kRedPaint}});
        const QString letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ-";
        for (int index = 0; index < letters.size(); ++index) {
            const int row = index / 9;
            signs.push_back(
                {letters[index],
                 {275 + static_cast<float>(index % 9) * 82, 280 + static_cast<float>(row) * 80, 74, 74},
                 [this, letter = letters[index]] { type(letter); },
                 kBluePaint,
                 Sign::Shape::Disc});
        }
    }

    void paint(const Easel& easel) override
    {
        easel.board(Words::tr("A high score!"));
        easel.line(150, Words::tr("%1 points. Type your name, or shoot it.").arg(pointsText(m_entry.score)));
        const Box field{340, 186, 600, 72};
        easel.still.plate(field, palette::kInk, palette::kAmber);
        const Span caret{"|", faded(palette::kAmber, std::fmod(easel.seconds, 1) < 0.6 ? 1 : 0.2F)};
        easel.live.draw(
            Label{.spans = {words(m_entry.name, m_offered ? palette::kMist : palette::kPaper), caret},
                  .box = field.grown(-8),
                  .size = 40,
                  .align = Align::Centre});
    }

    bool take(const UiInput& input) override
    {
        if (input.kind == UiInput::Kind::Erase)
            erase();
        else if (!input.text.isEmpty() && !(m_offered && input.text == " "))
            type(input.text);
        else
            return false;
        selected = 0; // so that Enter signs
        return true;
    }

    // Esc keeps the score too.
    void back() override
    {
        m_entry.name = m_entry.name.trimmed();
        if (m_entry.name.isEmpty())
            m_entry.name = Words::tr("Nobody");
        ScoreTable table = addHighScore(highScorePath(), m_entry);
        if (table.trouble.isEmpty())
            table.trouble = m_trouble;
        m_fair.show(std::make_unique<TableStall>(m_fair, std::move(table), m_failedLevel));
    }

private:
    void type(const QString& text)
    {
        if (std::exchange(m_offered, false))
            m_entry.name.clear();
        if (m_entry.name.size() + text.size() <= kMaxScoreNameLength)
            m_entry.name += text;
    }

    void erase()
    {
        QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, m_entry.name);
        letters.toEnd();
        m_entry.name.truncate(std::exchange(m_offered, false) ? 0 : letters.toPreviousBoundary());
    }

    HighScore m_entry;
    QString m_trouble; // from the reading before this screen, which may have kept a damaged file aside
    std::optional<std::size_t> m_failedLevel;
    bool m_offered = true; // the player's own name, which the first letter replaces
};

} // namespace

std::unique_ptr<Stall> highScoreStall(Fair& fair)
{
    return std::make_unique<TableStall>(fair, readHighScores(highScorePath()), std::nullopt);
}

std::unique_ptr<Stall> runOverStall(Fair& fair, int score, std::size_t level, bool failed)
{
    const std::optional<std::size_t> failedLevel = failed ? std::optional(level) : std::nullopt;
    ScoreTable table = readHighScores(highScorePath());
    if (!table.hasRoomFor(score))
        return std::make_unique<TableStall>(fair, std::move(table), failedLevel);
    const HighScore entry{cleanText(fair.host().playerName(), kMaxScoreNameLength), score,
                          static_cast<int>(level) + 1, QDate::currentDate()};
    return std::make_unique<NameStall>(fair, entry, table.trouble, failedLevel);
}

} // namespace fracas::gallery
