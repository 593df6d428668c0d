// Makes meshes from a few numbers.
#pragma once

#include "game/engine/scene/space.h"

#include <span>

namespace fracas {

// A cross-section of a round body. Its axis is the pose's z.
struct Hoop {
    Pose pose;
    float radius = 0;
    float taper = 0; // radians by which the surface leans in towards the nose
};

// A smooth skin over hoops that are listed from the tail to the nose. It is open where a radius is not 0.
Mesh skinOver(std::span<const Hoop> hoops, int sides);
Mesh ballMesh(float radius, int sides);
// A parallelogram that shows on the side of cross(across, along).
void addFace(Mesh& mesh, Vec3 corner, Vec3 across, Vec3 along);
std::shared_ptr<const Model> modelOf(std::vector<Mesh> meshes);

} // namespace fracas
