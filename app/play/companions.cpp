#include "app/play/companions.h"

#include "app/input/couch.h"
#include "app/room/visit.h"
#include "game/engine/net/identity.h"
#include "game/titles/rules_table.h"

namespace fracas {

Companions::Companions(Visit& visit, const Couch& couch) : m_visit(visit), m_couch(couch)
{
    connect(&couch, &Couch::changed, this, &Companions::followCouch);
    followCouch();
}

void Companions::followCouch()
{
    const int wanted = m_visit.options().role == Role::Player ? m_couch.size() - 1 : 0;
    while (m_sessions.size() > wanted)
        delete m_sessions.takeLast();
    while (m_sessions.size() < wanted)
        m_sessions.push_back(join(static_cast<int>(m_sessions.size()) + 1));
}

Session* Companions::join(int player)
{
    SessionOptions options = m_visit.session().companionOptions();
    options.name = m_couch.players()[player].name;
    options.secret = sign(QByteArray::number(player), m_visit.options().secret); // the same after a restart
    options.badge = player;
    auto* session = new Session(allGames(), options, this);
    connect(session, &Session::ended, this,
            [this, session, name = options.name](Cause, const QString& message) {
                session->deleteLater();
                emit noticed({tr("%1 is out of the game").arg(name), message});
            });
    return session;
}

} // namespace fracas
