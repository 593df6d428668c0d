#include "app/room/party_page.h"

#include "app/room/chat_box.h"
#include "app/room/look_picker.h"
#include "app/room/party_board.h"
#include "app/room/party_stages.h"
#include "app/room/visit.h"
#include "game/engine/content/files.h"
#include "server/party_csv.h"

#include <QFileDialog>
#include <QStandardPaths>

namespace fracas {
namespace {

void rename(QPushButton* button, const QString& text)
{
    button->setText(button->icon().isNull() ? text : u' ' + text);
    button->setAccessibleName(text);
}

} // namespace

PartyPage::PartyPage(Visit& visit, Preferences& preferences, Sounds& sounds)
    : RoomPage(tr("Party"), visit), m_sounds(sounds), m_board(new PartyBoard),
      m_export(makeButton(tr("Save the results…"), "", "folder")),
      m_finish(makeButton(tr("Go to the podium")))
{
    // Its contents change with the stage, and must not change its width.
    auto* middle = new QWidget;
    middle->setLayout(m_middle);
    middle->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    middle->setMinimumWidth(380);
    QBoxLayout* columns = makeRow({{makeScoreboard(preferences), 6}, {middle, 9}}, 16);
    if (visit.isPrivate()) {
        setContentWidth(1100);
    } else {
        QBoxLayout* side = makeColumn({{new ChatBox(visit), 1}}, 16);
        if (visit.server())
            side->insertWidget(0, m_invitation = makeInvitation());
        columns->addLayout(side, 4);
    }
    const QString subtitle =
        visit.isPrivate() ? tr("Against bots") : QString::fromStdString(visit.session().room().serverName);
    setContent(
        makeColumn({makeTopRow(tr("Party"), subtitle), {columns, 1}, makeBottomRow(), makePoster()}, 14));
    connect(&visit.session(), &Session::partyChanged, this, &PartyPage::refresh);
    refresh();
    if (visit.server() && m_stage == PartyStage::Gathering)
        setFirstFocus(m_goOn);
}

QWidget* PartyPage::makeScoreboard(Preferences& preferences)
{
    m_looks = new QWidget;
    m_looks->setLayout(makeColumn({new LookPicker(visit().session(), preferences)}));
    connect(m_seat, &QPushButton::clicked, this, &PartyPage::toggleSeat);
    return makePanel({makeRow({m_heading, kStretch, m_count, m_seat}),
                      {makeReader(m_board->accessibleName(), makeColumn({m_board, kStretch}, 0)), 1},
                      m_looks});
}

QLayout* PartyPage::makeBottomRow()
{
    m_message->setMinimumHeight(40);
    connect(m_export, &QPushButton::clicked, this, &PartyPage::exportResults);
    if (EmbeddedServer* server = visit().server()) {
        connect(m_finish, &QPushButton::clicked, server, &EmbeddedServer::returnToLobby);
        connect(m_goOn, &QPushButton::clicked, server, &EmbeddedServer::start);
    }
    return makeRow({{m_message, 1}, m_export, m_finish, m_goOn}, 12);
}

void PartyPage::refresh()
{
    const Session& session = visit().session();
    const PartyInfo& party = *session.party();
    if (std::exchange(m_stage, party.stage) != party.stage)
        showStage(party);
    m_board->setParty(party, session.self());
    m_count->setText(party.played.empty()
                         ? tr("%n player(s)", nullptr, party.presentEntrants())
                         : tr("Round %1 of %2").arg(party.played.size()).arg(party.setup.rounds));
    const Entrant* own = party.entrant(session.self());
    rename(m_seat, own && own->present ? tr("Just watch") : tr("Play"));
    m_seat->setVisible(party.stage == PartyStage::Gathering || !(own && own->present));
    m_message->setText(message(party));
}

void PartyPage::showStage(const PartyInfo& party)
{
    // Or the focus would pass to a button, which the fire key would press.
    if (m_stageWidget && (m_stageWidget->isAncestorOf(focusWidget()) || focusWidget() == m_goOn))
        setFocus();
    delete m_stageWidget;
    m_stageWidget = makePartyStage(visit(), m_sounds);
    m_middle->addWidget(m_stageWidget);

    const bool hosts = visit().server() != nullptr;
    const bool gathering = party.stage == PartyStage::Gathering;
    const bool over = party.stage == PartyStage::Podium;
    m_heading->setText(gathering ? tr("PLAYERS") : tr("SCOREBOARD"));
    m_looks->setVisible(gathering);
    if (m_invitation)
        m_invitation->setVisible(!over);
    m_export->setVisible(over);
    m_finish->setVisible(hosts && !over && !party.played.empty());
    m_goOn->setVisible(hosts && party.stage != PartyStage::Playing);
    rename(m_goOn, gathering                           ? tr("Start the party")
                   : over                              ? tr("Another party")
                   : party.stage == PartyStage::Voting ? tr("Close the vote")
                                                       : tr("Start now"));
}

QString PartyPage::message(const PartyInfo& party) const
{
    if (visit().session().isSeekingHost())
        return tr("The host is not answering…");
    if (party.stage == PartyStage::Podium)
        return party.secondsLeft > 0 ? tr("The next party gathers in %1 s").arg(party.secondsLeft)
                                     : QString();
    if (party.stage != PartyStage::Gathering)
        return tr("Places in a match earn 10, 7, 5, 4, 3 and 2 points, and the rest 1.");
    if (party.minPlayers > party.presentEntrants())
        return tr("The party starts with %1 players…").arg(party.minPlayers);
    if (visit().isPrivate())
        return {};
    return visit().server() ? tr("Your party is listed on the network. Start when everybody is in.")
                            : tr("Waiting for the host to start the party…");
}

void PartyPage::toggleSeat()
{
    Session& session = visit().session();
    Seat free = 0;
    while (free < kMaxSeats - 1 && std::ranges::count(session.room().members, free, &Member::seat) > 0)
        ++free;
    session.takeSeat(session.seat() == kNoSeat ? free : kNoSeat);
}

void PartyPage::exportResults()
{
    // The next party may take this page away while a name is being typed.
    const QByteArray csv = partyCsv(*visit().session().party());
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    auto* dialog = new QFileDialog(window(), tr("Save the results"), folder + u'/' + partyCsvName(),
                                   tr("Spreadsheets (*.csv)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QStringLiteral("csv"));
    connect(dialog, &QFileDialog::fileSelected, &visit(), [csv, visit = &visit()](const QString& path) {
        const Result<> saved = writeFile(path, csv);
        emit visit->noticed(saved ? Notice{tr("The results are saved"), path}
                                  : Notice{tr("Cannot save the results"),
                                           QString::fromStdString(saved.error().text()), true});
    });
    dialog->open();
}

} // namespace fracas
