#include "app/settings/players_page.h"

#include "app/settings/settings_page.h"
#include "app/shell/services.h"
#include "game/engine/netcode/room_info.h"

#include <QComboBox>
#include <QLineEdit>

namespace fracas {
namespace {

// In the order of a row's list.
constexpr std::array kGrips{Grip{Device::Keys},   Grip{Device::LeftKeys}, Grip{Device::RightKeys},
                            Grip{Device::Pad, 0}, Grip{Device::Pad, 1},   Grip{Device::Pad, 2},
                            Grip{Device::Pad, 3}};

QString labelOf(Grip grip, const QMap<int, QString>& pads)
{
    switch (grip.device) {
    case Device::Keys:
        return PlayersPage::tr("The whole keyboard");
    case Device::LeftKeys:
        return PlayersPage::tr("Keyboard, left (W A S D)");
    case Device::RightKeys:
        return PlayersPage::tr("Keyboard, right (arrows)");
    case Device::Pad:
        break;
    }
    return PlayersPage::tr("Pad %1: %2")
        .arg(QString::number(grip.pad + 1), pads.value(grip.pad, PlayersPage::tr("not plugged in")));
}

} // namespace

PlayersPage::PlayersPage(Services& services)
    : Page(tr("Players here")), m_services(services), m_add(makeButton(tr("Add a player"), "primary")),
      m_remove(makeButton(tr("Remove the last")))
{
    QBoxLayout* rows = makeColumn({}, 10);
    for (int player = 0; player < kMaxLocalPlayers; ++player)
        rows->addWidget(makePlayerRow(player));
    setContentWidth(760);
    setContent(makeColumn(
        {makeHeader(tr("Back"), name(), tr("Up to four share this screen, in network games too.")), rows,
         makeRow({m_add, m_remove, kStretch}),
         makeParagraph(
             tr("Press Start on a pad to join with it. The first player also has the mouse. Each player's "
                "keys are shown before a match, and can be changed under Controls."),
             "quiet"),
         kStretch},
        16));
    setFirstFocus(m_add);
    leaveOnEscape();

    Couch& couch = services.couch;
    Pads& pads = services.pads;
    connect(m_add, &QPushButton::clicked, this, [&] { couch.add(pads.connected().keys()); });
    connect(m_remove, &QPushButton::clicked, &couch, &Couch::removeLast);
    connect(&couch, &Couch::changed, this, &PlayersPage::refresh);
    connect(&pads, &Pads::plugged, this, &PlayersPage::refresh);

    refresh();
}

QWidget* PlayersPage::makePlayerRow(int player)
{
    Row& row = m_rows[player];
    Couch& couch = m_services.couch;
    if (player > 0) {
        row.name = new QLineEdit;
        row.name->setAccessibleName(tr("Name of player %1").arg(player + 1));
        row.name->setMaxLength(kMaxNameLength);
        connect(row.name, &QLineEdit::textEdited, &couch,
                [&couch, player](const QString& text) { couch.rename(player, text); });
    }
    row.grip = makeComboBox(tr("Controls of player %1").arg(player + 1));
    for (std::size_t i = 0; i < kGrips.size(); ++i)
        row.grip->addItem({});
    connect(row.grip, &QComboBox::activated, &couch,
            [&couch, player](int index) { couch.hand(player, kGrips.at(index)); });
    QLabel* number = makeLabel(QString::number(player + 1), "title");
    number->setMinimumWidth(24);
    QWidget* nameField = row.name ? row.name : makeNameField(m_services.preferences);
    return row.frame = makePanel({makeRow({number, {nameField, 2}, {row.grip, 3}}, 14)});
}

bool PlayersPage::takePad(int pad, const QString& control)
{
    Couch& couch = m_services.couch;
    if (control == u"start" && couch.players()[couch.holderOfPad(pad)].grip != Grip{Device::Pad, pad})
        couch.add({pad});
    return control == u"start";
}

void PlayersPage::refresh()
{
    const QList<LocalPlayer>& players = m_services.couch.players();
    const QMap<int, QString> pads = m_services.pads.connected();
    for (int player = 0; player < kMaxLocalPlayers; ++player) {
        const Row& row = m_rows[player];
        row.frame->setVisible(player < players.size());
        if (player >= players.size())
            continue;
        if (row.name && row.name->text() != players[player].name)
            row.name->setText(players[player].name);
        for (int index = 0; index < std::ssize(kGrips); ++index)
            row.grip->setItemText(index, labelOf(kGrips[index], pads));
        row.grip->setCurrentIndex(
            static_cast<int>(std::ranges::find(kGrips, players[player].grip) - kGrips.begin()));
    }
    m_add->setEnabled(players.size() < kMaxLocalPlayers);
    m_remove->setEnabled(players.size() > 1);
}

} // namespace fracas
