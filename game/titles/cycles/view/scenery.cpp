#include "game/titles/cycles/view/scenery.h"

#include "game/engine/scene/shapes.h"
#include "game/engine/scene/sparks.h"
#include "game/titles/common/view/hud_pieces.h"

#include <glm/gtc/quaternion.hpp>

namespace fracas::cycles {
namespace {

constexpr Argb kVoid = 0xff05060d;
constexpr Argb kEdgeColour = 0xff3c62c8;
constexpr Argb kFoodColour = 0xffe8ffb0;
constexpr Vec3 kSun{0.35F, 0.5F, -0.8F};
// The overview shows only so many cells, shared among the trails, which bounds its cost in a vast arena.
constexpr double kOverviewCells = 1000;

// The faces that open cells show of one kind of ground in one direction, joined into rectangles. A software
// rasteriser shades the pixels along each seam twice.
void addFaces(Mesh& mesh, const Arena& arena, Ground ground, std::size_t direction)
{
    const Vec3i outward = kDirections[direction];
    const Vec3i along = kDirections[(direction / 2 * 2 + 2) % 6];
    const Vec3i across = kDirections[(direction / 2 * 2 + 4) % 6];
    const auto shows = [&](Vec3i cell) {
        return arena.at(cell) == Ground::Open && arena.at(cell + outward) == ground;
    };
    // 0 unless a strip begins in the cell.
    const auto stripAt = [&](Vec3i cell) {
        int length = 0;
        while (shows(cell + along * length) && (length > 0 || !shows(cell - along)))
            ++length;
        return length;
    };
    forEachCell({}, arena.size - Vec3i{1, 1, 1}, [&](Vec3i cell) {
        const int length = stripAt(cell);
        if (length == 0 || stripAt(cell - across) == length)
            return;
        int width = 1;
        while (stripAt(cell + across * width) == length)
            ++width;
        std::array sides{vectorOf(across * width), vectorOf(along * length)};
        if (cross(outward, along) != across)
            std::swap(sides[0], sides[1]);
        addFace(mesh, middleOf(cell) + vectorOf(outward - along - across) * 0.5F, sides[0], sides[1]);
    });
}

Flock facesOf(const Arena& arena, Ground ground, Argb colour, float glow)
{
    Mesh mesh;
    for (std::size_t direction = 0; direction < kDirections.size(); ++direction)
        addFaces(mesh, arena, ground, direction);
    return {modelOf({std::move(mesh)}), Finish::Grid, {{.colour = colour, .glow = glow}}};
}

// The edges of the box, where open cells reach them.
std::vector<Streak> edgesOf(const Arena& arena)
{
    std::vector<Streak> edges;
    forEachCell({}, {1, 1, 0}, [&](Vec3i side) {
        for (int axis = 0; axis < 3; ++axis) {
            const Vec3i along = kDirections[2 * axis];
            const Vec3i u = kDirections[(2 * axis + 2) % 6] * side.x;
            const Vec3i v = kDirections[(2 * axis + 4) % 6] * side.y;
            const Vec3i corner = u * dot(u, arena.size) + v * dot(v, arena.size);
            for (int i = 0; i < dot(along, arena.size); ++i) {
                const Vec3i from = corner + along * i;
                if (arena.at(from - u - v) == Ground::Open)
                    edges.push_back({vectorOf(from), vectorOf(from + along), 0.022F, kEdgeColour});
            }
        }
    });
    return edges;
}

std::vector<Streak> starsRound(const Arena& arena)
{
    Random random(1);
    std::vector<Streak> stars(700);
    for (Streak& star : stars) {
        star.from = star.to = vectorOf(arena.size) * 0.5F + randomDirection(random) * 260.0F;
        const float brightness = random.unit();
        star.radius = 0.9F * brightness * brightness;
        star.colour = faded(mixed(0xff9fb8ff, 0xffffe8c8, random.unit()), 0.3F + 0.6F * brightness);
    }
    return stars;
}

// A dart, round its middle.
std::shared_ptr<const Model> cycleModel()
{
    const std::array hoops{Hoop{{{0, 0, 0.3F}}, 0, -1.5F},      Hoop{{{0, 0, 0.27F}}, 0.2F, -0.7F},
                           Hoop{{{0, 0, 0.16F}}, 0.27F, 0},     Hoop{{{0, 0, 0}}, 0.22F, 0.4F},
                           Hoop{{{0, 0, -0.2F}}, 0.11F, 0.55F}, Hoop{{{0, 0, -0.36F}}, 0, 0.7F}};
    return modelOf({skinOver(hoops, 14)});
}

// Frames what lies straight ahead, and marks the corners of each cell on the way there.
void drawGuides(const Moment& moment, Space& space)
{
    constexpr int mostGates = 12;
    const Outlook& outlook = *moment.outlook;
    const Facing facing = moment.own->facing().turned(moment.own->plan());
    const Vec3 forward = vectorOf(facing.forward);
    const Vec3 face = middleOf(outlook.block) - forward * 0.53F;
    Vec3 right = vectorOf(facing.right());
    Vec3 up = vectorOf(facing.up);
    for (int side = 0; side < 4; ++side) {
        const Vec3 corner = face + (right + up) * 0.42F;
        for (const Vec3& arm : {right, up})
            space.rods.push_back(
                {corner, corner - arm * (0.16F + 0.26F * outlook.danger), 0.012F, outlook.colour()});
        for (int gate = std::max(1, outlook.freeCells - mostGates); gate <= outlook.freeCells + 1; ++gate) {
            const Vec3 place = corner - forward * static_cast<float>(gate);
            space.sparks.push_back({place, place + forward * 0.1F, 0.012F, faded(outlook.colour(), 0.8F)});
        }
        right = -std::exchange(up, right);
    }
}

Space spaceRound(Vec3 centre, const Camera& camera, Box window)
{
    const float radius = glm::length(centre);
    return {.window = window,
            .camera = camera,
            .background = kVoid,
            .sun = kSun,
            .lamp = {centre, 0xff3868c0, radius * 0.7F},
            .clear = std::max(1.5F, glm::distance(camera.pose.position, centre) - radius * 0.6F),
            .haze = 3 + radius * 0.9F,
            .glow = 1.1F};
}

} // namespace

Scenery::Scenery(const Arena& arena)
    : m_cycle(cycleModel()), m_walls(facesOf(arena, Ground::Wall, kWallColour, 0)),
      m_obstacles(facesOf(arena, Ground::Obstacle, kObstacleColour, 0.4F)), m_edges(edgesOf(arena)),
      m_stars(starsRound(arena))
{
}

Space Scenery::draw(const Moment& moment, std::span<const Vec3i> food)
{
    Space space = spaceRound(moment.centre(), moment.camera, moment.stage.place(Stage::kField));
    if (moment.outlook) {
        const Argb light = mixed(0xff58a8ff, moment.outlook->colour(), 1.2F * moment.outlook->danger);
        space.lamp = {moment.own->position(), light, 2.2F};
        space.clear = 1.5F;
        drawGuides(moment, space);
    }
    drawRiders(moment, space);
    drawFood(moment, food, space);
    drawArena(space, moment.viewpoint != Viewpoint::Cockpit);
    return space;
}

Space Scenery::drawStarts(const Arena& arena, const Camera& camera, Box window) const
{
    Space space = spaceRound(vectorOf(arena.size) * 0.5F, camera, window);
    Flock& cycles = space.flocks.emplace_back(Flock{m_cycle});
    for (int seat = 0; const Start& start : arena.starts)
        cycles.places.push_back(
            {{middleOf(start.cell), rotationOf(start.facing)}, Vec3{1.5F}, badgeColour(seat++), 1});
    drawArena(space, true);
    return space;
}

void Scenery::drawArena(Space& space, bool stars) const
{
    space.flocks.push_back(m_obstacles);
    space.flocks.push_back(m_walls);
    space.rods.insert(space.rods.end(), m_edges.begin(), m_edges.end());
    if (stars)
        space.sparks.insert(space.sparks.end(), m_stars.begin(), m_stars.end());
}

void Scenery::drawRiders(const Moment& moment, Space& space)
{
    Flock cycles{m_cycle};
    for (Seat seat = 0; seat < moment.race.seats(); ++seat) {
        const Track& track = moment.tracks[seat];
        if (!track.present())
            continue;
        Look& look = m_looks[seat];
        const Argb colour = moment.colourOf(seat);
        look.embers = track.riding() ? 1 : look.embers * (1 - easing(moment.seconds(), 0.6F));
        const float turned =
            track.progress() > 0 ? easing(moment.seconds(), 0.12F * moment.stepSeconds()) : 1;
        look.nose = glm::mix(look.nose, vectorOf(track.heading()), turned);
        // The pipe ends before the next elbow, which is not known yet; and well behind a camera that rides
        // it.
        const bool inside = glm::distance(track.position(), space.camera.pose.position) < 0.6F;
        const double gap = inside ? 1.15 : track.riding() ? kElbowRadius : 0;
        m_pipes.lay({track, track.tail(), track.tip() - gap,
                     mixed(mixed(colour, kVoid, 0.22F), colour, look.embers), 0.65F + 0.35F * look.embers},
                    space);
        if (!track.riding() || inside)
            continue;
        const Rotation rotation(Vec3{0, 0, -1}, glm::normalize(look.nose + 1e-4F));
        cycles.places.push_back({{track.position(), rotation}, Vec3{1}, mixed(colour, kWhite, 0.45F), 1});
        if (&track != moment.own)
            space.sparks.push_back({track.position(), track.position(), 0.7F, faded(colour, 0.6F)});
    }
    m_pipes.finish(space);
    space.flocks.push_back(std::move(cycles));
}

void Scenery::drawFood(const Moment& moment, std::span<const Vec3i> food, Space& space) const
{
    Flock pellets{m_pipes.ball()};
    for (const Vec3i cell : food) {
        const Vec3 place = middleOf(cell);
        const auto pulse = static_cast<float>(std::sin(4 * moment.clock + cell.x + cell.y + cell.z));
        // It shrinks away from a camera that is about to swallow it.
        const float size = std::min(1.0F, glm::distance(place, space.camera.pose.position) * 0.8F);
        pellets.places.push_back({{place}, Vec3{size * (0.15F + 0.02F * pulse)}, kFoodColour, 1});
        space.sparks.push_back({place, place, size * 0.45F, faded(palette::kGood, 0.7F)});
    }
    space.flocks.push_back(std::move(pellets));
}

Space Scenery::drawOverview(const Moment& moment, const Camera& camera, std::span<const Vec3i> food) const
{
    const float radius = glm::length(moment.centre());
    Space space{.window = moment.stage.place(panelScreen(moment.stage)),
                .camera = camera,
                .background = palette::kInk,
                .sun = kSun,
                .lamp = {moment.centre(), 0xff203868, radius},
                .clear = glm::distance(camera.pose.position, moment.centre()) - radius / 2,
                .haze = 1.4F * radius,
                .flocks = {m_obstacles, m_walls},
                .rods = m_edges};
    const auto dot = [&](Vec3 place, float size, Argb colour) {
        // Brought towards the camera, so that nothing hides it.
        const Vec3 near = glm::mix(place, camera.pose.position, 0.6F);
        space.sparks.push_back({near, near, size * radius, colour});
    };
    for (Seat seat = 0; seat < moment.race.seats(); ++seat) {
        const Track& track = moment.tracks[seat];
        if (!track.present())
            continue;
        const bool own = moment.isOwn(seat);
        const Argb colour = moment.colourOf(seat);
        layRods({track, std::max(track.tail(), track.tip() - kOverviewCells / moment.race.seats()),
                 track.tip(), mixed(colour, palette::kInk, track.riding() ? 0 : 0.45F)},
                own ? 0.12F : 0.07F, space);
        if (track.riding()) {
            dot(track.position(), own ? 0.07F : 0.04F, colour);
            dot(track.position(), own ? 0.035F : 0.018F, kWhite);
        }
    }
    for (const Vec3i cell : food)
        dot(middleOf(cell), 0.016F, kFoodColour);
    return space;
}

} // namespace fracas::cycles
