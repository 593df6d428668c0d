// The further players at this machine, each with a session of their own in the first player's room.
#pragma once

#include "app/shell/notice.h"

#include <QObject>
#include <QPointer>

namespace fracas {

class Couch;
class Session;
class Visit;

// They come and go with the couch's players.
class Companions : public QObject {
    Q_OBJECT
public:
    Companions(Visit& visit, const Couch& couch);

    // `player` counts on the couch, from 1. Null for one who is not in.
    Session* session(int player) const { return m_sessions.value(player - 1); }

signals:
    void noticed(const fracas::Notice& notice);

private:
    void followCouch();
    Session* join(int player);

    Visit& m_visit;
    const Couch& m_couch;
    QList<QPointer<Session>> m_sessions;
};

} // namespace fracas
