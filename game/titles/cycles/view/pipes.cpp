#include "game/titles/cycles/view/pipes.h"

#include "game/engine/scene/shapes.h"

#include <glm/gtc/quaternion.hpp>

namespace fracas::cycles {
namespace {

struct Detail {
    int sides = 0;
    int bends = 0; // the pieces of an elbow
    float range = 0;
};

constexpr std::array kDetails{Detail{16, 8, 1.8F}, Detail{10, 4, 3.5F}, Detail{6, 3, 7}, Detail{5, 2, 1e9F}};
// Where a pipe is narrower than this share of the picture's height, its elbows cannot be made out.
constexpr float kRodWidth = 0.0105F;
// Short tubes can be sorted, culled and coarsened.
constexpr int kLongestTube = 3;
// Where a coarse piece meets a fine one, this closes the crack.
constexpr float kOverlap = 0.012F;

std::shared_ptr<const Model> detailed(const auto& make)
{
    std::vector<Mesh> meshes;
    for (const Detail& detail : kDetails) {
        meshes.push_back(make(detail));
        meshes.back().range = detail.range;
    }
    return modelOf(std::move(meshes));
}

// Round the corner at the origin, from heading along -z to heading along +y.
Pose onElbow(float share)
{
    const float angle = glm::half_pi<float>() * share;
    return {Vec3{0, 1 - std::cos(angle), 1 - std::sin(angle)} * kElbowRadius, Rotation(Vec3{angle, 0, 0})};
}

Mesh elbowMesh(const Detail& detail)
{
    std::vector<Hoop> hoops;
    for (int i = 0; i <= detail.bends; ++i)
        hoops.push_back({onElbow(static_cast<float>(i) / static_cast<float>(detail.bends)), kPipeRadius});
    return skinOver(hoops, detail.sides);
}

Mesh tubeMesh(const Detail& detail)
{
    return skinOver(std::array{Hoop{{{0, 0, 0.5F}}, kPipeRadius}, Hoop{{{0, 0, -0.5F}}, kPipeRadius}},
                    detail.sides);
}

Vec3i wayInto(const Track& track, int index)
{
    return track.cell(index) - track.cell(index - 1);
}

bool bendsAt(const Track& track, int index)
{
    return cross(wayInto(track, index), wayInto(track, index + 1)) != Vec3i{};
}

// Calls `visit` with the indices of the cells at the ends of each straight run that the stretch touches.
void forEachRun(const Stretch& stretch, int longest, const auto& visit)
{
    const int last = static_cast<int>(std::ceil(stretch.to));
    for (int begin = static_cast<int>(stretch.from), end = begin + 1; begin < last; ++end) {
        if (end == last || end - begin == longest || bendsAt(stretch.track, end)) {
            visit(begin, end);
            begin = end;
        }
    }
}

Streak rodOf(const Stretch& stretch, int begin, int end, float radius)
{
    return {stretch.track.pointAt(std::max<double>(begin, stretch.from)),
            stretch.track.pointAt(std::min<double>(end, stretch.to)), radius, stretch.colour};
}

// How far a distance is through the elbow of a cell.
float shareOfElbow(int index, double distance)
{
    return std::clamp(static_cast<float>(distance - index) / (2 * kElbowRadius) + 0.5F, 0.0F, 1.0F);
}

} // namespace

Pipes::Pipes()
    : m_tubes{detailed(tubeMesh)}, m_elbows{detailed(elbowMesh)},
      m_balls{detailed([](const Detail& detail) { return ballMesh(1, detail.sides + 2); })}
{
    for (std::size_t in = 0; in < kDirections.size(); ++in) {
        for (std::size_t out = 0; out < kDirections.size(); ++out) {
            const Facing bent{kDirections[in], kDirections[out]};
            m_rotations[in][out] =
                rotationOf(bent.valid() ? bent : Facing{bent.forward, kDirections[(in + 2) % 6]});
        }
    }
}

Rotation Pipes::rotationFor(Vec3i in, Vec3i out) const
{
    // The remainder is for the way into a track's first cell, which has no direction.
    return m_rotations[indexOfDirection(in) % 6][indexOfDirection(out) % 6];
}

void Pipes::layTube(const Stretch& stretch, Vec3 from, Vec3 to, Rotation rotation)
{
    m_tubes.places.push_back({{(from + to) * 0.5F, rotation},
                              {1, 1, glm::distance(from, to) + 2 * kOverlap},
                              stretch.colour,
                              stretch.glow});
}

// One that the stretch begins or ends in is pieced together.
void Pipes::layElbow(const Stretch& stretch, int index)
{
    constexpr int pieces = 5;
    const Track& track = stretch.track;
    const Pose pose{middleOf(track.cell(index)),
                    rotationFor(wayInto(track, index), wayInto(track, index + 1))};
    const float first = shareOfElbow(index, stretch.from);
    const float last = shareOfElbow(index, stretch.to);
    if (first == 0 && last == 1)
        return m_elbows.places.push_back({pose, Vec3{1}, stretch.colour, stretch.glow});
    const auto at = [&](float piece) { return onElbow(glm::mix(first, last, piece / pieces)); };
    for (int i = 0; i < pieces && first < last; ++i) {
        const auto piece = static_cast<float>(i);
        layTube(stretch, pose.position + pose.rotation * at(piece - 0.2F).position,
                pose.position + pose.rotation * at(piece + 1.2F).position,
                pose.rotation * at(piece + 0.5F).rotation);
    }
}

void Pipes::lay(const Stretch& stretch, Space& space)
{
    if (stretch.to <= stretch.from)
        return;
    const Track& track = stretch.track;
    const float rodDistance = 2 * kPipeRadius * space.camera.focalLength(1) / kRodWidth;
    const auto isFar = [&](Vec3 place) {
        return glm::distance(place, space.camera.pose.position) > rodDistance;
    };
    const auto hasElbow = [&](int index) {
        return bendsAt(track, index) && !isFar(middleOf(track.cell(index)));
    };
    if (const int first = static_cast<int>(stretch.from); hasElbow(first))
        layElbow(stretch, first);
    forEachRun(stretch, kLongestTube, [&](int begin, int end) {
        if (isFar(middleOf(track.cell(begin))) && isFar(middleOf(track.cell(end))))
            return space.rods.push_back(rodOf(stretch, begin, end, kPipeRadius));
        const bool bends = hasElbow(end);
        const double from = std::max<double>(stretch.from, begin + (hasElbow(begin) ? kElbowRadius : 0));
        const double to = std::min<double>(stretch.to, end - (bends ? kElbowRadius : 0));
        const Vec3i way = wayInto(track, end);
        if (from < to)
            layTube(stretch, track.pointAt(from), track.pointAt(to), rotationFor(way, way));
        if (bends)
            layElbow(stretch, end);
    });
    for (const double end : {stretch.from, stretch.to}) {
        const int index = static_cast<int>(std::lround(end));
        Vec3 place = track.pointAt(end);
        if (std::abs(end - index) < kElbowRadius && hasElbow(index))
            place =
                middleOf(track.cell(index)) + rotationFor(wayInto(track, index), wayInto(track, index + 1)) *
                                                  onElbow(shareOfElbow(index, end)).position;
        m_balls.places.push_back({{place}, Vec3{1.3F * kPipeRadius}, stretch.colour, stretch.glow});
    }
}

void Pipes::finish(Space& space)
{
    for (Flock* flock : {&m_elbows, &m_tubes, &m_balls}) {
        space.flocks.push_back(*flock);
        flock->places.clear();
    }
}

void layRods(const Stretch& stretch, float radius, Space& space)
{
    forEachRun(stretch, kMaxSide,
               [&](int begin, int end) { space.rods.push_back(rodOf(stretch, begin, end, radius)); });
}

} // namespace fracas::cycles
