#include "app/room/results_page.h"

#include "app/room/chat_box.h"
#include "app/room/game_tile.h"
#include "app/room/podium.h"
#include "app/room/tale.h"
#include "app/room/visit.h"
#include "app/shell/sounds.h"
#include "game/engine/core/phrase.h"
#include "server/panel/player_table.h"
#include "server/panel/terms.h"

namespace fracas {
namespace {

// The match ends while people are still hammering the fire key, which must not press Rematch.
constexpr int kFocusDelayMs = 1200;

QLayout* makeTeamScores(const std::vector<int>& scores, std::span<const TeamLook> looks)
{
    QBoxLayout* row = makeRow({kStretch}, 36);
    for (int team = 0; team < std::ssize(scores); ++team) {
        QLabel* label = makeLabel(QStringLiteral("%1  %2").arg(looks[team].name).arg(scores[team]), "title");
        setTextColour(label, looks[team].colour);
        row->addWidget(label);
    }
    row->addStretch(1);
    return row;
}

// A mission that was cut short has no text, and then the game's picture takes its place.
QBoxLayout* makeTale(const Tale& tale, const GameInfo& game)
{
    QBoxLayout* column = makeColumn({makeElidedLabel(tale.verdict, "banner")}, 16);
    if (tale.text.isEmpty()) {
        auto* picture = new GameTile(game);
        picture->makeInert();
        column->addWidget(picture, 1);
    } else {
        column->addWidget(
            makeReader(tale.verdict, makeColumn({makeParagraph(paragraphsOf(tale), "strong"), kStretch})), 1);
    }
    return column;
}

} // namespace

ResultsPage::ResultsPage(Visit& visit, Sounds& sounds) : Page(tr("Results")), m_visit(visit)
{
    const Session& session = visit.session();
    const RoomInfo& room = session.room();
    const Ranking ranking(room);
    const std::optional<Tale> tale = taleOf(session, &room.results);
    QBoxLayout* stage = tale ? makeTale(*tale, session.game().info())
                             : makeColumn({makeVerdict(ranking),
                                           makeTeamScores(room.results.teamScores, teamLooksOf(session)),
                                           {new Podium(ranking.finishers), 1}},
                                          4);
    stage->setContentsMargins(0, 16, 0, 0);
    QBoxLayout* side =
        makeColumn({{makePanel({makeLabel(tr("RANKING"), "heading"), makeTable(ranking)}), 5}}, 16);
    if (!visit.isPrivate())
        side->addWidget(new ChatBox(visit), 3);
    setContent(makeColumn({makeHeader(tr("Leave"), Terms::ofGame(session.game().info().title),
                                      Phrase::ofLevel(room.level.title)),
                           {makeRow({{stage, 1}, {side, 1}}, 28), 1},
                           makeBottomRow(tale ? tale->nextLevel : QString())},
                          14));
    if (const std::optional<bool> won = ranking.hasWon(session.self()))
        sounds.playEffect(*won ? "victory" : "defeat");
}

QLabel* ResultsPage::makeVerdict(const Ranking& ranking) const
{
    QLabel* verdict = makeElidedLabel(tr("A draw"), "banner");
    verdict->setAlignment(Qt::AlignCenter);
    if (ranking.winningTeam)
        verdict->setText(tr("%1 wins!").arg(teamLooksOf(m_visit.session())[*ranking.winningTeam].name));
    else if (ranking.winner == m_visit.session().self())
        verdict->setText(tr("You win!"));
    else if (ranking.winner)
        verdict->setText(tr("%1 wins!").arg(Phrase::isolated(ranking.finishers.front().member.name)));
    return verdict;
}

QWidget* ResultsPage::makeTable(const Ranking& ranking) const
{
    auto* table = new PlayerTable({QString(), tr("Place"), tr("Score"), tr("Deaths")});
    const std::vector<TeamLook> looks = teamLooksOf(m_visit.session());
    table->setRowCount(static_cast<int>(ranking.finishers.size()));
    for (int row = 0; const auto& [member, standing, place] : ranking.finishers) {
        const bool inTeam = standing.team != kNoTeam;
        table->setPlayer(row++, member,
                         {inTeam ? looks[standing.team].name : Terms::part(member), QString::number(place),
                          QString::number(standing.score), QString::number(standing.deaths)});
    }
    table->selectPlayer(m_visit.session().self());
    return table;
}

void ResultsPage::goOnTo(const QString& level)
{
    const auto hosted = hostLevel(m_visit.session().game(), level);
    if (!hosted)
        return emit noticed(
            {tr("Cannot open the next mission"), QString::fromStdString(hosted.error().text()), true});
    m_visit.server()->setLevel(*hosted);
    m_visit.server()->returnToLobby();
}

QLayout* ResultsPage::makeBottomRow(const QString& nextLevel)
{
    EmbeddedServer* server = m_visit.server();
    if (!server)
        return makeRow({makeLabel(tr("Waiting for the next match…"), "accent"), kStretch});
    QPushButton* lobby = makeButton(m_visit.isPrivate() ? tr("Change the match") : tr("Back to the lobby"));
    QPushButton* rematch =
        makeButton(nextLevel.isEmpty() ? tr("Rematch") : tr("Next mission"), "primary", "play");
    connect(lobby, &QPushButton::clicked, server, &EmbeddedServer::returnToLobby);
    if (nextLevel.isEmpty())
        connect(rematch, &QPushButton::clicked, server, &EmbeddedServer::start);
    else
        connect(rematch, &QPushButton::clicked, this, [this, nextLevel] { goOnTo(nextLevel); });
    QTimer::singleShot(kFocusDelayMs, this, [this, rematch] {
        if (window()->focusWidget() == this)
            rematch->setFocus();
    });
    return makeRow({kStretch, lobby, rematch});
}

} // namespace fracas
