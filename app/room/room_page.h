// What the pages on which people wait for a match have in common.
#pragma once

#include "app/shell/page.h"

namespace fracas {

class Visit;

class RoomPage : public Page {
    Q_OBJECT
signals:
    void controlsAsked();
    void serverAsked();
    // It was made for another game than the room has now.
    void outdated();

protected:
    RoomPage(const QString& name, Visit& visit) : Page(name), m_visit(visit) {}

    Visit& visit() const { return m_visit; }
    QLayout* makeTopRow(const QString& title, const QString& subtitle);
    // The host's address and password.
    QWidget* makeInvitation();
    // How to join, for whoever stands round a spectator's screen.
    QWidget* makePoster();

private:
    Visit& m_visit;
};

} // namespace fracas
