// A server of one room in a thread of its own, and the host's controls for it.
#pragma once

#include "server/match_plan.h"
#include "server/server_options.h"

#include <QThread>
#include <functional>

class QTimer;

namespace fracas {

class Room;
class Server;

// The commands return at once. Their effect shows in the room that every Session sees, and in statusChanged.
class EmbeddedServer : public QObject {
    Q_OBJECT
public:
    // It is listening when this returns.
    static Result<std::unique_ptr<EmbeddedServer>> create(const ServerOptions& options,
                                                          const MatchPlan& plan);
    // Tells the players that the host has stopped.
    ~EmbeddedServer() override;

    // Where the host's own Session connects, and what others can type.
    QString localHost() const { return m_localHost; }
    quint16 port() const { return m_port; }

    void start(); // from the lobby, or from the results as a rematch
    void end();
    void returnToLobby();
    void setPaused(bool paused);               // a private match only
    void addBot(Occupant skill);               // between matches the seats grow to fit
    void kick(MemberId id);                    // a person or a bot
    void setPassword(const QString& password); // for later logins; empty for none
    // Between matches. A new level brings its own game and number of seats; there are never fewer than seated
    // people.
    void setLevel(std::shared_ptr<const HostedLevel> level);
    void setSettings(const MatchSettings& settings);

    // While watched, statusChanged comes ten times a second.
    void setWatched(bool watched);

signals:
    void statusChanged(const fracas::ServerStatus& status);
    void logged(const QString& line); // including the cause when a command cannot be carried out

private:
    EmbeddedServer();
    void command(std::function<Result<>(Room&)> action);

    QThread m_thread;
    Server* m_server = nullptr;
    QTimer* m_watch = nullptr;
    QString m_localHost;
    quint16 m_port = 0;
};

} // namespace fracas
