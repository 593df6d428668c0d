// Prints each figure beside its target and the peers' figures, and at the end the targets that were missed.
#pragma once

#include <QMap>
#include <QStringList>
#include <optional>

namespace fracas::bench {

// By the peer's name. One that is not installed is left out.
using PeerFigures = QMap<QString, double>;

struct Figure {
    QString what;
    double value = 0;
    QString unit;
    std::optional<double> atMost;
    std::optional<double> atLeast;
    PeerFigures peers;
};

// A target that is a share of a peer's figure, if that was measured.
std::optional<double> shareOf(const PeerFigures& peers, const QString& peer, double share);

class Report {
public:
    void heading(const QString& text);
    void add(const Figure& figure);
    // The costs of a small and a large job, of which the second may be `allowed` times the first.
    void addGrowth(const QString& what, double small, double large, const QString& unit, double allowed);
    void finish() const;

private:
    int m_targets = 0;
    QStringList m_missed;
};

} // namespace fracas::bench
