#include "server/embedded_server.h"

#include "server/server.h"

namespace fracas {
namespace {

auto inOrdinaryRoom(auto action)
{
    return [action](Venue& venue, Room& room) {
        return venue.checkNoParty().and_then([&] { return action(room); });
    };
}

} // namespace

EmbeddedServer::EmbeddedServer()
{
    m_thread.setObjectName("server");
}

Result<std::unique_ptr<EmbeddedServer>> EmbeddedServer::create(const ServerOptions& options,
                                                               const Programme& programme)
{
    std::unique_ptr<EmbeddedServer> self(new EmbeddedServer);
    Server* server = self->m_server = new Server(options, programme);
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
            self->m_address = {server->localAddress().toString(), server->port()};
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

void EmbeddedServer::command(std::function<Result<>(Venue&)> action)
{
    QMetaObject::invokeMethod(m_server, [server = m_server, action = std::move(action)] {
        if (const Result<> done = action(server->venue()); !done)
            emit server->logged(QString::fromStdString(done.error().text()));
    });
}

void EmbeddedServer::command(std::optional<int> number, std::function<Result<>(Venue&, Room&)> action)
{
    command([number, action = std::move(action)](Venue& venue) {
        const bool exists = number && *number < std::ssize(venue.rooms());
        return action(venue, exists ? *venue.rooms()[*number] : venue.homeRoom());
    });
}

void EmbeddedServer::start()
{
    command({}, &Venue::start);
}

void EmbeddedServer::end()
{
    command({}, &Venue::end);
}

void EmbeddedServer::returnToLobby()
{
    command({}, &Venue::returnToLobby);
}

void EmbeddedServer::addBot(Occupant skill)
{
    command({}, inOrdinaryRoom([skill](Room& room) { return room.addBot(skill); }));
}

void EmbeddedServer::setLevel(std::shared_ptr<const HostedLevel> level)
{
    command({}, inOrdinaryRoom([level = std::move(level)](Room& room) { return room.setLevel(level); }));
}

void EmbeddedServer::setSettings(const MatchSettings& settings)
{
    command({}, inOrdinaryRoom([settings](Room& room) { return room.setSettings(settings); }));
}

void EmbeddedServer::startRoom(int number)
{
    command(number, &Venue::start);
}

void EmbeddedServer::endRoom(int number)
{
    command(number, &Venue::end);
}

void EmbeddedServer::addBotTo(int number, Occupant skill)
{
    command(number, inOrdinaryRoom([skill](Room& room) { return room.addBot(skill); }));
}

void EmbeddedServer::setParty(const PartySetup& setup)
{
    command([setup](Venue& venue) { return venue.setParty(setup); });
}

void EmbeddedServer::setPaused(bool paused)
{
    command([paused](Venue& venue) { return venue.setPaused(paused); });
}

void EmbeddedServer::setChatOff(bool off)
{
    command([off](Venue& venue) { return venue.setChatOff(off); });
}

void EmbeddedServer::kick(MemberId id)
{
    command([id](Venue& venue) { return venue.kick(id); });
}

void EmbeddedServer::ban(MemberId id)
{
    command([id](Venue& venue) { return venue.ban(id); });
}

void EmbeddedServer::setPassword(const QString& password)
{
    command([password](Venue& venue) { return venue.setPassword(password); });
}

void EmbeddedServer::liftBans()
{
    command(&Venue::liftBans);
}

void EmbeddedServer::close()
{
    QMetaObject::invokeMethod(m_server, &Server::close, Qt::BlockingQueuedConnection);
}

void EmbeddedServer::sendEverybodyTo(const Address& successor)
{
    QMetaObject::invokeMethod(m_server, [server = m_server, successor] {
        server->sendEverybodyTo(QHostAddress(successor.host), successor.port);
    });
}

void EmbeddedServer::setWatched(bool watched)
{
    QMetaObject::invokeMethod(m_watch,
                              [watch = m_watch, watched] { watched ? watch->start(100) : watch->stop(); });
}

} // namespace fracas
