// A server in a thread of its own, and the host's controls for it.
#pragma once

#include "game/engine/net/address.h"
#include "game/engine/netcode/messages.h"
#include "server/programme.h"
#include "server/server_options.h"

#include <QThread>
#include <functional>

class QTimer;

namespace fracas {

class Room;
class Server;
class Venue;

// The commands return at once. Their effect shows in the room that every Session sees, and in statusChanged.
class EmbeddedServer : public QObject {
    Q_OBJECT
public:
    // It is listening when this returns.
    static Result<std::unique_ptr<EmbeddedServer>> create(const ServerOptions& options,
                                                          const Programme& programme);
    // Hands over to an heir, or tells the players that the host has stopped.
    ~EmbeddedServer() override;

    // Where the host's own Session connects.
    const Address& localAddress() const { return m_address; }
    quint16 port() const { return m_address.port; }

    // For the room that the host is in, or for the whole of a party: see Party::goOn, endRound and wrapUp.
    void start(); // from the lobby, or from the results as a rematch
    void end();
    void returnToLobby();
    // For the host's room.
    void addBot(Occupant skill); // between matches the seats grow to fit
    // Between matches. A new level brings its own game and number of seats; there are never fewer than seated
    // people.
    void setLevel(std::shared_ptr<const HostedLevel> level);
    void setSettings(const MatchSettings& settings);

    // For another room.
    void startRoom(int number);
    void endRoom(int number);
    void addBotTo(int number, Occupant skill);

    // For all rooms.
    void setParty(const PartySetup& setup);
    void setPaused(bool paused);
    void setChatOff(bool off);
    void kick(MemberId id); // a person or a bot
    void ban(MemberId id);
    void liftBans();
    void setPassword(const QString& password); // for later logins; empty for none
    // Each stops the server, and nobody takes over.
    void close();
    void sendEverybodyTo(const Address& successor);

    // While watched, statusChanged comes ten times a second.
    void setWatched(bool watched);

signals:
    void statusChanged(const fracas::ServerStatus& status);
    void logged(const QString& line); // including the cause when a command cannot be carried out

private:
    EmbeddedServer();
    void command(std::function<Result<>(Venue&)> action);
    // Without a number, the host's room.
    void command(std::optional<int> number, std::function<Result<>(Venue&, Room&)> action);

    QThread m_thread;
    Server* m_server = nullptr;
    QTimer* m_watch = nullptr;
    Address m_address;
};

} // namespace fracas
