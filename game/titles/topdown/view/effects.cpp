#include "game/titles/topdown/view/effects.h"

namespace fracas::topdown {
namespace {

constexpr Art kGlow{"effects/glow"};
constexpr Art kRing{"effects/ring"};
constexpr Art kPuff{"effects/puff", 3};
constexpr Art kSpark{"effects/spark"};
constexpr Art kChunk{"effects/chunk", 3};
constexpr Art kMuzzle{"effects/muzzle"};
constexpr Art kBurst{"effects/burst"};
constexpr Art kScorch{"effects/scorch"};

// These bound what a melee of 64 can cost a frame.
constexpr std::size_t kMostParticles = 500;
constexpr std::size_t kMostMarks = 500;
constexpr float kCaptionSeconds = 1.1F;

constexpr Argb transparent(Argb colour)
{
    return colour & 0x00ffffff;
}

} // namespace

Sprite glow(Point place, float diameter, Argb colour)
{
    return {.art = kGlow, .centre = place, .size = {1, 1}, .tint = colour, .zoom = diameter, .glows = true};
}

void Effects::advance(const Moment& moment)
{
    m_seconds = moment.seconds();
    m_grid = &moment.arena.grid;
    m_camera = moment.camera;
    m_range = static_cast<float>(moment.arena.physique.viewTiles.x) * 0.8F;
    m_calm = moment.context.reduceFlashing;
    for (Particle& particle : m_particles) {
        particle.age += m_seconds;
        particle.sprite.centre = particle.sprite.centre + particle.velocity * m_seconds;
        const float kept = std::exp(-particle.drag * m_seconds);
        particle.velocity = particle.velocity * kept;
        particle.spin *= kept;
        particle.sprite.angle += particle.spin * m_seconds;
    }
    for (Particle& mark : m_marks)
        mark.age += m_seconds;
    for (Caption& caption : m_captions)
        caption.age += m_seconds;
    const auto spent = [](const Particle& particle) { return particle.age >= particle.seconds; };
    std::erase_if(m_particles, spent);
    std::erase_if(m_marks, spent);
    std::erase_if(m_captions, [](const Caption& caption) { return caption.age >= kCaptionSeconds; });

    m_shake = m_calm ? 0 : std::max(0.0F, m_shake - 3 * m_seconds);
    m_shakeOffset = Point{moment.wave(17), moment.wave(23)} * (0.22F * m_shake * m_shake);
}

void Effects::add(const Particle& particle)
{
    if (m_particles.size() < kMostParticles && lengthOf(particle.sprite.centre - m_camera) < m_range)
        m_particles.push_back(particle);
}

void Effects::flash(Point place, float diameter, float seconds)
{
    if (!m_calm)
        add({glow(place, diameter, 0xd0ffb050), seconds, diameter, transparent(kFlame)});
}

Sprite Effects::puff(Point place, float size, Argb colour)
{
    return {.art = kPuff,
            .centre = place,
            .size = {1, 1},
            .angle = between(-0.5F, 0.5F),
            .frame = m_random.below(kPuff.frames),
            .tint = colour,
            .zoom = size};
}

void Effects::explode(Point place, float radius)
{
    const Terrain terrain = m_grid->at(cellUnder(place));
    if (terrain == Terrain::Water)
        splash(place, radius);
    else if (terrain != Terrain::Wall)
        mark({.art = kScorch,
              .centre = place,
              .size = {2, 2},
              .angle = between(0, kTurn),
              .zoom = radius * 0.6F},
             12);
    for (int i = 0; i < 7; ++i) {
        const Point away = along(kTurn * static_cast<float>(i) / 7 + between(0, 0.6F), radius);
        add({puff(place + away * 0.25F, radius * between(0.6F, 0.85F), 0xff565060), between(0.7F, 1.2F),
             0.05F, 0xb08b8894, away * between(2, 3), 4, between(-2, 2)});
    }
    fireball(place, radius, 7);
    ring(place, radius * 2.6F, 0xc0fff0d0, 0.3F);
    sparks(place, 0, kTurn, 12);
    if (!m_calm) {
        add({{.art = kBurst,
              .centre = place,
              .size = {3, 3},
              .angle = between(0, kTurn),
              .zoom = radius * 0.4F},
             0.1F,
             radius * 0.68F,
             0xc0ffffff});
    }
    flash(place, radius * 3.2F, 0.22F);
    shake(place, radius * 0.6F);
}

void Effects::fireball(Point place, float radius, int puffs)
{
    for (int i = 0; i < puffs; ++i) {
        const Point away = scatter(0.3F, 1) * radius;
        add({puff(place + away * 0.2F, radius * between(0.6F, 0.95F), m_calm ? 0xffd9822b : 0xffffd23f),
             between(0.3F, 0.48F) * std::sqrt(radius), 0.1F, 0xffe8381e, away * 4, 6, between(-3, 3)});
    }
}

void Effects::muzzleFlash(Point place, float angle, float size)
{
    smoke(place + along(angle, size * 0.3F), size * 0.5F, 0xc0d8d4cc, 0.45F, along(angle, 2 * size));
    add({{.art = kMuzzle,
          .centre = place + along(angle, size * 0.42F),
          .size = {1, 1},
          .angle = angle,
          .tint = m_calm ? 0x70ffffff : kWhite,
          .zoom = size},
         0.08F,
         size * 1.1F,
         m_calm ? 0x40ffffff : 0xd0ffffff});
    flash(place, size * 1.9F, 0.1F);
}

void Effects::sparks(Point place, float angle, float spread, int count, Argb colour)
{
    for (int i = 0; i < count; ++i) {
        const float heading = angle + between(-spread, spread) / 2;
        add({{.art = kSpark, .centre = place, .size = {0.5F, 0.15F}, .angle = heading, .tint = colour},
             between(0.15F, 0.4F),
             0.3F,
             mixed(colour, kFlame, 0.5F),
             along(heading, between(4, 12)),
             6});
    }
}

void Effects::smoke(Point place, float size, Argb colour, float seconds, Point drift)
{
    add({puff(place, size * 0.6F, colour), seconds * between(0.8F, 1.2F), size * 1.3F, transparent(colour),
         drift + scatter(0, 0.4F), 2, between(-1, 1)});
}

void Effects::dust(Point place, float size, Argb colour, int count)
{
    for (int i = 0; i < count; ++i) {
        add({puff(place, size * between(0.7F, 1), colour), between(0.3F, 0.6F), 0.05F, faded(colour, 0.6F),
             scatter(2, 6) * size, 5, between(-3, 3)});
    }
}

void Effects::debris(Point place, Argb colour, int count, float size)
{
    for (int i = 0; i < count; ++i) {
        const float zoom = size * between(1.3F, 2.5F);
        const Point velocity = scatter(3, 9);
        add({{.art = kChunk,
              .centre = place + velocity * 0.05F,
              .size = {0.4F, 0.4F},
              .frame = m_random.below(kChunk.frames),
              .tint = colour,
              .zoom = zoom},
             between(0.6F, 1.1F),
             zoom * 0.3F,
             colour,
             velocity,
             4,
             between(-20, 20)});
    }
}

void Effects::splash(Point place, float size)
{
    ring(place, size * 2, 0xe0e4f6ff, 0.7F);
    ring(place, size * 1.2F, 0xe0e4f6ff, 0.5F);
    dust(place, size * 0.45F, 0xffdff4ff, 6);
}

void Effects::ring(Point place, float diameter, Argb colour, float seconds)
{
    add({{.art = kRing, .centre = place, .size = {2, 2}, .tint = colour, .zoom = diameter / 8},
         seconds,
         diameter / 2,
         transparent(colour)});
}

void Effects::ember(Point place)
{
    add({puff(place + scatter(0, 0.35F), between(0.15F, 0.4F), 0xffffd23f),
         between(0.4F, 0.8F),
         0.03F,
         0xffe8381e,
         {between(-0.2F, 0.5F), -between(0.8F, 1.6F)}});
}

void Effects::caption(Point place, Span words)
{
    m_captions.push_back({place, std::move(words)});
}

void Effects::mark(const Sprite& sprite, float seconds)
{
    if (lengthOf(sprite.centre - m_camera) > m_range)
        return;
    if (m_marks.size() >= kMostMarks)
        m_marks.erase(
            std::ranges::min_element(m_marks, {}, [](const Particle& old) { return old.seconds - old.age; }));
    m_marks.push_back({sprite, seconds});
}

void Effects::shake(Point place, float strength)
{
    const float nearness = std::max(0.0F, 1 - lengthOf(place - m_camera) / (m_range * 0.7F));
    m_shake = std::min(1.0F, std::max(m_shake, strength * nearness));
}

void Effects::drawMarks(const Moment& moment) const
{
    for (const Particle& mark : m_marks) {
        if (!moment.inView(mark.sprite.centre, 2))
            continue;
        Sprite sprite = mark.sprite;
        sprite.tint = faded(sprite.tint, 2 * (1 - mark.age / mark.seconds));
        moment.scene.field.figures.emplace_back(sprite);
    }
}

void Effects::drawParticles(const Moment& moment) const
{
    Canvas& sky = moment.scene.field.sky;
    for (const Particle& particle : m_particles) {
        if (!moment.inView(particle.sprite.centre, 2))
            continue;
        const float progress = particle.age / particle.seconds;
        Sprite sprite = particle.sprite;
        // What grows does so at once, and what shrinks lingers first.
        const float eased = particle.endZoom > sprite.zoom ? progress * (2 - progress) : progress * progress;
        sprite.zoom = std::lerp(sprite.zoom, particle.endZoom, eased);
        sprite.tint = mixed(sprite.tint, particle.endTint, progress);
        sky.emplace_back(sprite);
    }
    const float size = 17 * static_cast<float>(moment.arena.physique.viewTiles.x) / Stage::kField.width;
    for (const Caption& caption : m_captions) {
        const float progress = caption.age / kCaptionSeconds;
        const Point place = caption.place - Point{0, size * (2.5F + 2 * progress * (2 - progress))};
        sky.emplace_back(Label{.spans = {caption.words},
                               .box = {place.x - 8 * size, place.y - size, 16 * size, 2 * size},
                               .size = size,
                               .align = Align::Centre,
                               .opacity = std::min(1.0F, 3 * (1 - progress))});
    }
}

} // namespace fracas::topdown
