// A party's scoreboard: everybody in order, with a bar that grows by the points of the last round.
#pragma once

#include "game/engine/netcode/party_info.h"

#include <QVariantAnimation>
#include <QWidget>

namespace fracas {

class PartyBoard : public QWidget {
    Q_OBJECT
public:
    PartyBoard();

    void setParty(const PartyInfo& party, MemberId self);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Line {
        Member member;
        int place = 0;
        int points = 0;
        int gain = 0; // in the last round
        bool present = true;
        bool voted = false;
    };

    void paintRow(QPainter& painter, const QRectF& box, const Line& line) const;
    void showOwnRow();
    int pitch() const;

    std::vector<Line> m_lines;
    MemberId m_self = 0;
    bool m_scored = false;
    int m_mostPoints = 1;
    int m_pointsGiven = 0;
    QVariantAnimation m_growth;
};

} // namespace fracas
