#include "server/embedded_server.h"

#include "server/server.h"

namespace fracas {

EmbeddedServer::EmbeddedServer()
{
    m_thread.setObjectName("server");
}

Result<std::unique_ptr<EmbeddedServer>> EmbeddedServer::create(const ServerOptions& options,
                                                               const MatchPlan& plan)
{
    std::unique_ptr<EmbeddedServer> self(new EmbeddedServer);
    Server* server = self->m_server = new Server(options, plan);
    QTimer* watch = self->m_watch = new QTimer(server);
    connect(server, &Server::logged, self.get(), &EmbeddedServer::logged);
    connect(watch, &QTimer::timeout, server, [server, owner = self.get()] {
        QMetaObject::invokeMethod(owner,
                                  [owner, status = server->status()] { emit owner->statusChanged(status); });
    });
    connect(&self->m_thread, &QThread::finished, server, &QObject::deleteLater);
    server->moveToThread(&self->m_thread);
    self->m_thread.start();

    Result<> listening;
    QMetaObject::invokeMethod(
        server,
        [&] {
            listening = server->listen();
            self->m_localHost = server->localAddress().toString();
            self->m_port = server->port();
        },
        Qt::BlockingQueuedConnection);
    if (!listening)
        return failure(listening.error());
    return self;
}

EmbeddedServer::~EmbeddedServer()
{
    m_thread.quit();
    m_thread.wait();
}

void EmbeddedServer::command(std::function<Result<>(Room&)> action)
{
    QMetaObject::invokeMethod(m_server, [server = m_server, action = std::move(action)] {
        if (const Result<> done = action(*server->rooms().front()); !done)
            emit server->logged(QString::fromStdString(done.error().text()));
    });
}

void EmbeddedServer::start()
{
    command(&Room::start);
}

void EmbeddedServer::end()
{
    command(&Room::end);
}

void EmbeddedServer::returnToLobby()
{
    command(&Room::returnToLobby);
}

void EmbeddedServer::setPaused(bool paused)
{
    command([paused](Room& room) { return room.setPaused(paused); });
}

void EmbeddedServer::addBot(Occupant skill)
{
    command([skill](Room& room) { return room.addBot(skill); });
}

void EmbeddedServer::kick(MemberId id)
{
    command([id](Room& room) { return room.kick(id); });
}

void EmbeddedServer::setPassword(const QString& password)
{
    QMetaObject::invokeMethod(m_server, [server = m_server, password] { server->setPassword(password); });
}

void EmbeddedServer::setLevel(std::shared_ptr<const HostedLevel> level)
{
    command([level = std::move(level)](Room& room) { return room.setLevel(level); });
}

void EmbeddedServer::setSettings(const MatchSettings& settings)
{
    command([settings](Room& room) { return room.setSettings(settings); });
}

void EmbeddedServer::setWatched(bool watched)
{
    QMetaObject::invokeMethod(m_watch,
                              [watch = m_watch, watched] { watched ? watch->start(100) : watch->stop(); });
}

} // namespace fracas
