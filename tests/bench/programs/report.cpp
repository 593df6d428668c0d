#include "tests/bench/programs/report.h"

#include <cmath>
#include <cstdio>

namespace fracas::bench {
namespace {

// To three figures, or as a whole number.
QString rounded(double value)
{
    return std::abs(value) >= 100 ? QString::number(std::round(value), 'f', 0)
                                  : QString::number(value, 'g', 3);
}

void print(const QString& line)
{
    std::puts(qUtf8Printable(line));
    std::fflush(stdout);
}

} // namespace

std::optional<double> shareOf(const PeerFigures& peers, const QString& peer, double share)
{
    return peers.contains(peer) ? std::optional(peers[peer] * share) : std::nullopt;
}

void Report::heading(const QString& text)
{
    print('\n' + text);
}

void Report::add(const Figure& figure)
{
    QString line = "  " + figure.what.leftJustified(58) + rounded(figure.value).rightJustified(7) + ' ' +
                   figure.unit.leftJustified(9);
    const bool met = figure.value <= figure.atMost.value_or(HUGE_VAL) &&
                     figure.value >= figure.atLeast.value_or(-HUGE_VAL);
    if (figure.atMost || figure.atLeast) {
        ++m_targets;
        line += QString("%1 %2 %3  ")
                    .arg(met ? "met:" : "MISSED:", figure.atMost ? "at most" : "at least",
                         rounded(figure.atMost ? *figure.atMost : *figure.atLeast));
    }
    for (const auto& [peer, value] : figure.peers.asKeyValueRange())
        line += QString("%1 %2 (ratio %3)  ").arg(peer, rounded(value)).arg(figure.value / value, 0, 'f', 2);
    print("  " + line.trimmed());
    if (!met)
        m_missed << "  " + line.trimmed();
}

void Report::addGrowth(const QString& what, double small, double large, const QString& unit, double allowed)
{
    add({QString("%1, %2 to %3 %4").arg(what, rounded(small), rounded(large), unit), large / small, "times",
         allowed});
}

void Report::finish() const
{
    print(QString("\n%1 of %2 targets met").arg(m_targets - m_missed.size()).arg(m_targets));
    std::ranges::for_each(m_missed, print);
}

} // namespace fracas::bench
