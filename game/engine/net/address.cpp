#include "game/engine/net/address.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace fracas {
namespace {

QList<QHostAddress> addressesOf(const QNetworkInterface& interface)
{
    QList<QHostAddress> addresses;
    for (const QNetworkAddressEntry& entry : interface.addressEntries()) {
        if (entry.ip().protocol() == QAbstractSocket::IPv4Protocol)
            addresses << entry.ip();
    }
    return addresses;
}

} // namespace

QString Address::text() const
{
    return port == kDefaultPort ? host : host + ':' + QString::number(port);
}

Result<Address> parseAddress(const QString& text)
{
    const auto match = QRegularExpression(R"(^\s*([\w.-]+)\s*(?::\s*([0-9]{1,5})\s*)?$)",
                                          QRegularExpression::UseUnicodePropertiesOption)
                           .match(text);
    const int port = match.hasCaptured(2) ? match.captured(2).toInt() : kDefaultPort;
    if (!match.hasMatch() || port < 1 || port > 65535)
        return failure(QCoreApplication::translate("Address",
                                                   "\"%1\" is not an address. Type a name or an IPv4 "
                                                   "address, with a port up to 65535 if it needs one: "
                                                   "192.168.1.20 or 192.168.1.20:47421.")
                           .arg(text)
                           .toStdString());
    return Address{match.captured(1), static_cast<quint16>(port)};
}

QList<QNetworkInterface> usableInterfaces()
{
    const QString only = qEnvironmentVariable("FRACAS_INTERFACE");
    QList<QNetworkInterface> interfaces = QNetworkInterface::allInterfaces();
    interfaces.removeIf([&](const QNetworkInterface& interface) {
        return !interface.flags().testFlag(QNetworkInterface::IsUp) || addressesOf(interface).isEmpty() ||
               (!only.isEmpty() && interface.name() != only);
    });
    return interfaces;
}

Result<QHostAddress> listeningAddress()
{
    const QString only = qEnvironmentVariable("FRACAS_INTERFACE");
    if (only.isEmpty())
        return QHostAddress(QHostAddress::AnyIPv4);
    const QList<QNetworkInterface> interfaces = usableInterfaces();
    if (interfaces.isEmpty())
        return failure(QCoreApplication::translate("Address",
                                                   "FRACAS_INTERFACE names \"%1\", but no such interface "
                                                   "is up with an IPv4 address.")
                           .arg(only)
                           .toStdString());
    return addressesOf(interfaces.first()).first();
}

QList<Address> ownAddresses(quint16 port)
{
    QList<Address> addresses;
    for (const QNetworkInterface& interface : usableInterfaces()) {
        for (const QHostAddress& address : addressesOf(interface)) {
            if (!address.isLoopback())
                addresses << Address{address.toString(), port};
        }
    }
    if (addresses.isEmpty())
        addresses << Address{QHostAddress(QHostAddress::LocalHost).toString(), port};
    return addresses;
}

} // namespace fracas
