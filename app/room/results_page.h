// The room after a match: the winner, the ranking, and what comes next.
#pragma once

#include "app/shell/page.h"

namespace fracas {

class Sounds;
class Visit;
struct Ranking;

class ResultsPage : public Page {
    Q_OBJECT
public:
    ResultsPage(Visit& visit, Sounds& sounds);

private:
    QLabel* makeVerdict(const Ranking& ranking) const;
    QWidget* makeTable(const Ranking& ranking) const;
    QLayout* makeBottomRow(const QString& nextLevel);
    void goOnTo(const QString& level);

    Visit& m_visit;
};

} // namespace fracas
