#include "tests/support/machine.h"

#include <QDebug>

namespace fracas::test {

Machine::Machine()
    : m_holder({"unshare", "--net", "sh", "-c", "ip link set lo up && echo ready && exec sleep infinity"})
{
    if (!eventually([this] { return m_holder.output().contains("ready"); }))
        qFatal("cannot make a network namespace: %s", qPrintable(m_holder.errors()));
}

QStringList Machine::run(const QStringList& command) const
{
    return QStringList{"nsenter",
                       "--net",
                       "--target",
                       QString::number(m_holder.id()),
                       "env",
                       m_screen ? m_screen->variable() : "DISPLAY=",
                       "XDG_CACHE_HOME=" + cacheFolder(),
                       "XDG_DATA_HOME=" + m_home.filePath("data"),
                       "XDG_CONFIG_HOME=" + m_home.filePath("config")} +
           command;
}

bool Machine::configure(const QString& script) const
{
    Process shell(run({"sh", "-ec", script}));
    const bool done = shell.wait() == 0;
    if (!done)
        qWarning().noquote() << script << shell.errors();
    return done;
}

bool Machine::connect(const Machine& other, const QString& interface, const QString& subnet) const
{
    const QString address =
        QString("ip address add %1.%3/24 dev %2; ip link set %2 up").arg(subnet, interface);
    return configure(QString("ip link add %1 type veth peer name %1 netns %2")
                         .arg(interface)
                         .arg(other.m_holder.id())) &&
           configure(address.arg(1)) && other.configure(address.arg(2));
}

bool Machine::plugInto(const Machine& hub, const QString& interface, const QString& address) const
{
    return configure(QString("ip link add %1 type veth peer name %1 netns %2; ip address add %3/24 dev %1; "
                             "ip link set %1 up")
                         .arg(interface, QString::number(hub.m_holder.id()), address)) &&
           hub.configure(QString("ip link show hub >/dev/null 2>&1 || ip link add hub up type bridge "
                                 "mcast_snooping 0; ip link set %1 up master hub")
                             .arg(interface));
}

bool Machine::drop(const QString& match) const
{
    return configure("nft 'add table ip test; add chain ip test in { type filter hook input priority 0; }; "
                     "add rule ip test in " +
                     match + " drop'");
}

} // namespace fracas::test
