// The best three of a match or a party, on their steps.
#pragma once

#include "server/ranking.h"

#include <QWidget>

namespace fracas {

class Podium : public QWidget {
public:
    // The best come first.
    explicit Podium(std::vector<Finisher> finishers);

    void throwConfetti();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Finisher> m_best;
    qreal m_confettiSeconds = 0;
};

} // namespace fracas
