#include "game/engine/net/discovery.h"

#include "game/engine/core/field_codec.h"
#include "game/engine/net/lan_notice.h"
#include "game/engine/net/local_link.h"
#include "game/engine/net/qt_bytes.h"
#include "game/engine/net/text.h"

#include <QNetworkDatagram>
#include <QRandomGenerator>

namespace fracas {
namespace {

using namespace std::chrono_literals;

constexpr auto kAskInterval = 2s;
constexpr qint64 kForgetMs = 6500;
constexpr qsizetype kMaxServers = 256;

// Hands each waiting notice and its datagram to `handle`.
void readNotices(QUdpSocket& socket, const auto& handle)
{
    readDatagrams(socket, [&](const QNetworkDatagram& datagram) {
        const Result<LanNotice> notice = loadFields<LanNotice>(viewOf(datagram.data()));
        if (notice && notice->magic == kMagic)
            handle(*notice, datagram);
    });
}

} // namespace

FoundServer serverOf(const LanNotice& notice, const QHostAddress& sender)
{
    FoundServer server{notice.id, cleanText(QString::fromStdString(notice.name), kMaxTitleLength),
                       Address{sender.toString(), notice.port}};
    const Result<Advert> advert = loadFields<Advert>(notice.advert);
    server.compatible = notice.protocol == kProtocolVersion && advert;
    if (server.compatible) {
        server.advert = *advert;
        server.advert.game = cleanText(advert->game, kMaxNameLength);
        server.advert.level = cleanText(advert->level, kMaxTitleLength);
    }
    return server;
}

bool FoundServer::operator==(const FoundServer& other) const
{
    return id == other.id && name == other.name && address.text() == other.address.text() &&
           compatible == other.compatible && advert == other.advert;
}

ServerBrowser::ServerBrowser(QObject* parent) : QObject(parent)
{
    // On a shared port only the last socket gets unicast, so answers need a port of their own.
    m_asker.bind(QHostAddress::AnyIPv4, 0);
    bindShared(m_listener);
    for (QUdpSocket* socket : {&m_asker, &m_listener})
        connect(socket, &QUdpSocket::readyRead, this, [this, socket] { read(*socket); });
    connect(&m_timer, &QTimer::timeout, this, &ServerBrowser::ask);
    ask();
}

QList<FoundServer> ServerBrowser::servers() const
{
    QList<FoundServer> servers;
    for (const Entry& entry : m_entries)
        servers << entry.server;
    return servers;
}

void ServerBrowser::ask()
{
    m_interfaces = usableInterfaces();
    joinGroup(m_listener, m_interfaces);
    sendEverywhere(m_asker, m_interfaces, toByteArray(saveFields(LanNotice{})));
    // The first question is repeated at once, because Wi-Fi loses many.
    m_timer.start(++m_asked < 3 ? 100ms : kAskInterval);
    if (m_entries.removeIf([](const Entry& entry) { return entry.heard.hasExpired(kForgetMs); }) > 0)
        emit changed();
}

void ServerBrowser::read(QUdpSocket& socket)
{
    readNotices(socket, [this](const LanNotice& notice, const QNetworkDatagram& datagram) {
        if (!onLocalLink(m_interfaces, datagram.senderAddress()))
            return;
        if (notice.kind == LanNotice::Kind::Serving)
            note(serverOf(notice, datagram.senderAddress()));
        else if (notice.kind == LanNotice::Kind::Leaving &&
                 m_entries.removeIf([&](const Entry& entry) { return entry.server.id == notice.id; }) > 0)
            emit changed();
    });
}

void ServerBrowser::note(const FoundServer& server)
{
    auto entry = std::ranges::find(m_entries, server.id, [](const Entry& known) { return known.server.id; });
    if (entry == m_entries.end()) {
        if (m_entries.size() >= kMaxServers)
            return;
        entry = m_entries.insert(m_entries.end(), Entry{});
    } else if (entry->server.address.host != server.address.host && !entry->heard.hasExpired(kForgetMs / 2)) {
        return; // the same server through another interface
    }
    entry->heard.start();
    if (std::exchange(entry->server, server) != server)
        emit changed();
}

ServerBeacon::ServerBeacon(const QString& name, quint16 port, Advert advert, QObject* parent)
    : QObject(parent), m_id(QRandomGenerator::system()->generate64()), m_name(name.toStdString()),
      m_port(port), m_advert(std::move(advert))
{
    bindShared(m_socket);
    connect(&m_socket, &QUdpSocket::readyRead, this, &ServerBeacon::answer);
    connect(&m_refresh, &QTimer::timeout, this, &ServerBeacon::refreshInterfaces);
    m_refresh.start(5s);
    refreshInterfaces();

    m_announce.setSingleShot(true);
    connect(&m_announce, &QTimer::timeout, this,
            [this] { sendEverywhere(m_socket, m_interfaces, datagram(false)); });
    m_announce.start(0ms);
}

ServerBeacon::~ServerBeacon()
{
    sendEverywhere(m_socket, m_interfaces, datagram(true));
}

void ServerBeacon::update(const Advert& advert)
{
    if (std::exchange(m_advert, advert) != advert && !m_announce.isActive())
        m_announce.start(100ms);
}

QByteArray ServerBeacon::datagram(bool leaving) const
{
    return toByteArray(
        saveFields(LanNotice{.kind = leaving ? LanNotice::Kind::Leaving : LanNotice::Kind::Serving,
                             .id = m_id,
                             .port = m_port,
                             .name = m_name,
                             .advert = saveFields(m_advert)}));
}

void ServerBeacon::refreshInterfaces()
{
    m_interfaces = usableInterfaces();
    m_refreshed.start();
    joinGroup(m_socket, m_interfaces);
}

void ServerBeacon::answer()
{
    readNotices(m_socket, [this](const LanNotice& notice, const QNetworkDatagram& question) {
        if (notice.kind != LanNotice::Kind::Asking)
            return;
        // A stranger may be the first sign of an interface that has just come up.
        if (!onLocalLink(m_interfaces, question.senderAddress()) && m_refreshed.hasExpired(100))
            refreshInterfaces();
        if (onLocalLink(m_interfaces, question.senderAddress()) && m_answers.spend())
            m_socket.writeDatagram(datagram(false), question.senderAddress(), question.senderPort());
    });
}

} // namespace fracas
