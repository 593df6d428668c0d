#include "game/titles/gallery/view/effects.h"

#include "game/titles/common/view/hud_pieces.h"
#include "game/titles/common/view/timing.h"
#include "game/titles/gallery/rules/catalogue.h"

#include <numbers>

namespace fracas::gallery {
namespace {

constexpr Art kFeather{"gallery/feather"};
constexpr Art kConfetti{"gallery/confetti"};
constexpr Art kPuff{"effects/puff", 3};
constexpr Art kBurst{"effects/burst"};
constexpr Art kRing{"effects/ring"};

// Sixteen guns must not slow the frame.
constexpr std::size_t kMostParticles = 160;
constexpr float kCaptionSeconds = 1.1F;
constexpr float kTurn = 2 * std::numbers::pi_v<float>;

} // namespace

Point Effects::burst(float speed)
{
    const float angle = between(0, kTurn);
    return Point{std::cos(angle), std::sin(angle)} * (speed * between(0.35F, 1));
}

void Effects::scatter(Point place, const TargetKind& kind)
{
    const Character* character = findCharacter(kind.drawing.name);
    const Art art = character && character->feathered ? kFeather : kConfetti;
    const Argb colour = character ? character->colour : palette::kAmber;
    const auto size = static_cast<float>(kind.size);
    for (int i = 0; i < 11; ++i) {
        m_particles.push_back({.sprite = {art,
                                          place,
                                          {40, 40},
                                          between(0, kTurn),
                                          0,
                                          kWhite,
                                          i % 4 == 0 ? kWhite : colour,
                                          between(0.6F, 1)},
                               .velocity = burst(size * 6) - Point{0, 80},
                               .life = between(0.9F, 1.6F),
                               .drag = 5,
                               .gravity = 380,
                               .spin = between(-3, 3),
                               .sway = between(-70, 70)});
    }
}

void Effects::smoke(Point place, int puffs, float size)
{
    for (int i = 0; i < puffs; ++i) {
        m_particles.push_back(
            {.sprite =
                 {kPuff, place, {48, 48}, between(0, kTurn), m_random.below(3), kWhite, kWhite, size / 48},
             .velocity = burst(size * 4),
             .life = between(0.35F, 0.6F),
             .drag = 6,
             .gravity = -120,
             .growth = size / 60});
    }
}

void Effects::sparks(Point place)
{
    for (int i = 0; i < 6; ++i) {
        m_particles.push_back({.sprite = {kBurst, place, {18, 18}},
                               .velocity = burst(520),
                               .life = between(0.25F, 0.45F),
                               .drag = 3,
                               .gravity = 1400,
                               .growth = -1.6F});
    }
}

void Effects::flash(Point place, float size)
{
    m_particles.push_back(
        {.sprite = {kBurst, place, {96, 96}, between(0, kTurn), 0, kWhite, kWhite, size / 96},
         .life = 0.09F,
         .growth = size / 24});
}

void Effects::ring(Point place, Argb colour)
{
    m_particles.push_back(
        {.sprite = {kRing, place, {80, 80}, 0, 0, kWhite, colour, 0.3F}, .life = 0.25F, .growth = 3.4F});
}

void Effects::hole(Point place)
{
    m_particles.push_back({.sprite = {kHole, place, {26, 26}, between(0, kTurn)}, .life = 6});
}

// Below any other that is still in its way.
void Effects::say(Point place, Span text, float size)
{
    place = {std::clamp(place.x, 110.0F, kStageWidth - 110.0F), std::clamp(place.y, 110.0F, 540.0F)};
    for (const Caption& other : m_captions) {
        if (other.age < 0.3F && std::abs(other.place.x - place.x) < 90 &&
            std::abs(other.place.y - place.y) < 34)
            place.y = other.place.y + 36;
    }
    m_captions.push_back({std::move(text), place, size});
}

void Effects::draw(const Moment& moment)
{
    const float seconds = moment.context.elapsedSeconds;
    const HudPen pen = moment.pen();
    std::erase_if(m_particles, [](const Particle& particle) { return particle.age >= particle.life; });
    if (m_particles.size() > kMostParticles)
        m_particles.erase(m_particles.begin(), m_particles.end() - kMostParticles);
    for (Particle& particle : m_particles) {
        Sprite& sprite = particle.sprite;
        Sprite drawn = sprite;
        drawn.tint = faded(sprite.tint, 3 * (1 - particle.age / particle.life));
        pen.draw(std::move(drawn));
        particle.age += seconds;
        particle.velocity =
            particle.velocity * std::exp(-particle.drag * seconds) + Point{0, particle.gravity * seconds};
        sprite.centre = sprite.centre +
                        (particle.velocity + Point{particle.sway * std::sin(7 * particle.age), 0}) * seconds;
        sprite.angle += particle.spin * seconds;
        sprite.zoom = std::max(0.0F, sprite.zoom + particle.growth * seconds);
    }
    std::erase_if(m_captions, [](const Caption& caption) { return caption.age >= kCaptionSeconds; });
    for (Caption& caption : m_captions) {
        const float y = caption.place.y - 20 - 56 * easing(caption.age, 0.22F);
        pen.write(caption.text, {caption.place.x - 200, y - caption.size, 400, 2 * caption.size},
                  caption.size, Align::Centre, remaining(caption.age, kCaptionSeconds));
        caption.age += seconds;
    }
}

} // namespace fracas::gallery
