// The best three of a match, on their steps.
#pragma once

#include "server/ranking.h"

#include <QWidget>

namespace fracas {

class Podium : public QWidget {
public:
    explicit Podium(const Ranking& ranking);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Finisher> m_best;
};

} // namespace fracas
