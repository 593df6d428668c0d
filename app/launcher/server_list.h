// The games that are being hosted on the LAN, each with a button to join and one to watch.
#pragma once

#include "game/engine/net/discovery.h"
#include "game/engine/netcode/messages.h"

#include <QWidget>

class QBoxLayout;

namespace fracas {

class ServerRow;

class ServerList : public QWidget {
    Q_OBJECT
public:
    ServerList();

    void setServers(const QList<FoundServer>& servers);

signals:
    void joinAsked(const fracas::Address& address, fracas::Role role);

private:
    QBoxLayout* m_column;
    QWidget* m_advice;
    QHash<quint64, ServerRow*> m_rows;
};

} // namespace fracas
