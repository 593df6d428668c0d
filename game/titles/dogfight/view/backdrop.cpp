#include "game/titles/dogfight/view/backdrop.h"

#include "game/engine/scene/sparks.h"
#include "game/titles/dogfight/rules/files.h"

#include <future>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace fracas::dogfight {
namespace {

using glm::mix;
using glm::smoothstep;
using Colour = glm::vec4; // not premultiplied

constexpr int kWallSide = 208;
constexpr int kStars = 4200;

enum class Globe : std::uint8_t { Ocean, Giant, Ringed, Rock };

struct Theme {
    Argb cloud, wisp; // of the nebula
    Globe globe;
    Argb low, high, air; // of the planet
};

// In the order of kBackdrops.
constexpr std::array<Theme, kBackdrops.size()> kThemes{{
    {0xff23408f, 0xff2fb0b8, Globe::Ocean, 0xff14407c, 0xff5c8044, 0xff70b0ff},
    {0xff70301c, 0xffe08838, Globe::Giant, 0xff8c3c20, 0xffe8c088, 0xffffb070},
    {0xff185848, 0xff8cb848, Globe::Ocean, 0xff186060, 0xffa89058, 0xff80f0d0},
    {0xff28487c, 0xff98c8f0, Globe::Rock, 0xff44607c, 0xffe4f0f8, 0xffa0d8ff},
    {0xff402884, 0xffb858b0, Globe::Ringed, 0xff285c9c, 0xffb0e0f0, 0xff90d0ff},
    {0xff7c1830, 0xffd86840, Globe::Rock, 0xff2a1214, 0xffb0603c, 0xffff7040},
    {0xff5c4820, 0xffe0b050, Globe::Ringed, 0xff9c6a3c, 0xfff0dcb0, 0xffffd8a0},
    {0xff181c34, 0xff485078, Globe::Giant, 0xff38285c, 0xffc098c8, 0xffd0a0ff},
}};

Vec3 lightOf(Argb colour)
{
    return Vec3(colour >> 16 & 255, colour >> 8 & 255, colour & 255) / 255.0F;
}

// Smooth random values from 0 to 1 all over space, so that a sky painted from them has no seams. GLM's noise
// takes ten times as long.
class Noise {
public:
    explicit Noise(Random& random)
    {
        std::ranges::generate(m_values, [&] { return random.unit(); });
    }

    float at(Vec3 place) const
    {
        place += 1024.0F; // so that truncating rounds down
        const glm::ivec3 cell(place);
        Vec3 share = place - Vec3(cell);
        share *= share * (3.0F - 2.0F * share);
        const auto row = [&](int offset) {
            const int index = cell.x + kRow * cell.y + kLayer * cell.z + offset;
            return mix(m_values[index & kMask], m_values[(index + 1) & kMask], share.x);
        };
        return mix(mix(row(0), row(kRow), share.y), mix(row(kLayer), row(kLayer + kRow), share.y), share.z);
    }

    // With ever finer detail on it.
    float rough(Vec3 place, int octaves) const
    {
        float sum = 0.5F;
        float weight = 0.6F;
        for (int octave = 0; octave < octaves; ++octave, weight *= 0.56F) {
            sum += weight * (at(place) - 0.5F);
            place = Vec3{place.y + place.z, place.z - place.y, 1.414F * place.x} * 1.47F + 0.37F;
        }
        return sum;
    }

private:
    static constexpr int kMask = 4095;
    static constexpr int kRow = 57;
    static constexpr int kLayer = 1549;

    std::array<float, kMask + 1> m_values{};
};

// `paint` is asked for each pixel, by its place from -1 to 1 to the right and upwards.
Image painted(int width, int height, const auto& paint)
{
    Image image{width, height, Bytes(std::size_t{4} * width * height)};
    auto byte = image.rgba.begin();
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const glm::vec2 place =
                2.0F * glm::vec2(x, height - 1 - y) / glm::vec2(width - 1, height - 1) - 1.0F;
            const Colour colour = glm::clamp(paint(place.x, place.y), 0.0F, 1.0F) * 255.0F + 0.5F;
            for (int channel = 0; channel < 4; ++channel)
                *byte++ = static_cast<std::uint8_t>(colour[channel]);
        }
    }
    return image;
}

// A band round the sky, about `pole`, with bright wisps and dark lanes of dust.
Colour nebulaAt(Vec3 way, Vec3 pole, const Theme& theme, const Noise& noise)
{
    const float bend = noise.at(way * 1.7F) - 0.5F;
    const float off = glm::dot(way, pole) + 0.55F * bend;
    const float band = 1 / (1 + 16 * off * off);
    const float body = noise.rough(way * 3.1F + bend * 1.3F, 5);
    const float density = smoothstep(0.3F, 1.25F, body + 0.52F * band - 0.06F);
    Vec3 light = Vec3{0.012F, 0.014F, 0.03F} + lightOf(theme.cloud) * (0.06F + 0.52F * density * band);
    if (density > 0.2F) {
        const float strands = noise.rough(way * 5.3F + body * 1.9F + 9.0F, 3);
        const float strength = smoothstep(0.2F, 0.95F, density);
        light += lightOf(theme.wisp) * (0.48F * strength * smoothstep(0.38F, 0.95F, strands + 0.5F * bend));
        light *= 1 - 0.8F * strength * smoothstep(0.5F, 0.22F, strands);
    }
    return {light, 1};
}

Sky::Card nebulaWall(int face, Vec3 pole, const Theme& theme, const Noise& noise)
{
    Sky::Card wall;
    wall.centre[face % 3] = face < 3 ? 1 : -1;
    wall.right[(face + 1) % 3] = 1;
    wall.up[(face + 2) % 3] = 1;
    wall.image = painted(kWallSide, kWallSide, [&](float x, float y) {
        return nebulaAt(glm::normalize(wall.centre + wall.right * x + wall.up * y), pole, theme, noise);
    });
    return wall;
}

void addStars(Sky& sky, Vec3 pole, Random& random)
{
    for (int star = 0; star < kStars; ++star) {
        Vec3 way = randomDirection(random);
        if (star % 3 == 0)
            way = glm::normalize(way - pole * (0.8F * glm::dot(way, pole)));
        const float brightness = std::pow(random.unit(), 5.0F);
        const Argb tint = random.percent(35) ? 0xffffc890 : 0xffa8c4ff;
        sky.stars.push_back(
            {way, way, 0.0042F * brightness * brightness,
             faded(mixed(tint, kWhite, random.unit()), 0.22F + 0.2F * random.unit() + 0.58F * brightness)});
    }
}

// Faces the origin, and leans by `slant`.
Sky::Card cardToward(Vec3 way, float halfWidth, float halfHeight, float slant)
{
    const Vec3 centre = glm::normalize(way);
    const Vec3 right = glm::normalize(glm::cross(centre, Vec3{slant, 1, 0}));
    return {{}, centre, right * halfWidth, glm::cross(right, centre) * halfHeight};
}

// A ball of radius 1, in the axes of its card.
class Planet {
public:
    Planet(const Theme& theme, const Noise& noise, Vec3 sun, float pixel)
        : m_theme(theme), m_noise(noise), m_sun(sun), m_pixel(pixel)
    {
    }

    Colour at(float x, float y) const
    {
        const float out = std::sqrt(x * x + y * y);
        const float depth = std::sqrt(std::max(0.0F, 1 - out * out));
        const float halo = smoothstep(1.075F, 0.97F, out);
        const float dawn = smoothstep(-0.45F, 0.6F, glm::dot(Vec3{x, y, 0}, m_sun));
        Colour colour{lightOf(m_theme.air), halo * halo * dawn};
        const Colour ring = m_theme.globe == Globe::Ringed ? ringAt(x, y) : Colour{0};
        if (y > 0)
            colour = over(ring, colour);
        if (out < 1)
            colour = over({litAt({x, y, depth}), std::min(1.0F, (1 - out) / m_pixel)}, colour);
        return y > 0 ? colour : over(ring, colour);
    }

private:
    static constexpr float kTilt = 0.27F; // the sine of the angle at which its equator is seen

    static Colour over(Colour top, Colour below)
    {
        const float alpha = top.a + below.a * (1 - top.a);
        return alpha > 0 ? Colour{mix(Vec3(below), Vec3(top), top.a / alpha), alpha} : Colour{0};
    }

    Vec3 groundAt(Vec3 place) const
    {
        const Vec3 low = lightOf(m_theme.low);
        const Vec3 high = lightOf(m_theme.high);
        const float land = m_noise.rough(place * 2.4F + 3.0F, 6);
        if (m_theme.globe == Globe::Rock)
            return mix(low, high, smoothstep(0.2F, 0.75F, land)) *
                   (0.7F + 0.3F * smoothstep(0.0F, 0.05F, std::abs(land - 0.46F)));
        if (m_theme.globe == Globe::Ocean) {
            const float cloud = m_noise.rough(place * Vec3{3, 6, 3} + land * 2.0F, 5);
            const Vec3 ground =
                mix(low * (0.5F + land), high * (1.9F - 1.5F * land), smoothstep(0.53F, 0.55F, land));
            return mix(ground, Vec3{1}, 0.92F * smoothstep(0.52F, 0.78F, cloud));
        }
        const float latitude = place.y * std::sqrt(1 - kTilt * kTilt) + place.z * kTilt + 0.11F * land;
        return mix(low, high,
                   smoothstep(0.15F, 0.8F, m_noise.rough({latitude * 6.5F, 0.5F, land * 0.4F}, 4)));
    }

    Vec3 litAt(Vec3 normal) const
    {
        const float sunward = glm::dot(normal, m_sun);
        const float rim = (1 - normal.z) * (1 - normal.z) * (1 - normal.z);
        const Vec3 day = groundAt(normal) * (0.03F + 0.85F * smoothstep(-0.12F, 0.85F, sunward));
        return mix(day, lightOf(m_theme.air), 0.85F * rim * smoothstep(-0.45F, 0.6F, sunward));
    }

    Colour ringAt(float x, float y) const
    {
        const Vec3 place{x, y, -y / kTilt * std::sqrt(1 - kTilt * kTilt)};
        const float out = glm::length(place);
        if (out < 1.28F || out > 2.15F)
            return Colour{0};
        const float grooves = m_noise.rough({out * 9, 4.5F, 0.5F}, 3);
        const float sunward = std::min(0.0F, glm::dot(place, m_sun));
        const float lit = smoothstep(0.95F, 1.04F, glm::length(place - m_sun * sunward));
        return {lightOf(m_theme.high) * (0.06F + lit * (0.4F + 0.45F * grooves)),
                smoothstep(0.22F, 0.6F, grooves) * smoothstep(1.28F, 1.36F, out) *
                    smoothstep(2.15F, 2.05F, out) * 0.88F};
    }

    const Theme& m_theme;
    const Noise& m_noise;
    Vec3 m_sun;
    float m_pixel;
};

Sky::Card planetCard(Vec3 way, float radius, const Theme& theme, const Noise& noise, Vec3 sun)
{
    constexpr float pixelsPerUnit = 900;
    const float reach = 1.09F;
    const float span = theme.globe == Globe::Ringed ? 2.17F : reach;
    Sky::Card card = cardToward(way, radius * span, radius * reach, 0.35F);
    const Planet planet(theme, noise,
                        {glm::dot(sun, glm::normalize(card.right)), glm::dot(sun, glm::normalize(card.up)),
                         -glm::dot(sun, card.centre)},
                        1.5F / (radius * pixelsPerUnit));
    const glm::ivec2 size(glm::vec2(span, reach) * (2 * radius * pixelsPerUnit));
    card.image = painted(size.x, size.y, [&](float x, float y) { return planet.at(x * span, y * reach); });
    return card;
}

Sky::Card sunCard(Vec3 way)
{
    Sky::Card card = cardToward(way, 0.24F, 0.24F, 0.2F);
    card.image = painted(192, 192, [](float x, float y) {
        const float out = std::sqrt(x * x + y * y);
        const float rays = 0.25F / (1 + 900 * std::abs(x * y));
        const float glare = (0.016F / (out * out + 0.004F) + rays) * smoothstep(1.0F, 0.1F, out);
        return Colour{mix(Vec3{1, 0.72F, 0.42F}, Vec3{1, 1, 0.96F}, std::min(glare, 1.0F)), glare};
    });
    return card;
}

} // namespace

// A level begins facing +z. The planet is ahead and to one side, and the sun behind on the other.
Backdrop makeBackdrop(int index)
{
    const Theme& theme = kThemes[index];
    const float side = index % 2 == 0 ? -1 : 1;
    Random random(index + 1);
    const Noise noise(random);
    const Vec3 pole = glm::normalize(Vec3{side * (0.3F + 0.4F * random.unit()), 1, -0.12F});
    const Vec3 sun = glm::normalize(Vec3{-side, 0.62F, -0.28F});

    Sky sky;
    std::array<std::future<Sky::Card>, 6> walls;
    for (int face = 0; face < std::ssize(walls); ++face)
        walls[face] =
            std::async(std::launch::async, [&, face] { return nebulaWall(face, pole, theme, noise); });
    addStars(sky, pole, random);
    const Theme moon{0, 0, Globe::Rock, 0xff4a4a52, 0xffc8c4bc, 0xff30343c};
    sky.bodies.push_back(planetCard({-side * 0.3F, 0.42F, 1}, 0.03F, moon, noise, sun));
    sky.bodies.push_back(planetCard({side * 0.46F, 0.06F + 0.14F * random.unit(), 1},
                                    theme.globe == Globe::Ringed ? 0.14F : 0.19F, theme, noise, sun));
    sky.bodies.push_back(sunCard(sun));
    for (std::future<Sky::Card>& wall : walls)
        sky.walls.push_back(wall.get());
    return {std::make_shared<const Sky>(std::move(sky)), sun, mixed(0xff4a5060, theme.wisp, 0.18F)};
}

void addBackdrop(Space& space, const Backdrop& backdrop)
{
    space.sky = backdrop.sky;
    space.sun = backdrop.sun;
    space.skylight = backdrop.skylight;
}

} // namespace fracas::dogfight
