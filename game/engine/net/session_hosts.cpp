// How a session gets from one connection to the next, when its host is lost or replaced, and how it ends.
#include "game/engine/net/session.h"

#include "game/engine/net/lookout.h"
#include "game/engine/net/server_link.h"
#include "game/engine/netcode/client_match.h"

namespace fracas {
namespace {

// TCP takes its time to notice that a network is back, so after this much silence a new connection is
// quicker.
constexpr int kStaleLinkMs = 2000;
constexpr int kMaxFruitlessMoves = 10;

QString explain(Cause cause, const SessionOptions& options, const QString& detail)
{
    switch (cause) {
    case Cause::Password:
        return options.password.isEmpty() ? Session::tr("This game needs a password.")
                                          : Session::tr("The password is wrong.");
    case Cause::TooManyTries:
        return Session::tr("Too many wrong passwords have come from this machine. Try again in a minute.");
    case Cause::SeatsFull:
        return Session::tr("The game is full: every seat is taken. You can still watch.");
    case Cause::ServerFull:
        return Session::tr("The server is full: it takes no more connections.");
    case Cause::Kicked:
        return Session::tr("The host has removed you from the game.");
    case Cause::Banned:
        return Session::tr("The host has banned you from this game.");
    case Cause::Stopped:
    case Cause::HandedOver:
        return Session::tr("The host has closed the game.");
    case Cause::Misbehaved:
        return Session::tr("The host dropped the connection, because it sent bad or too many messages.");
    case Cause::Replaced:
        return Session::tr("You have joined again from another window, which now has your seat.");
    case Cause::Unreachable:
        return Session::tr(
                   "Could not reach a game at %1 on TCP port %2. %3. Check the address, and that the host's "
                   "firewall lets this port through.")
            .arg(options.address.host, QString::number(options.address.port), detail);
    case Cause::Version:
        return Session::tr("The host runs a different version of Fracas: %1. Both of you need the same one.")
            .arg(detail);
    case Cause::Vanished:
        return Session::tr("The connection to the host was lost. %1.").arg(detail);
    case Cause::BadData:
        return Session::tr("The host sent something that cannot be used: %1.").arg(detail);
    }
    return {};
}

} // namespace

void Session::moveToOwnServer(const Address& address)
{
    connectTo(address, true);
}

void Session::failToHost(const QString& cause)
{
    end(Cause::Vanished, tr("This machine could not take over: %1").arg(cause));
}

void Session::connectTo(const Address& address, bool hosts)
{
    if (++m_fruitlessMoves > kMaxFruitlessMoves)
        return end(Cause::Vanished, tr("No host would let this machine back in"));
    if (m_link) {
        // Without a Leave, so that the seat is held.
        m_link->disconnect(this);
        m_link->close();
        m_link->deleteLater();
    }
    m_options.address = address;
    m_options.hosts = hosts;
    m_lookout->moveOn(hosts, address.port);
    m_link = new ServerLink(address, this);
    connect(m_link, &ServerLink::messageReceived, this, &Session::receive);
    connect(m_link, &ServerLink::packetReceived, this, [this](ByteView packet) {
        if (m_match)
            m_match->receive(packet);
    });
    connect(m_link, &ServerLink::failed, this, &Session::linkFailed);
    connect(m_link, &ServerLink::quiet, m_lookout, &Lookout::doubt);
    connect(m_link, &ServerLink::lively, this, [this] {
        m_lookout->reassure();
        setSeeking(false);
    });
}

void Session::watchOverHost()
{
    connect(m_lookout, &Lookout::hostLost, this, [this] { setSeeking(true); });
    connect(m_lookout, &Lookout::hostAnswers, this, [this] {
        if (m_link->isClosed() || m_link->silentMs() >= kStaleLinkMs)
            connectTo(m_lookout->host(), false);
        else
            m_lookout->reassure();
    });
    connect(m_lookout, &Lookout::hostFound, this,
            [this](const Address& address) { connectTo(address, false); });
    connect(m_lookout, &Lookout::takeoverDue, this, [this] { emit takeoverDue(*m_lookout->record()); });
    connect(m_lookout, &Lookout::outranked, this, &Session::outranked);
    connect(m_lookout, &Lookout::gaveUp, this, [this] { end(Cause::Vanished, m_lossDetail); });
}

void Session::linkFailed(Cause cause, const QString& detail)
{
    if (cause == Cause::BadData || !m_lookout->hasHeirs() || m_options.hosts)
        return end(cause, detail);
    m_link->close();
    m_lossDetail = detail;
    m_lookout->doubt();
}

void Session::setSeeking(bool seeking)
{
    if (std::exchange(m_seeking, seeking) != seeking)
        emit seekingChanged();
}

void Session::end(Cause cause, const QString& detail)
{
    if (std::exchange(m_ended, true))
        return;
    dropMatch();
    m_lookout->stop();
    if (cause == Cause::Version || cause == Cause::BadData)
        m_link->send(Leave{}); // there is no coming back to the seat
    m_link->close();
    emit ended(cause, explain(cause, m_options, detail));
}

} // namespace fracas
