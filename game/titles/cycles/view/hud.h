// The words and marks over the field, and the status panel.
#pragma once

#include "game/titles/common/view/hud_pieces.h"
#include "game/titles/cycles/view/moment.h"

namespace fracas::cycles {

class Hud {
public:
    void reportCrash(const Event& crash, const Moment& moment);
    void draw(const Moment& moment);

private:
    void drawVerdict(const Moment& moment, const HudPen& pen);

    Feed m_feed;
    std::optional<double> m_decidedAt;
    std::optional<double> m_finishedAt;
};

} // namespace fracas::cycles
