// How much of something a stranger may do: a burst at once, and after that a steady rate.
#pragma once

#include <QElapsedTimer>

#include <algorithm>

namespace fracas {

class Allowance {
public:
    struct Terms {
        double burst = 0;
        double perSecond = 0;
    };

    explicit Allowance(Terms terms) : m_terms(terms), m_left(terms.burst) { m_sinceSpent.start(); }

    // Takes nothing if there is too little.
    bool spend(double cost = 1)
    {
        m_left = left();
        m_sinceSpent.start();
        if (m_left < cost)
            return false;
        m_left -= cost;
        return true;
    }

    bool isWhole() const { return left() >= m_terms.burst; }

private:
    double left() const
    {
        const double seconds = static_cast<double>(m_sinceSpent.nsecsElapsed()) / 1e9;
        return std::min(m_left + seconds * m_terms.perSecond, m_terms.burst);
    }

    Terms m_terms;
    double m_left;
    QElapsedTimer m_sinceSpent;
};

} // namespace fracas
