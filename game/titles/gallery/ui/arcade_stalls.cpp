// The screens of a run of Arcade: before each level, and after it.
#include "game/engine/core/phrase.h"
#include "game/titles/gallery/ui/stall.h"

#include <cmath>

namespace fracas::gallery {
namespace {

constexpr std::size_t kMostKindsShown = 5;

class DebriefingStall : public Stall {
public:
    DebriefingStall(Fair& fair, std::size_t level, int formerScore, const Outcome& outcome)
        : Stall(fair), m_tally(contestOf(outcome.world).players[outcome.seat].tally),
          m_won(contestOf(outcome.world).totalWon()), m_points(outcome.standings.seats[outcome.seat].score),
          m_score(formerScore + m_points), m_cleared(outcome.standings.seats[outcome.seat].health > 0)
    {
        scenery = level;
        signs = alongTheBottom({{hasNext() ? Words::tr("Next level") : Words::tr("Go on"),
                                 {},
                                 [this] { back(); },
                                 kGreenPaint}});
    }

    void paint(const Easel& easel) override
    {
        const Booth& booth = m_fair.booth(scenery);
        easel.board(!m_cleared  ? Words::tr("Game over")
                    : hasNext() ? Words::tr("Level cleared!")
                                : Words::tr("You have won the fair!"));
        easel.figure(180, 0, 2, QString::number(m_won), Words::tr("Hits, with %1 needed").arg(booth.quota),
                     m_cleared ? palette::kGood : palette::kBad);
        easel.figure(180, 1, 2, pointsText(m_points), Words::tr("Points in this level"), palette::kPaper);
        paintTally(easel, 295, m_tally);

        m_since = m_since.value_or(easel.seconds);
        const double uncounted = std::max(0.0, 1 - (easel.seconds - *m_since));
        easel.live.fill({440, 382, 400, 124}, faded(palette::kInk, 0.55F), 14);
        easel.line(406, Words::tr("Score"), 19, palette::kMist);
        easel.line(458, pointsText(m_score - static_cast<int>(uncounted * m_points)), 64, palette::kAmber);
        if (booth.kinds.empty())
            return;
        for (const float x : {345.0F, 935.0F}) {
            Sprite mascot = targetSprite(booth.kinds.front(), m_cleared ? Look::Hit : Look::Flying,
                                         easel.seconds, {x, 444});
            mascot.mirrored = x > 640;
            mascot.angle = static_cast<float>(std::sin(easel.seconds * 5 + x)) * 0.15F;
            easel.live.draw(mascot);
        }
    }

    // There is only one way on, so that no key throws a run away.
    void back() override
    {
        m_fair.show(hasNext() ? briefingStall(m_fair, scenery + 1, m_score)
                              : runOverStall(m_fair, m_score, scenery, !m_cleared));
    }

private:
    bool hasNext() const { return m_cleared && scenery + 1 < levelCount(); }

    Tally m_tally;
    int m_won;
    int m_points;
    int m_score;
    bool m_cleared;
    std::optional<double> m_since;
};

class BriefingStall : public Stall {
public:
    BriefingStall(Fair& fair, std::size_t level, int score) : Stall(fair), m_score(score)
    {
        scenery = level;
        signs =
            alongTheBottom({{Words::tr("Start"),
                             {},
                             [this] { m_fair.play(boutOf(Mode::Arcade, scenery), m_score); },
                             kGreenPaint},
                            {score > 0 ? Words::tr("Retire") : Words::tr("Back"), {}, [this] { retire(); }}});
    }

    void paint(const Easel& easel) override
    {
        const Booth& booth = m_fair.booth(scenery);
        easel.board(Phrase::ofLevel(booth.title));
        easel.line(150, Phrase::ofLevel(booth.motto), 22);
        easel.figure(218, 0, 4, Words::tr("%1 of %2").arg(scenery + 1).arg(levelCount()), Words::tr("Level"),
                     palette::kPaper);
        easel.figure(218, 1, 4, QString::number(booth.quota), Words::tr("Hits needed"));
        easel.figure(218, 2, 4, booth.shots > 0 ? QString::number(booth.shots) : "∞", Words::tr("Shots"));
        easel.figure(218, 3, 4, pointsText(m_score), Words::tr("Score"), palette::kPaper);

        const std::size_t count = std::min(booth.kinds.size(), kMostKindsShown);
        for (std::size_t index = 0; index < count; ++index) {
            const float across = static_cast<float>(index) - static_cast<float>(count - 1) / 2;
            paintKind(easel, booth.kinds[index], 640 + across * 152);
        }
        easel.line(502,
                   Words::tr("%1 hits in a row reload for you, and multiply your points.").arg(kStreakStep),
                   19, palette::kMist);
    }

    // One slip of a finger must not end a run.
    void back() override
    {
        if (m_score == 0)
            Stall::back();
        selected = 1;
    }

    void matchOver(const Outcome* outcome) override
    {
        if (outcome)
            m_fair.show(std::make_unique<DebriefingStall>(m_fair, scenery, m_score, *outcome));
        else
            retire();
    }

private:
    void retire()
    {
        m_score > 0 ? m_fair.show(runOverStall(m_fair, m_score, scenery, false)) : Stall::back();
    }

    static void paintKind(const Easel& easel, TargetKind kind, float x)
    {
        const Argb colour = kind.forbidden ? palette::kBad : palette::kGood;
        easel.still.plate({x - 70, 296, 140, 178}, mixed(palette::kNight, colour, 0.2F), colour);
        kind.size = 120;
        easel.live.draw(targetSprite(kind, Look::Flying, easel.seconds + x, {x, 366}));
        easel.live.write(
            words(kind.forbidden ? Words::tr("Don't shoot!") : '+' + pointsText(kind.points), colour),
            {x - 68, 432, 136, 36}, kind.forbidden ? 21 : 26, Align::Centre);
    }

    int m_score;
};

} // namespace

std::unique_ptr<Stall> arcadeStall(Fair& fair)
{
    return briefingStall(fair, 0, 0);
}

std::unique_ptr<Stall> briefingStall(Fair& fair, std::size_t level, int score)
{
    return std::make_unique<BriefingStall>(fair, level, score);
}

} // namespace fracas::gallery
