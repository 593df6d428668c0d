#include "app/launcher/server_list.h"

#include "game/engine/core/phrase.h"
#include "game/titles/rules_table.h"
#include "server/panel/terms.h"
#include "server/panel/widget_kit.h"

namespace fracas {

class ServerRow : public QFrame {
public:
    explicit ServerRow(ServerList& list)
    {
        setRole(this, "row");
        setLayout(makeColumn(
            {makeRow({{m_name, 1}, m_lock}), m_game, makeRow({{m_state, 1}, m_watch, m_join}, 6)}, 3));
        layout()->setContentsMargins(12, 10, 10, 10);
        m_lock->setAccessibleName(ServerList::tr("Needs a password"));
        connect(m_join, &QPushButton::clicked, &list,
                [this, &list] { emit list.joinAsked(m_address, Role::Player); });
        connect(m_watch, &QPushButton::clicked, &list,
                [this, &list] { emit list.joinAsked(m_address, Role::Spectator); });
    }

    void setServer(const FoundServer& server)
    {
        const Advert& advert = server.advert;
        const Rules* game = server.compatible ? findGame(allGames(), advert.game) : nullptr;
        const QString dot = QStringLiteral("  ·  ");
        m_address = server.address;
        m_name->setText(server.name);
        m_lock->setVisible(advert.locked);
        m_game->setText(
            game && advert.party ? ServerList::tr("Party") + dot + Terms::ofGame(game->info().title)
            : game ? Terms::ofGame(game->info().title) + dot + QString(Phrase::ofLevel(advert.level))
                   : ServerList::tr("Another version of Fracas"));
        m_state->setText(game ? ServerList::tr("%1 of %2").arg(advert.players).arg(advert.seats) + dot +
                                    (advert.party && advert.phase == Phase::Results
                                         ? ServerList::tr("Between rounds")
                                         : Terms::phase(advert.phase))
                              : server.address.text());
        m_join->setAccessibleName(ServerList::tr("Join %1").arg(server.name));
        m_watch->setAccessibleName(ServerList::tr("Watch %1").arg(server.name));
        m_join->setEnabled(game != nullptr);
        m_watch->setEnabled(game != nullptr);
    }

private:
    Address m_address;
    QLabel* m_name = makeElidedLabel({}, "strong");
    QLabel* m_lock = makePicture(namedIcon("lock"), {16, 16});
    QLabel* m_game = makeElidedLabel({}, "quiet");
    QLabel* m_state = makeElidedLabel({}, "quiet");
    QPushButton* m_watch = makeButton(ServerList::tr("Watch"), "small");
    QPushButton* m_join = makeButton(ServerList::tr("Join"), "smallPrimary");
};

ServerList::ServerList() : m_column(makeColumn({}, 8)), m_advice(new QWidget)
{
    QLabel* title = makeParagraph(tr("Nobody is hosting yet"), "strong");
    QLabel* advice =
        makeParagraph(tr("Click Host on a game, and it shows up here for everybody.\n\n"
                         "Missing a friend's game? Check that you are on the same network, or type "
                         "the address from their lobby below."),
                      "quiet");
    title->setAlignment(Qt::AlignCenter);
    advice->setAlignment(Qt::AlignCenter);
    m_advice->setLayout(
        makeColumn({kStretch, makeRow({kStretch, makePicture(namedIcon("radar"), {96, 96}), kStretch}), title,
                    advice, kStretch}));
    setLayout(makeColumn({m_column, {m_advice, 100}, kStretch}, 0));
}

void ServerList::setServers(const QList<FoundServer>& servers)
{
    QHash<quint64, ServerRow*> gone = std::exchange(m_rows, {});
    for (const FoundServer& server : servers) {
        ServerRow* row = gone.take(server.id);
        if (!row) {
            row = new ServerRow(*this);
            m_column->addWidget(row);
        }
        row->setServer(server);
        m_rows[server.id] = row;
    }
    qDeleteAll(gone);
    m_advice->setVisible(servers.isEmpty());
}

} // namespace fracas
