// A machine of its own for a test's programs: a network namespace, which can be plugged into others.
#pragma once

#include "tests/support/display.h"

#include <QTemporaryDir>
#include <optional>

namespace fracas::test {

class Machine {
public:
    Machine();

    // Starts an X server that the programs run afterwards use.
    void attachScreen() { m_screen.emplace(QSize(800, 600), run({})); }
    // The command line that runs `command` here, with this machine's own settings and cache.
    QStringList run(const QStringList& command) const;
    // A shell command, such as `ip` or `nft`, that must succeed.
    [[nodiscard]] bool configure(const QString& script) const;
    // A cable between two machines. The interface has this name at both ends, with the addresses
    // SUBNET.1/24 here and SUBNET.2/24 there. Neither gets a default route.
    [[nodiscard]] bool connect(const Machine& other, const QString& interface, const QString& subnet) const;
    // A cable to a machine that serves as a switch, with its bridge "hub". The interface has this name at
    // both ends, and the address ADDRESS/24 here.
    [[nodiscard]] bool plugInto(const Machine& hub, const QString& interface, const QString& address) const;
    // Drops arriving packets that match an nftables expression.
    [[nodiscard]] bool drop(const QString& match) const;

    QString cacheFolder() const { return m_home.filePath("cache"); }

private:
    QTemporaryDir m_home;
    Process m_holder;
    std::optional<Display> m_screen;
};

} // namespace fracas::test
