// The first page: the games, and beside them whatever is being hosted on the LAN.
#pragma once

#include "app/shell/page.h"
#include "game/engine/core/rules.h"
#include "game/engine/net/discovery.h"
#include "game/engine/netcode/messages.h"

namespace fracas {

class Preferences;

class LauncherPage : public Page {
    Q_OBJECT
public:
    LauncherPage(GameTable games, Preferences& preferences, int playersHere);

signals:
    void playAsked(const fracas::Rules* game);
    void hostAsked(const fracas::Rules* game);
    void partyAsked(bool isPrivate);
    void joinAsked(const fracas::Address& address, fracas::Role role);
    void playersAsked();
    void replaysAsked();
    void editorAsked();
    void controlsAsked();
    void settingsAsked();

private:
    QLayout* makeTopRow(int playersHere);
    QLayout* makeCards(GameTable games);
    QWidget* makeNetworkPanel(Preferences& preferences);
    QLayout* makeAddressRow(Preferences& preferences);

    ServerBrowser m_browser;
};

} // namespace fracas
