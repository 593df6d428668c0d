#include "app/room/server_page.h"

#include "app/room/visit.h"
#include "server/panel/server_panel.h"
#include "server/panel/terms.h"

#include <QShortcut>

namespace fracas {

ServerPage::ServerPage(Visit& visit) : Page(tr("Server panel"))
{
    Session& session = visit.session();
    auto* panel = new ServerPanel(*visit.server(), session.self(), visit.log());
    const auto showPicture = [panel, &visit] {
        panel->setPicture(visit.session().room().level.title, visit.levelPicture());
    };
    connect(&session, &Session::levelReady, panel, showPicture);
    showPicture();

    const QString reach = visit.isPrivate()
                              ? tr("Private: nobody else can join")
                              : tr("Your address: %1").arg(Terms::addresses(visit.server()->port()));
    setContent(makeColumn({makeHeader(tr("Back"), name(), reach), {panel, 1}}, 14));
    leaveOnEscape();
    auto* toggle = new QShortcut(Qt::Key_F2, this);
    toggle->setAutoRepeat(false);
    connect(toggle, &QShortcut::activated, this, &Page::left);
}

} // namespace fracas
