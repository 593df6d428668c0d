#include "app/room/party_stages.h"

#include "app/room/game_tile.h"
#include "app/room/podium.h"
#include "app/room/visit.h"
#include "app/shell/sounds.h"
#include "game/engine/core/phrase.h"
#include "game/engine/scene/palette.h"
#include "game/titles/rules_table.h"
#include "server/panel/terms.h"
#include "server/panel/widget_kit.h"

#include <QComboBox>
#include <QProgressBar>
#include <QSpinBox>

namespace fracas {
namespace {

class Stages {
    Q_DECLARE_TR_FUNCTIONS(fracas::PartyPage)
public:
    Stages(Visit& visit, QWidget* owner)
        : m_visit(visit), m_session(visit.session()), m_party(*m_session.party()), m_owner(owner)
    {
    }

    QLayout* gathering() const;
    QLayout* voting() const;
    QLayout* announcing() const;
    QLayout* waiting() const;
    QLayout* podium(Sounds& sounds) const;

private:
    // Calls it now, and whenever the party changes within this stage.
    void follow(const std::function<void(const PartyInfo&)>& show) const;
    // For a control of the host's: a slot that changes the setup by the control's value.
    std::function<void(int)> changing(const std::function<void(PartySetup&, int)>& change) const;
    GameTile* playlistTile(const GameInfo& game) const;
    QLayout* choices() const;
    QLayout* headline(const QString& text) const;
    QWidget* pictureOf(const std::string& game) const;

    Visit& m_visit;
    Session& m_session;
    const PartyInfo& m_party;
    QWidget* m_owner;
};

void Stages::follow(const std::function<void(const PartyInfo&)>& show) const
{
    show(m_party);
    QObject::connect(&m_session, &Session::partyChanged, m_owner,
                     [&session = m_session, stage = m_party.stage, show] {
                         if (session.party()->stage == stage)
                             show(*session.party());
                     });
}

std::function<void(int)> Stages::changing(const std::function<void(PartySetup&, int)>& change) const
{
    return [&visit = m_visit, change](int value) {
        PartySetup setup = visit.session().party()->setup;
        change(setup, value);
        if (visit.server())
            visit.server()->setParty(setup);
    };
}

GameTile* Stages::playlistTile(const GameInfo& game) const
{
    auto* tile = new GameTile(game);
    if (!m_visit.server())
        tile->makeInert();
    QObject::connect(tile, &GameTile::clicked, tile, changing([id = game.id](PartySetup& setup, int) {
                         const bool onceEach = setup.rounds == std::ssize(setup.games);
                         if (std::ranges::count(setup.games, id) == std::ssize(setup.games))
                             return; // the last game stays
                         if (std::erase(setup.games, id) == 0)
                             setup.games.push_back(id);
                         if (onceEach && !setup.vote)
                             setup.rounds = std::min<int>(std::ssize(setup.games), kMaxRounds);
                     }));
    follow([tile, id = game.id](const PartyInfo& party) {
        const std::vector<std::string>& games = party.setup.games;
        const auto place = std::ranges::find(games, id);
        const bool numbered = place != games.end() && !party.setup.vote;
        tile->setLook({.dimmed = place == games.end(),
                       .mark = numbered ? QString::number(place - games.begin() + 1) : QString()});
    });
    return tile;
}

QLayout* Stages::choices() const
{
    QComboBox* order = makeComboBox(tr("Order"));
    order->addItems({tr("Playlist"), tr("Everybody votes")});
    auto* rounds = new QSpinBox;
    rounds->setAccessibleName(tr("Rounds"));
    rounds->setRange(1, kMaxRounds);
    rounds->setKeyboardTracking(false);
    QComboBox* skill = makeComboBox(tr("Bots"));
    for (const Occupant each : kBotSkills)
        skill->addItem(Terms::skill(each));

    QObject::connect(order, &QComboBox::activated, order,
                     changing([](PartySetup& setup, int index) { setup.vote = index == 1; }));
    QObject::connect(rounds, &QSpinBox::valueChanged, rounds,
                     changing([](PartySetup& setup, int value) { setup.rounds = value; }));
    QObject::connect(skill, &QComboBox::activated, skill,
                     changing([](PartySetup& setup, int index) { setup.skill = kBotSkills.at(index); }));
    follow([order, rounds, skill](const PartyInfo& party) {
        order->setCurrentIndex(party.setup.vote ? 1 : 0);
        skill->setCurrentIndex(
            static_cast<int>(std::ranges::find(kBotSkills, party.setup.skill) - kBotSkills.begin()));
        if (const QSignalBlocker quiet(rounds); rounds->value() != party.setup.rounds)
            rounds->setValue(party.setup.rounds);
    });
    QBoxLayout* row = makeRow({});
    for (QWidget* field : std::initializer_list<QWidget*>{order, rounds, skill}) {
        field->setEnabled(m_visit.server() != nullptr);
        row->addLayout(makeColumn({makeElidedLabel(field->accessibleName(), "quiet"), field}, 2),
                       field == order ? 3 : 2);
    }
    return row;
}

QLayout* Stages::gathering() const
{
    std::vector<GameTile*> tiles;
    for (const Rules* game : allGames())
        tiles.push_back(playlistTile(game->info()));
    QLabel* hint = makeLabel(m_visit.server() ? tr("Click a game to add or drop it") : QString(), "quiet");
    return makeColumn({makePanel({makeRow({makeLabel(tr("GAMES"), "heading"), kStretch, hint}),
                                  {makeTileGrid(tiles), 1},
                                  choices()})});
}

// With the seconds that are left, as a number and as a bar.
QLayout* Stages::headline(const QString& text) const
{
    QLabel* clock = makeLabel({}, "banner");
    setTextColour(clock, QColor(palette::kAmber));
    auto* bar = new QProgressBar;
    bar->setAccessibleName(tr("Time left"));
    bar->setTextVisible(false);
    bar->setMaximum(std::max(1, m_party.secondsLeft));
    follow([clock, bar](const PartyInfo& party) {
        clock->setText(party.paused ? tr("Paused") : QString::number(party.secondsLeft));
        bar->setValue(party.secondsLeft);
    });
    return makeColumn({makeRow({{makeElidedLabel(text, "title"), 1}, clock}), bar}, 2);
}

QLayout* Stages::voting() const
{
    const std::vector<std::string>& games = m_party.setup.games;
    std::vector<GameTile*> tiles;
    for (int index = 0; index < std::ssize(games); ++index) {
        const Rules* game = findGame(allGames(), games[index]);
        if (!game || std::ranges::find(games, games[index]) != games.begin() + index)
            continue;
        GameTile* tile = tiles.emplace_back(new GameTile(game->info()));
        if (!m_party.entrant(m_session.self()))
            tile->makeInert();
        QObject::connect(tile, &GameTile::clicked, &m_session,
                         [&session = m_session, index] { session.voteForGame(index); });
        follow([tile, index, self = m_session.self()](const PartyInfo& party) {
            GameTile::Look look{.framed = party.entrant(self) && party.entrant(self)->vote == index};
            for (const Entrant& entrant : party.entrants) {
                if (entrant.present && entrant.vote == index)
                    look.badges.push_back(entrant.member.badge);
            }
            look.mark = look.badges.empty() ? QString() : QString::number(look.badges.size());
            tile->setLook(look);
        });
    }
    return makeColumn(
        {headline(tr("Vote for round %1").arg(m_party.played.size() + 1)), {makeTileGrid(tiles), 1}}, 14);
}

QWidget* Stages::pictureOf(const std::string& game) const
{
    const Rules* rules = findGame(allGames(), game);
    auto* tile = new GameTile((rules ? *rules : m_session.game()).info());
    tile->makeInert();
    return tile;
}

QLayout* Stages::announcing() const
{
    const int round = static_cast<int>(m_party.played.size()) + 1;
    const QString text = round == m_party.setup.rounds && round > 1 ? tr("Up next: the last round")
                                                                    : tr("Up next: round %1").arg(round);
    return makeColumn({headline(text), {pictureOf(m_party.next), 1}}, 14);
}

QLayout* Stages::waiting() const
{
    QLabel* verdict = makeElidedLabel({}, "banner");
    QLabel* detail = makeElidedLabel({}, "accent");
    follow([verdict, detail, self = m_session.self()](const PartyInfo& party) {
        const Entrant* own = party.entrant(self);
        const RoundScore result =
            own && !party.played.empty() ? own->in(party.played.size() - 1) : RoundScore{};
        verdict->setText(result.place == 1  ? tr("You won your match!")
                         : result.place > 0 ? tr("You took place %1").arg(result.place)
                                            : tr("A round is being played"));
        detail->setText(party.paused ? tr("The host has paused the party")
                                     : tr("Matches still running: %1").arg(party.matchesRunning));
    });
    return makeColumn({makeColumn({verdict, detail}, 0),
                       {pictureOf(m_party.played.empty() ? "" : m_party.played.back()), 1}},
                      14);
}

QLayout* Stages::podium(Sounds& sounds) const
{
    std::vector<Finisher> best;
    for (const auto& [entrant, place] : scoreboard(m_party))
        best.push_back({entrant->member, {}, place});
    const bool shared = std::ranges::count(best, 1, &Finisher::place) != 1;
    QLabel* verdict =
        makeElidedLabel(shared ? tr("The title is shared!")
                        : best.front().member.id == m_session.self()
                            ? tr("You win the party!")
                            : tr("%1 wins the party!").arg(Phrase::isolated(best.front().member.name)),
                        "banner");
    verdict->setAlignment(Qt::AlignCenter);
    auto* steps = new Podium(best);
    steps->throwConfetti();
    sounds.playEffect("victory");
    return makeColumn({verdict, {steps, 1}}, 4);
}

} // namespace

QWidget* makePartyStage(Visit& visit, Sounds& sounds)
{
    auto* widget = new QWidget;
    const Stages stages(visit, widget);
    switch (visit.session().party()->stage) {
    case PartyStage::Gathering:
        widget->setLayout(stages.gathering());
        break;
    case PartyStage::Voting:
        widget->setLayout(stages.voting());
        break;
    case PartyStage::Break:
        widget->setLayout(stages.announcing());
        break;
    case PartyStage::Playing:
        widget->setLayout(stages.waiting());
        break;
    case PartyStage::Podium:
        widget->setLayout(stages.podium(sounds));
        break;
    }
    return widget;
}

} // namespace fracas
