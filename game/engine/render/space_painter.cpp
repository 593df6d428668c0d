#include "game/engine/render/space_painter.h"

#include "game/engine/render/glow.h"
#include "game/engine/render/shader.h"
#include "game/engine/render/space_shaders.h"
#include "game/engine/scene/space.h"

#include <QColor>
#include <QOpenGLBuffer>
#include <QOpenGLExtraFunctions>
#include <QVector3D>
#include <glm/gtc/quaternion.hpp>
#include <list>
#include <map>
#include <span>

namespace fracas {
namespace {

using Rgba = std::array<std::uint8_t, 4>;

Rgba rgbaOf(Argb colour)
{
    return {static_cast<std::uint8_t>(colour >> 16), static_cast<std::uint8_t>(colour >> 8),
            static_cast<std::uint8_t>(colour), static_cast<std::uint8_t>(colour >> 24)};
}

QVector3D toQt(Vec3 vector)
{
    return {vector.x, vector.y, vector.z};
}

void fill(QOpenGLBuffer& buffer, const auto& data)
{
    if (!buffer.isCreated())
        buffer.create();
    buffer.bind();
    buffer.allocate(data.data(), static_cast<int>(data.size() * sizeof(data[0])));
}

// A placement as the camera sees it.
struct Instance {
    Vec3 origin;
    std::array<float, 4> rotation;
    Vec3 scale;
    Rgba colour;
    float distance = 0;
};

struct StreakVertex {
    Vec3 position;
    Point corner;
    Rgba colour;
};

struct MeshBuffers {
    QOpenGLBuffer vertices{QOpenGLBuffer::VertexBuffer};
    QOpenGLBuffer indices{QOpenGLBuffer::IndexBuffer};
};

// What a camera can see through a window of some size.
struct Lens {
    Lens(const Camera& camera, QSize size)
        : position(camera.pose.position), inverse(glm::conjugate(camera.pose.rotation)),
          turn(glm::mat3_cast(inverse)), focalLength(camera.focalLength(static_cast<float>(size.height()))),
          slope(glm::vec2(size.width(), size.height()) / (2 * focalLength)),
          slant(glm::sqrt(1.0F + slope * slope))
    {
    }

    Vec3 seen(Vec3 place) const { return turn * (place - position); }
    bool shows(Vec3 centre, float radius) const
    {
        return std::abs(centre.x) + centre.z * slope.x < radius * slant.x &&
               std::abs(centre.y) + centre.z * slope.y < radius * slant.y;
    }

    Vec3 position;
    Rotation inverse;
    glm::mat3 turn;
    float focalLength;
    glm::vec2 slope; // of the sides of the view
    glm::vec2 slant;
};

// A picture with depth.
class Target {
public:
    Target(Gl& gl, QSize size) : picture(gl, size), m_gl(gl)
    {
        gl.glGenRenderbuffers(1, &m_depth);
        gl.glBindRenderbuffer(GL_RENDERBUFFER, m_depth);
        gl.glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT32F, size.width(), size.height());
        picture.bindAsTarget();
        gl.glFramebufferRenderbuffer(GL_DRAW_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, m_depth);
    }
    ~Target() { m_gl.glDeleteRenderbuffers(1, &m_depth); }

    Surface picture;
    bool used = true;

private:
    Gl& m_gl;
    unsigned m_depth = 0;
};

} // namespace

struct SpacePainter::Parts {
    explicit Parts(Gl& functions) : gl(functions) {}

    Gl& gl;
    Glow glow{gl};
    QOpenGLShaderProgram glossy, grid, rod, spark;
    QOpenGLVertexArrayObject meshLayout, streakLayout;
    QOpenGLBuffer stream;
    QOpenGLBuffer quadIndices{QOpenGLBuffer::IndexBuffer};
    std::size_t indexedQuads = 0;
    std::map<std::shared_ptr<const Model>, std::vector<MeshBuffers>> models;
    std::list<Target> targets;
    std::vector<Instance> instances;
    std::vector<StreakVertex> corners;

    Result<> initialise();
    Target& targetFor(QSize size);
    void use(QOpenGLShaderProgram& program, const Space& space, const Lens& lens);
    void point(unsigned attribute, int count, GLenum type, std::size_t offset, int stride, int divisor = 0);
    void drawFlock(const Flock& flock, const Lens& lens);
    void drawMesh(const Mesh& mesh, MeshBuffers& buffers, std::span<const Instance> some);
    void addStreak(const Streak& streak, const Lens& lens, float leastPixels);
    void drawStreaks(const std::vector<Streak>& streaks, const Lens& lens, float leastPixels);
};

Result<> SpacePainter::Parts::initialise()
{
    using namespace shaders;
    meshLayout.create();
    streakLayout.create();
    stream.setUsagePattern(QOpenGLBuffer::StreamDraw);
    const QByteArray common = kCommon;
    const QByteArray streak = kStreakInputs;
    return buildProgram(glossy, common + kMeshInputs + kGlossyVertex, common + kGlossyFragment)
        .and_then([&] { return buildProgram(grid, common + kMeshInputs + kGridVertex, kGridFragment); })
        .and_then([&] { return buildProgram(rod, common + kStreakVertex, streak + kRodFragment); })
        .and_then([&] { return buildProgram(spark, common + kStreakVertex, streak + kSparkFragment); })
        .and_then([&] { return glow.initialise(); });
}

Target& SpacePainter::Parts::targetFor(QSize size)
{
    const auto found =
        std::ranges::find(targets, size, [](const Target& target) { return target.picture.size(); });
    Target& target = found == targets.end() ? targets.emplace_back(gl, size) : *found;
    target.used = true;
    return target;
}

void SpacePainter::Parts::use(QOpenGLShaderProgram& program, const Space& space, const Lens& lens)
{
    const Camera& camera = space.camera;
    const float depth = camera.nearest - camera.furthest;
    const QColor lamp(space.lamp.colour);
    program.bind();
    program.setUniformValue("lens", 1 / lens.slope.x, 1 / lens.slope.y,
                            (camera.furthest + camera.nearest) / depth,
                            2 * camera.furthest * camera.nearest / depth);
    program.setUniformValue("haze", space.clear, 1 / space.haze);
    program.setUniformValue("sun", toQt(lens.turn * glm::normalize(space.sun)));
    program.setUniformValue("lampPlace", toQt(lens.seen(space.lamp.position)));
    program.setUniformValue("lampColour", lamp.redF(), lamp.greenF(), lamp.blueF());
    program.setUniformValue("lampReach", space.lamp.reach);
}

void SpacePainter::Parts::point(unsigned attribute, int count, GLenum type, std::size_t offset, int stride,
                                int divisor)
{
    // Any program will do: this only names the buffer that is bound.
    glossy.setAttributeBuffer(static_cast<int>(attribute), type, static_cast<int>(offset), count, stride);
    gl.glEnableVertexAttribArray(attribute);
    gl.glVertexAttribDivisor(attribute, divisor);
}

// From near to far, so that what is hidden is never shaded.
void SpacePainter::Parts::drawFlock(const Flock& flock, const Lens& lens)
{
    instances.clear();
    for (const Placement& place : flock.places) {
        const Vec3 origin = lens.seen(place.pose.position);
        if (!lens.shows(origin,
                        flock.model->radius * std::max({place.scale.x, place.scale.y, place.scale.z})))
            continue;
        const Rotation turn = lens.inverse * place.pose.rotation;
        instances.push_back({origin,
                             {turn.x, turn.y, turn.z, turn.w},
                             place.scale,
                             rgbaOf(faded(place.colour, place.glow)),
                             glm::length(origin)});
    }
    std::ranges::sort(instances, {}, &Instance::distance);

    const QOpenGLVertexArrayObject::Binder layout(&meshLayout);
    const std::vector<Mesh>& meshes = flock.model->meshes;
    std::vector<MeshBuffers>& buffers = models.try_emplace(flock.model, meshes.size()).first->second;
    auto first = instances.begin();
    for (std::size_t i = 0; i < meshes.size(); ++i) {
        const auto last =
            std::ranges::upper_bound(first, instances.end(), meshes[i].range, {}, &Instance::distance);
        if (first != last && !meshes[i].indices.empty())
            drawMesh(meshes[i], buffers[i], {first, last});
        first = last;
    }
}

void SpacePainter::Parts::drawMesh(const Mesh& mesh, MeshBuffers& buffers, std::span<const Instance> some)
{
    if (!buffers.vertices.isCreated()) {
        fill(buffers.vertices, mesh.vertices);
        fill(buffers.indices, mesh.indices);
    }
    buffers.vertices.bind();
    buffers.indices.bind();
    point(0, 3, GL_FLOAT, offsetof(Mesh::Vertex, position), sizeof(Mesh::Vertex));
    point(1, 3, GL_FLOAT, offsetof(Mesh::Vertex, normal), sizeof(Mesh::Vertex));
    fill(stream, some);
    point(2, 3, GL_FLOAT, offsetof(Instance, origin), sizeof(Instance), 1);
    point(3, 4, GL_FLOAT, offsetof(Instance, rotation), sizeof(Instance), 1);
    point(4, 3, GL_FLOAT, offsetof(Instance, scale), sizeof(Instance), 1);
    point(5, 4, GL_UNSIGNED_BYTE, offsetof(Instance, colour), sizeof(Instance), 1);
    gl.glDrawElementsInstanced(GL_TRIANGLES, static_cast<int>(mesh.indices.size()), GL_UNSIGNED_INT, nullptr,
                               static_cast<int>(some.size()));
}

void SpacePainter::Parts::addStreak(const Streak& streak, const Lens& lens, float leastPixels)
{
    const Vec3 from = lens.seen(streak.from);
    const Vec3 to = lens.seen(streak.to);
    const Vec3 middle = (from + to) * 0.5F;
    if (!lens.shows(middle, glm::distance(from, middle) + streak.radius))
        return;
    // The trifles give a direction to one that is round, or that points at the camera.
    const Vec3 sight = middle + Vec3{0, 0, -1e-4F};
    const Vec3 across = glm::normalize(glm::cross(to - from + Vec3{1e-4F, 2e-4F, 0}, sight));
    const Vec3 along = glm::normalize(glm::cross(sight, across));
    const Rgba colour = rgbaOf(streak.colour);
    for (const Point corner : {Point{-1, -1}, Point{1, -1}, Point{1, 1}, Point{-1, 1}}) {
        const Vec3& end = corner.y < 0 ? from : to;
        const float radius = std::max(streak.radius, -end.z * leastPixels / lens.focalLength);
        corners.push_back({end + (across * corner.x + along * corner.y) * radius, corner, colour});
    }
}

void SpacePainter::Parts::drawStreaks(const std::vector<Streak>& streaks, const Lens& lens, float leastPixels)
{
    corners.clear();
    for (const Streak& streak : streaks)
        addStreak(streak, lens, leastPixels);
    const std::size_t quads = corners.size() / 4;
    if (quads == 0)
        return;
    const QOpenGLVertexArrayObject::Binder layout(&streakLayout);
    if (quads > indexedQuads) {
        indexedQuads = 2 * quads;
        std::vector<std::uint32_t> indices;
        for (std::uint32_t first = 0; first < 4 * indexedQuads; first += 4)
            indices.insert(indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
        fill(quadIndices, indices);
    }
    fill(stream, corners);
    point(0, 3, GL_FLOAT, offsetof(StreakVertex, position), sizeof(StreakVertex));
    point(1, 2, GL_FLOAT, offsetof(StreakVertex, corner), sizeof(StreakVertex));
    point(2, 4, GL_UNSIGNED_BYTE, offsetof(StreakVertex, colour), sizeof(StreakVertex));
    gl.glDrawElements(GL_TRIANGLES, static_cast<int>(6 * quads), GL_UNSIGNED_INT, nullptr);
}

Result<std::unique_ptr<SpacePainter>> SpacePainter::create(Gl& gl)
{
    auto parts = std::make_unique<Parts>(gl);
    if (const Result<> ready = parts->initialise(); !ready)
        return failure(ready.error());
    return std::unique_ptr<SpacePainter>(new SpacePainter(std::move(parts)));
}

SpacePainter::SpacePainter(std::unique_ptr<Parts> parts) : m_parts(std::move(parts)) {}

SpacePainter::~SpacePainter() = default;

void SpacePainter::draw(const Space& space, QRect window, unsigned framebuffer, QSize framebufferSize)
{
    if (window.isEmpty())
        return;
    Parts& parts = *m_parts;
    Gl& gl = parts.gl;
    const Surface& picture = parts.targetFor(window.size()).picture;
    const Lens lens(space.camera, window.size());
    const QColor background(space.background);
    picture.bindAsTarget();
    gl.glViewport(0, 0, window.width(), window.height());
    // Without a halo to make, the picture is opaque from the start.
    const bool glows = space.glow > 0;
    gl.glClearColor(background.redF(), background.greenF(), background.blueF(), glows ? 0 : 1);
    gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    gl.glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, glows);
    gl.glDisable(GL_BLEND);
    gl.glEnable(GL_DEPTH_TEST);

    gl.glEnable(GL_CULL_FACE);
    for (const Flock& flock : space.flocks) {
        parts.use(flock.finish == Finish::Grid ? parts.grid : parts.glossy, space, lens);
        parts.drawFlock(flock, lens);
    }
    gl.glDisable(GL_CULL_FACE);
    parts.use(parts.rod, space, lens);
    parts.drawStreaks(space.rods, lens, 0.6F);

    gl.glEnable(GL_BLEND);
    gl.glBlendFunc(GL_ONE, GL_ONE);
    gl.glDepthMask(GL_FALSE);
    parts.use(parts.spark, space, lens);
    parts.drawStreaks(space.sparks, lens, 1.6F);
    gl.glDepthMask(GL_TRUE);
    gl.glDisable(GL_BLEND);
    gl.glDisable(GL_DEPTH_TEST);

    gl.glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);

    if (glows)
        parts.glow.addTo(picture, space.glow);
    gl.glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    picture.copy({{}, window.size()}, window.topLeft(), framebufferSize);
}

void SpacePainter::endFrame()
{
    std::erase_if(m_parts->models, [](const auto& entry) { return entry.first.use_count() == 1; });
    m_parts->targets.remove_if([](Target& target) { return !std::exchange(target.used, false); });
}

} // namespace fracas
