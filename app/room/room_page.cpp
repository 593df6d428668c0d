#include "app/room/room_page.h"

#include "app/play/standings_board.h"
#include "app/room/visit.h"
#include "game/engine/core/phrase.h"
#include "server/panel/terms.h"

#include <QLineEdit>

namespace fracas {

QLayout* RoomPage::makeTopRow(const QString& title, const QString& subtitle)
{
    QBoxLayout* row = makeHeader(tr("Leave"), title, subtitle);
    QPushButton* controls = makeButton(tr("Controls"), "flat", "controls");
    connect(controls, &QPushButton::clicked, this, &RoomPage::controlsAsked);
    row->addWidget(controls);
    if (m_visit.server()) {
        QPushButton* server = makeButton(tr("Server panel"), "flat", "server");
        server->setShortcut(Qt::Key_F2);
        connect(server, &QPushButton::clicked, this, &RoomPage::serverAsked);
        row->addWidget(server);
    }
    return row;
}

QWidget* RoomPage::makeInvitation()
{
    QLabel* addresses = makeParagraph(Terms::addresses(m_visit.server()->port()), "strong");
    addresses->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* password = new QLineEdit(m_visit.password().value_or(QString()));
    password->setPlaceholderText(m_visit.password() ? tr("No password") : tr("The former host's password"));
    connect(password, &QLineEdit::textEdited, password,
            [password] { password->setPlaceholderText(tr("No password")); });
    password->setAccessibleName(tr("Password"));
    password->addAction(namedIcon("lock"), QLineEdit::LeadingPosition);
    connect(password, &QLineEdit::textEdited, &m_visit, &Visit::setPassword);
    return makePanel({makeLabel(tr("YOUR ADDRESS"), "heading"), addresses, password});
}

QWidget* RoomPage::makePoster()
{
    QLabel* poster = makeElidedLabel({}, "title");
    poster->setParent(this);
    poster->setAlignment(Qt::AlignCenter);
    const auto follow = [this, poster] {
        const Session& session = m_visit.session();
        const bool watches = !m_visit.isPrivate() && session.seat() == kNoSeat;
        poster->setVisible(watches);
        if (watches)
            poster->setText(howToJoin(!m_visit.options().password.isEmpty())
                                .arg(QString::fromStdString(Phrase::isolated(session.room().serverName)),
                                     addressForOthers(session.address())));
    };
    connect(&m_visit.session(), &Session::roomChanged, poster, follow);
    follow();
    return poster;
}

} // namespace fracas
