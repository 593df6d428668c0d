#include "game/titles/dogfight/view/ship_shape.h"

#include "game/engine/core/random.h"
#include "game/engine/scene/shapes.h"
#include "game/titles/dogfight/hull/hull_model.h"

#include <glm/gtc/quaternion.hpp>
#include <map>
#include <set>

namespace fracas::dogfight {
namespace {

constexpr int kPlatingSide = 256;
constexpr std::size_t kMostEngines = 12;
// In lengths of the ship.
constexpr float kFineRange = 60;
constexpr float kVisibleRange = 600;
// A model with more triangles gets a mesh of middling detail too.
constexpr std::size_t kLightModel = 6000;

Vec3 toVec3(const std::array<float, 3>& numbers)
{
    return {numbers[0], numbers[1], numbers[2]};
}

struct Plate {
    int x, y, width, height;
};

void paintPlate(Image& image, Plate plate, Random& random)
{
    const int shade = random.percent(12) ? random.between(185, 210) : random.between(226, 255);
    const bool vented = plate.width <= 32 && plate.height <= 32 && random.percent(12);
    for (int y = 0; y < plate.height; ++y) {
        for (int x = 0; x < plate.width; ++x) {
            const bool slot = vented && y % 4 == 1 && std::min({x, y, plate.width - x, plate.height - y}) > 4;
            const int value = x == 0 || y == 0 || slot ? 135 : shade - 10 * y / plate.height;
            std::fill_n(&image.rgba[4 * ((plate.y + y) * kPlatingSide + plate.x + x)], 3, value);
        }
    }
}

// Plates of many sizes with seams between them, which fit together where it repeats.
std::shared_ptr<const Image> plating()
{
    static const auto made = [] {
        Image image{kPlatingSide, kPlatingSide, Bytes(4 * kPlatingSide * kPlatingSide, 255)};
        Random random(3);
        std::vector<Plate> plates{{0, 0, kPlatingSide, kPlatingSide}};
        while (!plates.empty()) {
            const Plate plate = plates.back();
            plates.pop_back();
            const int longest = std::max(plate.width, plate.height);
            if (longest < 30 || (longest < 72 && random.percent(45))) {
                paintPlate(image, plate, random);
                continue;
            }
            const int cut = longest * random.between(32, 68) / 100;
            const auto [x, y, width, height] = plate;
            if (width > height)
                plates.insert(plates.end(), {{x, y, cut, height}, {x + cut, y, width - cut, height}});
            else
                plates.insert(plates.end(), {{x, y, width, cut}, {x, y + cut, width, height - cut}});
        }
        return std::make_shared<const Image>(std::move(image));
    }();
    return made;
}

ModelData standIn()
{
    HullPart wedge = newPart(PartKind::Body);
    wedge.sides = 3;
    wedge.sections = {{-1, 1.3F, 0.5F}, {1, 0.1F, 0.05F, 0, -0.1F}};
    HullPart engine = newPart(PartKind::Engine);
    engine.scale = {0.25F, 0.25F, 0.25F};
    engine.position = {0, -0.06F, -1.1F};
    return hullModel({{wedge, engine}});
}

void measure(const ModelData& model, ShipShape& shape)
{
    Vec3 least{ModelData::kMaxCoordinate};
    Vec3 most = -least;
    for (const ModelData::Part& part : model.parts) {
        for (const std::uint32_t index : part.indices) {
            least = glm::min(least, toVec3(part.vertices[index].position));
            most = glm::max(most, toVec3(part.vertices[index].position));
        }
    }
    const Vec3 size = most - least;
    shape.middle = (least + most) * 0.5F;
    // One that is flat along z must not grow without bounds.
    shape.scale = shape.length / std::max({size.z, size.x / 20, size.y / 20, 1e-12F});
}

bool glows(const ModelData::Part& part)
{
    return std::max({part.emissive >> 16 & 255, part.emissive >> 8 & 255, part.emissive & 255}) > 80;
}

// Laid on from the side that the face is turned to most.
Point platingTexel(Vec3 position, Vec3 facing, float length)
{
    const Vec3 place = position / (1.3F * std::pow(length, 0.66F));
    const Vec3 share = glm::abs(facing);
    if (share.z > share.x && share.z > share.y)
        return {std::abs(place.x), place.y};
    return {place.z, share.x > share.y ? place.y : std::abs(place.x)};
}

void append(Mesh& mesh, const ModelData::Part& part, const ShipShape& shape)
{
    const Argb colour = glows(part) ? part.emissive & 0xffffff : part.colour | 0xff000000;
    // A vertex is shared only by triangles whose plating is laid on the same way.
    std::map<std::tuple<std::uint32_t, float, float>, std::uint32_t> added;
    const auto placeOf = [&](std::size_t corner) {
        return (toVec3(part.vertices[part.indices[corner]].position) - shape.middle) * shape.scale;
    };
    for (std::size_t first = 0; first < part.indices.size(); first += 3) {
        const Vec3 facing =
            glm::cross(placeOf(first + 1) - placeOf(first), placeOf(first + 2) - placeOf(first));
        for (std::size_t corner = first; corner < first + 3 && facing != Vec3{0}; ++corner) {
            const ModelData::Vertex& vertex = part.vertices[part.indices[corner]];
            const Point texel = part.texture ? Point{vertex.uv[0], vertex.uv[1]}
                                             : platingTexel(placeOf(corner), facing, shape.length);
            const auto [entry, fresh] =
                added.try_emplace({part.indices[corner], texel.x, texel.y}, mesh.vertices.size());
            if (fresh)
                mesh.vertices.push_back({placeOf(corner), toVec3(vertex.normal), texel, colour});
            mesh.indices.push_back(entry->second);
        }
    }
}

// All the vertices in a cell of a grid become one, and the triangles that still have three corners stay.
Mesh coarsened(const Mesh& mesh, float cellSize, float range)
{
    using Cell = std::array<int, 3>;
    const auto cellOf = [&](const Mesh::Vertex& vertex) {
        const glm::ivec3 cell = glm::round(vertex.position / cellSize);
        return Cell{cell.x, cell.y, cell.z};
    };
    std::map<Cell, glm::vec4> sums;
    for (const Mesh::Vertex& vertex : mesh.vertices)
        sums.try_emplace(cellOf(vertex), 0.0F).first->second += glm::vec4(vertex.position, 1);

    Mesh coarse{.range = range};
    std::set<std::array<Cell, 3>> kept;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](std::size_t i) { return mesh.vertices[mesh.indices[first + i]]; };
        std::array cells{cellOf(corner(0)), cellOf(corner(1)), cellOf(corner(2))};
        std::ranges::rotate(cells, std::ranges::min_element(cells));
        if (cells[0] == cells[1] || cells[1] == cells[2] || cells[0] == cells[2] ||
            !kept.insert(cells).second)
            continue;
        for (std::size_t i = 0; i < 3; ++i) {
            const glm::vec4 sum = sums[cellOf(corner(i))];
            coarse.indices.push_back(static_cast<std::uint32_t>(coarse.vertices.size()));
            coarse.vertices.push_back(
                {Vec3(sum) / sum.w, corner(i).normal, corner(i).texel, corner(i).colour});
        }
    }
    return coarse;
}

std::shared_ptr<const Model> withCoarserMeshes(Mesh mesh, std::shared_ptr<const Image> texture, float length)
{
    const bool heavy = mesh.indices.size() / 3 > kLightModel;
    mesh.range = length * (heavy ? 8 : kFineRange);
    std::vector meshes{mesh};
    if (heavy)
        meshes.push_back(coarsened(mesh, length / 32, length * kFineRange));
    meshes.push_back(coarsened(mesh, length / 5, length * kVisibleRange));
    Model model = *modelOf(std::move(meshes));
    model.texture = std::move(texture);
    return std::make_shared<const Model>(std::move(model));
}

// Glowing triangles that face backwards and touch each other are one engine.
void findEngines(const Mesh& mesh, ShipShape& shape)
{
    struct Patch {
        Vec3 least, most;
        Argb colour;
    };
    std::vector<Patch> patches;
    for (std::size_t first = 0; first < mesh.indices.size() && patches.size() < 1000; first += 3) {
        const auto corner = [&](std::size_t i) { return mesh.vertices[mesh.indices[first + i]]; };
        if (corner(0).colour >> 24 != 0 || corner(0).normal.z > -0.97F)
            continue;
        Patch patch{glm::min(corner(0).position, glm::min(corner(1).position, corner(2).position)),
                    glm::max(corner(0).position, glm::max(corner(1).position, corner(2).position)),
                    corner(0).colour | 0xff000000};
        std::erase_if(patches, [&](const Patch& other) {
            const Vec3 gap = glm::max(other.least - patch.most, patch.least - other.most);
            if (std::max({gap.x, gap.y, gap.z}) > shape.length / 1000)
                return false;
            patch = {glm::min(patch.least, other.least), glm::max(patch.most, other.most), patch.colour};
            return true;
        });
        patches.push_back(patch);
    }
    for (const Patch& patch : patches) {
        const Vec3 half = (patch.most - patch.least) * 0.5F;
        // What is smaller is a lamp or a window.
        if (std::min(half.x, half.y) > shape.length / 90 && shape.engines.size() < kMostEngines)
            shape.engines.push_back({patch.least + half, std::min(half.x, half.y), patch.colour});
    }
}

} // namespace

ShipShape shapeShip(const std::optional<ModelData>& model, float length)
{
    if (!model || !model->whole())
        return shapeShip(standIn(), length);
    ShipShape shape{.length = length};
    measure(*model, shape);
    std::map<std::optional<int>, Mesh> meshes;
    for (const ModelData::Part& part : model->parts)
        append(meshes[part.texture], part, shape);
    for (auto& [texture, mesh] : meshes) {
        findEngines(mesh, shape);
        shape.models.push_back(withCoarserMeshes(
            std::move(mesh), texture ? std::make_shared<const Image>(model->textures[*texture]) : plating(),
            length));
        shape.radius = std::max(shape.radius, shape.models.back()->radius);
    }
    return shape.radius > 0 ? shape : shapeShip(standIn(), length);
}

Flock& flockOf(Space& space, const std::shared_ptr<const Model>& model, Finish finish)
{
    const auto flock = std::ranges::find(space.flocks, model, &Flock::model);
    return flock != space.flocks.end() ? *flock : space.flocks.emplace_back(Flock{model, finish});
}

void addShip(Space& space, const ShipShape& shape, const Pose& pose, ShipTouches touches)
{
    for (const std::shared_ptr<const Model>& model : shape.models)
        flockOf(space, model, Finish::Plated).places.push_back({pose, Vec3{touches.size}, touches.wash, 1});

    const Vec3 back = pose.rotation * Vec3{0, 0, -1};
    const bool distant = glm::distance(pose.position, space.camera.pose.position) > shape.length * kFineRange;
    for (const ShipShape::Engine& engine : shape.engines) {
        const float radius = engine.radius * touches.size;
        const Vec3 mouth = pose.position + pose.rotation * engine.position * touches.size + back * radius;
        if (distant)
            return space.sparks.push_back({mouth, mouth, radius * 4, engine.colour});
        space.sparks.push_back({mouth, mouth, radius * (2 + 0.7F * touches.thrust),
                                faded(engine.colour, 0.3F + 0.2F * touches.thrust)});
        space.beams.push_back({mouth - back * radius, mouth + back * (radius * (1 + 9 * touches.thrust)),
                               radius * 1.1F, faded(engine.colour, 0.8F), 0, 0.4F});
    }
}

} // namespace fracas::dogfight
