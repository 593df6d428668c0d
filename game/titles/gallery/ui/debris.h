// What a shot at a menu leaves behind: holes, feathers, and whoever was carrying the sign.
#pragma once

#include "game/engine/core/random.h"
#include "game/titles/common/view/hud_pen.h"

namespace fracas::gallery {

struct Character;

// Places are on the stage. It outlasts the screen that was shot at.
class Debris {
public:
    void addHole(Point place);
    void addChips(Point place, Argb colour);
    void addFaller(Point place, const Character& character);
    void draw(const HudPen& pen, float elapsedSeconds);

private:
    struct Piece {
        enum class Kind : std::uint8_t { Hole, Chip, Faller };

        Kind kind = Kind::Hole;
        Point place;
        Point velocity;
        Argb colour = kWhite;
        std::string_view character;
        float age = 0;
    };

    std::vector<Piece> m_pieces;
    Random m_random;
};

} // namespace fracas::gallery
