// The screens before and after Practice and Versus: choosing a level, finding an opponent, and the results.
#include "game/engine/core/phrase.h"
#include "game/engine/net/pairing_search.h"
#include "game/titles/gallery/rules/gallery.h"
#include "game/titles/gallery/ui/stall.h"

#include <QRandomGenerator>
#include <cmath>

namespace fracas::gallery {
namespace {

// An even crowd has paired off by then, so whoever is still searching is the odd one out.
constexpr double kOfferBotSeconds = 3;

std::size_t anyLevel()
{
    return QRandomGenerator::global()->bounded(static_cast<quint32>(levelCount()));
}

class ResultStall : public Stall {
public:
    // With no outcome yet, it starts the match by itself.
    ResultStall(Fair& fair, Mode mode, std::size_t level) : Stall(fair), m_mode(mode)
    {
        scenery = level;
        const auto again = [this] { m_fair.play(boutOf(m_mode, scenery), 0); };
        m_choices = {{Words::tr("Again"), {}, again, kGreenPaint},
                     {Words::tr("Another level"), {}, [this] { m_fair.show(levelStall(m_fair, m_mode)); }},
                     backSign()};
        signs = alongTheBottom({backSign()}); // for when the match cannot start
        again();
    }

    ResultStall(Fair& fair, const Outcome& outcome) : Stall(fair), m_mode(Mode::Versus)
    {
        m_choices = {
            {Words::tr("Search again"), {}, [this] { m_fair.show(searchStall(m_fair)); }, kGreenPaint},
            backSign()};
        record(outcome);
    }

    void paint(const Easel& easel) override
    {
        if (m_rows.empty())
            return;
        easel.board(m_heading);
        if (m_mode == Mode::Practice)
            return paintPractice(easel, m_rows.front().tally);
        // More than two only when others share this machine; the player's own row is the first.
        for (std::size_t index = 0; index < std::min<std::size_t>(m_rows.size(), 2); ++index) {
            const auto& [look, tally] = m_rows[index];
            const float y = 158 + 194 * static_cast<float>(index);
            const Argb colour = badgeColour(look.badge);
            easel.live.fill({kBoardFace.x, y - 30, kBoardFace.width, 60}, faded(palette::kInk, 0.55F), 12);
            easel.live.draw(Badge{look.badge, {kBoardFace.x + 38, y}, 38, colour});
            easel.live.write(playerName(look.name, colour), {kBoardFace.x + 74, y - 30, 540, 60}, 32);
            easel.live.write(number(tally.score), {kBoardFace.right() - 144, y - 30, 120, 60}, 48,
                             Align::Right);
            paintTally(easel, y + 72, tally);
        }
    }

    void matchOver(const Outcome* outcome) override { outcome ? record(*outcome) : back(); }

private:
    struct Row {
        SeatLook look;
        Tally tally;
    };

    void record(const Outcome& outcome)
    {
        const Contest& contest = contestOf(outcome.world);
        m_rows = {{outcome.looks[outcome.seat], contest.players[outcome.seat].tally}};
        for (Seat seat = 0; seat < contest.seats(); ++seat) {
            if (seat != outcome.seat && contest.players[seat].present())
                m_rows.push_back({outcome.looks[seat], contest.players[seat].tally});
        }
        std::ranges::stable_sort(m_rows.begin() + 1, m_rows.end(), std::greater(),
                                 [](const Row& row) { return row.tally.score; });
        const int leaders = contest.leaders();
        m_heading = m_mode == Mode::Practice          ? Words::tr("Practice")
                    : m_rows.size() == 1              ? Words::tr("Your opponent ran away")
                    : leaders == 1 << outcome.seat    ? Words::tr("You win!")
                    : includes(leaders, outcome.seat) ? Words::tr("A draw")
                                                      : Words::tr("Outdrawn!");
        signs = alongTheBottom(m_choices);
        selected = 0;
    }

    static void paintPractice(const Easel& easel, const Tally& tally)
    {
        easel.figure(200, 0, 3, QString::number(tally.hits), Words::tr("Hits"), palette::kPaper);
        easel.figure(200, 1, 3, QString::number(tally.shots), Words::tr("Shots"), palette::kPaper);
        easel.figure(200, 2, 3,
                     tally.hits > 0 ? Words::tr("%1 ms").arg(tally.bestReactionTicks * 1000 / kTicksPerSecond)
                                    : "–",
                     Words::tr("Quickest hit"), palette::kPaper);
        paintTally(easel, 335, tally);
        const int accuracy = tally.accuracyPercent();
        easel.line(465, accuracy >= 90   ? Words::tr("The poultry has asked for a word with the management.")
                        : accuracy >= 60 ? Words::tr("Steady hands. The targets are starting to worry.")
                        : accuracy >= 25 ? Words::tr("The scenery took most of it.")
                                         : Words::tr("The targets thank you for a restful afternoon."));
    }

    Mode m_mode;
    std::vector<Sign> m_choices;
    QString m_heading;
    std::vector<Row> m_rows;
};

class LevelStall : public Stall {
public:
    LevelStall(Fair& fair, Mode mode) : Stall(fair), m_mode(mode)
    {
        for (std::size_t level = 0; level < levelCount(); ++level) {
            const Booth& booth = fair.booth(level);
            const auto star = std::ranges::find(booth.kinds, false, &TargetKind::forbidden);
            signs.push_back(
                {Phrase::ofLevel(booth.title),
                 {53 + static_cast<float>(level % 4) * 300, level < 4 ? 134.0F : 368.0F, 274, 196},
                 [this, level] { m_fair.show(std::make_unique<ResultStall>(m_fair, m_mode, level)); },
                 kPlainPaint,
                 Sign::Shape::Postcard,
                 star == booth.kinds.end() ? std::string() : star->drawing.name,
                 booth.backdrop});
        }
        signs.push_back(alongTheBottom({backSign()}).front());
    }

    void paint(const Easel& easel) override
    {
        easel.still.fill(kWholeStage, faded(palette::kInk, 0.45F));
        easel.heading(m_mode == Mode::Practice ? Words::tr("Where to practise?")
                                               : Words::tr("Where to duel?"));
    }

private:
    Mode m_mode;
};

class SearchStall : public Stall {
public:
    explicit SearchStall(Fair& fair)
        : Stall(fair), m_search(Gallery::info(), {[this](const QString& password) { return host(password); },
                                                  [&fair](const Address& address, const QString& password) {
                                                      fair.host().join(address.host, address.port, password);
                                                  },
                                                  [&fair] { fair.host().cancel(); }})
    {
        signs = alongTheBottom({backSign()});
    }

    void paint(const Easel& easel) override
    {
        m_since = m_since.value_or(easel.seconds);
        const double seconds = easel.seconds - *m_since;
        if (seconds >= kOfferBotSeconds && signs.size() == 1)
            offerBot();
        easel.board(Words::tr("Find an opponent"));
        paintLookouts(easel);
        const int others = m_search.others();
        easel.line(358,
                   others > 0 ? Words::tr("Others who are searching: %1").arg(others)
                              : Words::tr("Searching the network…"),
                   32, palette::kAmber);
        easel.line(408, Words::tr("The match starts as soon as somebody else searches too."));
        if (!m_search.trouble().isEmpty())
            easel.line(470, m_search.trouble(), 17, palette::kBad);
        else if (signs.size() > 1)
            easel.line(470, Words::tr("Nobody is free just now. Keep waiting, or take on a bot."), 24,
                       palette::kMist);
    }

    void back() override { leaveFor(titleStall); }
    void matchBegan() override { m_search.joined(); }

    void matchOver(const Outcome* outcome) override
    {
        if (outcome)
            m_fair.show(std::make_unique<ResultStall>(m_fair, *outcome));
        else if (m_search.pairing().opponent())
            back();
        else
            m_search.broke();
    }

private:
    Result<quint16> host(const QString& password)
    {
        Bout bout = boutOf(Mode::Versus, anyLevel());
        bout.audience = Bout::Audience::Invited;
        bout.seats = bout.people = 2;
        bout.bots = 0;
        bout.password = password;
        return m_fair.host().host(bout);
    }

    void offerBot()
    {
        const auto bot = [](Fair& fair) {
            return std::make_unique<ResultStall>(fair, Mode::Versus, anyLevel());
        };
        signs = alongTheBottom(
            {{Words::tr("Play a bot"), {}, [this, bot] { leaveFor(bot); }, kGreenPaint}, backSign()});
        selected = 0;
    }

    // A pair that is half made is given up first, before the next screen asks for a match of its own.
    void leaveFor(const std::function<std::unique_ptr<Stall>(Fair&)>& next)
    {
        m_search.broke();
        m_fair.show(next(m_fair));
    }

    static void paintLookouts(const Easel& easel)
    {
        for (const auto& [name, phase] : {std::pair{"gull", 0.0}, {"duck", 2.1}, {"hen", 4.2}}) {
            const double turn = easel.seconds * 1.1 + phase;
            const Point place{640 + static_cast<float>(std::sin(turn)) * 290,
                              222 + static_cast<float>(std::cos(turn)) * 34};
            Sprite lookout = characterSprite(name, Look::Flying, easel.seconds + phase, place, 124);
            lookout.mirrored = std::cos(turn) < 0;
            lookout.zoom = 0.85F + static_cast<float>(std::cos(turn)) * 0.15F;
            easel.live.draw(lookout);
        }
    }

    PairingSearch m_search;
    std::optional<double> m_since;
};

} // namespace

std::unique_ptr<Stall> levelStall(Fair& fair, Mode mode)
{
    return std::make_unique<LevelStall>(fair, mode);
}

std::unique_ptr<Stall> searchStall(Fair& fair)
{
    return std::make_unique<SearchStall>(fair);
}

std::size_t levelCount()
{
    return Gallery::info().levels.size();
}

Bout boutOf(Mode mode, std::size_t level)
{
    const char* setting = mode == Mode::Versus   ? "mode=versus"
                          : mode == Mode::Arcade ? "mode=arcade"
                                                 : "mode=practice";
    return {.level = QString::fromStdString(Gallery::info().levels[level].id),
            .settings = {setting},
            .seats = 1, // they grow to hold everybody
            .bots = mode == Mode::Versus ? 1 : 0};
}

void paintTally(const Easel& easel, float y, const Tally& tally)
{
    easel.figure(y, 0, 3, Words::tr("%1%").arg(tally.accuracyPercent()), Words::tr("Accuracy"));
    easel.figure(y, 1, 3, tally.hits > 0 ? Words::tr("%1 ms").arg(tally.meanReactionMs()) : "–",
                 Words::tr("Mean reaction"));
    easel.figure(y, 2, 3, QString::number(tally.bestStreak), Words::tr("Best streak"));
}

} // namespace fracas::gallery
