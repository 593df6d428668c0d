// The head-up display as a whole, with what it has to announce.
#pragma once

#include "game/titles/common/view/hud_pieces.h"
#include "game/titles/dogfight/rules/events.h"
#include "game/titles/dogfight/view/radar.h"

namespace fracas::dogfight {

// Why the battle ended, in a sentence.
QString endingText(Ending ending);

class Hud {
public:
    void react(const Happening& happening, const Moment& moment);
    void draw(const Moment& moment, bool mouseSteers);

private:
    void announce(const QString& text, const Moment& moment);
    void reportLoss(const Happening& loss, const Moment& moment);
    void drawInstruments(const Glass& glass, const Moment& moment);
    void drawMessage(const Glass& glass, const Moment& moment) const;

    Holograms m_holograms;
    Feed m_feed;
    QString m_message;
    double m_messageAt = 0;
    double m_hitAt = -10;
    std::optional<double> m_endedAt;
};

} // namespace fracas::dogfight
