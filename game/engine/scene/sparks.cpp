#include "game/engine/scene/sparks.h"

#include <cmath>
#include <numbers>

namespace fracas {
namespace {

constexpr float kDragPerSecond = 2.6F;
// A spark is drawn as long as the way that it flies in this time.
constexpr float kExposureSeconds = 0.06F;

} // namespace

Vec3 randomDirection(Random& random)
{
    const float z = 2 * random.unit() - 1;
    const float angle = 2 * std::numbers::pi_v<float> * random.unit();
    const float across = std::sqrt(1 - z * z);
    return {across * std::cos(angle), across * std::sin(angle), z};
}

void Sparks::burst(Vec3 place, Argb colour, int count, float reach, float seconds)
{
    for (int i = 0; i < count; ++i) {
        const float speed = reach * kDragPerSecond * (0.25F + m_random.unit());
        m_sparks.push_back(
            {place, randomDirection(m_random) * speed, mixed(colour, kWhite, 0.4F * m_random.unit()),
             reach * (0.012F + 0.016F * m_random.unit()), seconds * (1 + 2 * m_random.unit()) / 3});
    }
}

void Sparks::flash(Vec3 place, Argb colour, float radius, float seconds)
{
    m_sparks.push_back({place, Vec3{0}, colour, radius, seconds});
}

void Sparks::advance(float seconds)
{
    const float kept = std::exp(-kDragPerSecond * seconds);
    for (Spark& spark : m_sparks) {
        spark.position += spark.velocity * ((1 - kept) / kDragPerSecond);
        spark.velocity *= kept;
        spark.age += seconds;
    }
    std::erase_if(m_sparks, [](const Spark& spark) { return spark.age >= spark.lifetime; });
}

void Sparks::draw(Space& space) const
{
    for (const Spark& spark : m_sparks) {
        const float spent = spark.age / spark.lifetime;
        space.sparks.push_back({spark.position - spark.velocity * kExposureSeconds, spark.position,
                                spark.radius,
                                faded(mixed(kWhite, spark.colour, 0.3F + 4 * spent), 1 - spent * spent)});
    }
}

} // namespace fracas
