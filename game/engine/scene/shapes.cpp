#include "game/engine/scene/shapes.h"

#include <glm/gtc/quaternion.hpp>

namespace fracas {

Mesh skinOver(std::span<const Hoop> hoops, int sides)
{
    Mesh mesh;
    for (const Hoop& hoop : hoops) {
        for (int side = 0; side < sides; ++side) {
            const float angle = glm::two_pi<float>() * static_cast<float>(side) / static_cast<float>(sides);
            const Vec3 outward{std::cos(angle), std::sin(angle), 0};
            const Vec3 normal = outward * std::cos(hoop.taper) + Vec3{0, 0, -std::sin(hoop.taper)};
            mesh.vertices.push_back({hoop.pose.position + hoop.pose.rotation * (outward * hoop.radius),
                                     hoop.pose.rotation * normal});
        }
    }
    const auto round = static_cast<std::uint32_t>(sides);
    for (std::uint32_t a = 0; a + round < mesh.vertices.size(); ++a) {
        const std::uint32_t b = a - a % round + (a + 1) % round;
        mesh.indices.insert(mesh.indices.end(), {a, a + round, b, b, a + round, b + round});
    }
    return mesh;
}

Mesh ballMesh(float radius, int sides)
{
    const int bands = sides / 2;
    std::vector<Hoop> hoops;
    for (int band = 0; band <= bands; ++band) {
        const float taper = glm::pi<float>() * (static_cast<float>(band) / static_cast<float>(bands) - 0.5F);
        hoops.push_back({{{0, 0, -radius * std::sin(taper)}}, radius * std::cos(taper), taper});
    }
    return skinOver(hoops, sides);
}

void addFace(Mesh& mesh, Vec3 corner, Vec3 across, Vec3 along)
{
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    const Vec3 normal = glm::normalize(glm::cross(across, along));
    for (const Vec3& position : {corner, corner + across, corner + across + along, corner + along})
        mesh.vertices.push_back({position, normal});
    mesh.indices.insert(mesh.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
}

std::shared_ptr<const Model> modelOf(std::vector<Mesh> meshes)
{
    float radius = 0;
    for (const Mesh& mesh : meshes) {
        for (const Mesh::Vertex& vertex : mesh.vertices)
            radius = std::max(radius, glm::length(vertex.position));
    }
    return std::make_shared<const Model>(Model{std::move(meshes), radius});
}

} // namespace fracas
