#include "game/titles/gallery/ui/debris.h"

#include "game/titles/gallery/rules/catalogue.h"
#include "game/titles/gallery/view/pictures.h"

namespace fracas::gallery {
namespace {

constexpr float kLifeSeconds = 1.2F;
constexpr float kGravity = 1900;

} // namespace

void Debris::addHole(Point place)
{
    m_pieces.push_back({Piece::Kind::Hole, place});
}

void Debris::addChips(Point place, Argb colour)
{
    for (int i = 0; i < 14; ++i) {
        m_pieces.push_back(
            {Piece::Kind::Chip, place, {m_random.unit() * 700 - 350, m_random.unit() * -600}, colour});
    }
}

void Debris::addFaller(Point place, const Character& character)
{
    addChips(place, character.colour);
    m_pieces.push_back(
        {Piece::Kind::Faller, place, {m_random.unit() * 200 - 100, -380}, kWhite, character.name});
}

void Debris::draw(const HudPen& pen, float elapsedSeconds)
{
    for (Piece& piece : m_pieces) {
        piece.age += elapsedSeconds;
        const float life = std::max(0.0F, 1 - piece.age / kLifeSeconds);
        const Point place = piece.place + (piece.velocity + Point{0, kGravity * piece.age / 2}) * piece.age;
        if (piece.kind == Piece::Kind::Hole) {
            pen.draw(
                Sprite{.art = kHole, .centre = piece.place, .size = {36, 36}, .tint = faded(kWhite, life)});
        } else if (piece.kind == Piece::Kind::Chip) {
            const Box chip{place.x, place.y, 12 * life, 8 * life};
            pen.fill(chip.grown(2 * life), palette::kInk, 5);
            pen.fill(chip, piece.colour, 4);
        } else {
            Sprite faller = characterSprite(piece.character, piece.age < 0.25F ? Look::Hit : Look::Falling, 0,
                                            place, 124);
            faller.angle = piece.age * piece.velocity.x / 30;
            pen.draw(faller);
        }
    }
    std::erase_if(m_pieces, [](const Piece& piece) { return piece.age >= kLifeSeconds; });
}

} // namespace fracas::gallery
