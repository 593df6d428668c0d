#include "game/engine/render/space_painter.h"

#include "game/engine/render/art_library.h"
#include "game/engine/render/glow.h"
#include "game/engine/render/shader.h"
#include "game/engine/render/space_shaders.h"
#include "game/engine/render/space_sky.h"
#include "game/engine/render/space_streaks.h"

#include <QColor>
#include <QOpenGLExtraFunctions>
#include <list>
#include <map>
#include <span>

namespace fracas {
namespace {

// A placement as the camera sees it.
struct Instance {
    Vec3 origin;
    std::array<float, 4> rotation;
    Vec3 scale;
    Rgba colour;
    float distance = 0;
};

struct MeshBuffers {
    QOpenGLBuffer vertices{QOpenGLBuffer::VertexBuffer};
    QOpenGLBuffer indices{QOpenGLBuffer::IndexBuffer};
};

struct ModelBuffers {
    explicit ModelBuffers(const Model& model) : meshes(model.meshes.size()) {}

    std::vector<MeshBuffers> meshes;
    std::optional<Surface> texture;
};

Rgba paintOf(const Placement& place, Finish finish)
{
    if (finish != Finish::Shell)
        return rgbaOf(faded(place.colour, place.glow));
    return rgbaOf(faded(qPremultiply(place.colour), 1 - place.glow));
}

// A picture with depth.
class Target {
public:
    Target(Gl& gl, QSize size) : picture(gl, size), m_gl(gl)
    {
        gl.glGenRenderbuffers(1, &m_depth);
        gl.glBindRenderbuffer(GL_RENDERBUFFER, m_depth);
        gl.glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT32F, size.width(), size.height());
        gl.glGenFramebuffers(1, &m_framebuffer);
        bindWithDepth();
        picture.attachToTarget();
        gl.glFramebufferRenderbuffer(GL_DRAW_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, m_depth);
    }
    ~Target()
    {
        m_gl.glDeleteFramebuffers(1, &m_framebuffer);
        m_gl.glDeleteRenderbuffers(1, &m_depth);
    }

    void bindWithDepth() const { m_gl.glBindFramebuffer(GL_DRAW_FRAMEBUFFER, m_framebuffer); }

    // Clearing the depth is dear in software. So each picture takes the nearer half of the range that the
    // last one left, which costs a float no precision, and only the first of a run clears. The target is
    // bound.
    void forgetDepth()
    {
        constexpr int run = 16;
        if (m_pictures == 0)
            m_gl.glClear(GL_DEPTH_BUFFER_BIT);
        m_gl.glDepthRangef(std::ldexp(0.5F, -m_pictures), std::ldexp(1.0F, -m_pictures));
        m_pictures = (m_pictures + 1) % run;
    }

    Surface picture;
    bool used = true;

private:
    Gl& m_gl;
    unsigned m_depth = 0;
    unsigned m_framebuffer = 0;
    int m_pictures = 0;
};

} // namespace

struct SpacePainter::Parts {
    Parts(Gl& functions, Copier& shared) : gl(functions), copier(shared) {}

    Gl& gl;
    Copier& copier;
    Glow glow{gl, copier};
    QOpenGLShaderProgram glossy, grid, plated, shell, rod, spark, beam;
    SkyPainter sky{gl, copier};
    StreakPainter streaks{gl};
    QOpenGLVertexArrayObject meshLayout;
    QOpenGLBuffer stream;
    std::map<std::shared_ptr<const Model>, ModelBuffers> models;
    std::list<Target> targets;
    std::vector<Instance> instances;

    Result<> initialise();
    Target& targetFor(QSize size);
    void use(QOpenGLShaderProgram& program, const Space& space, const Lens& lens);
    void bindTexture(const Image& image, std::optional<Surface>& texture);
    void drawFlock(const Flock& flock, const Lens& lens);
    void drawMesh(const Mesh& mesh, MeshBuffers& buffers, std::span<const Instance> some);
    void drawSky(const Space& space, const Lens& lens, const Target& target);
    void drawSolids(const Space& space, const Lens& lens);
    void drawLights(const Space& space, const Lens& lens);
};

Result<> SpacePainter::Parts::initialise()
{
    using namespace shaders;
    meshLayout.create();
    stream.setUsagePattern(QOpenGLBuffer::StreamDraw);
    const QByteArray common = kCommon;
    const QByteArray streak = kStreakInputs;
    return buildProgram(glossy, common + kMeshInputs + kGlossyVertex, common + kGlossyFragment)
        .and_then([&] { return buildProgram(grid, common + kMeshInputs + kGridVertex, kGridFragment); })
        .and_then([&] { return buildProgram(rod, common + kStreakVertex, streak + kRodFragment); })
        .and_then([&] { return buildProgram(spark, common + kStreakVertex, streak + kSparkFragment); })
        .and_then([&] { return buildProgram(plated, common + kMeshInputs + kPlatedVertex, kPlatedFragment); })
        .and_then([&] { return buildProgram(shell, common + kMeshInputs + kShellVertex, kShellFragment); })
        .and_then([&] { return buildProgram(beam, common + kBeamVertex, kBeamFragment); })
        .and_then([&] { return sky.initialise(); })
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
    const QColor lamp(space.lamp.colour);
    const QColor skylight(space.skylight);
    lens.bind(program);
    program.setUniformValue("skylight", skylight.redF(), skylight.greenF(), skylight.blueF());
    program.setUniformValue("haze", space.clear, 1 / space.haze);
    program.setUniformValue("sun", toQt(lens.turn * glm::normalize(space.sun)));
    program.setUniformValue("lampPlace", toQt(lens.seen(space.lamp.position)));
    program.setUniformValue("lampColour", lamp.redF(), lamp.greenF(), lamp.blueF());
    program.setUniformValue("lampReach", space.lamp.reach);
}

void SpacePainter::Parts::bindTexture(const Image& image, std::optional<Surface>& texture)
{
    if (texture)
        return texture->bindAsSource();
    QImage level = toQImage(image);
    texture.emplace(gl, level.size()).write({}, level);
    // In software, glGenerateMipmap first compiles shaders, which takes 35 ms.
    level.mirror();
    for (int number = 1; level.width() > 1 || level.height() > 1; ++number) {
        level = level.scaled(std::max(1, level.width() / 2), std::max(1, level.height() / 2),
                             Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        gl.glTexImage2D(GL_TEXTURE_2D, number, GL_RGBA, level.width(), level.height(), 0, GL_BGRA,
                        GL_UNSIGNED_BYTE, level.constBits());
    }
    gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        gl.glTexParameteri(GL_TEXTURE_2D, axis, GL_REPEAT);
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
                             paintOf(place, flock.finish),
                             glm::length(origin)});
    }
    if (instances.empty())
        return;
    std::ranges::sort(instances, {}, &Instance::distance);

    const QOpenGLVertexArrayObject::Binder layout(&meshLayout);
    const std::vector<Mesh>& meshes = flock.model->meshes;
    ModelBuffers& buffers = models.try_emplace(flock.model, *flock.model).first->second;
    if (flock.model->texture)
        bindTexture(*flock.model->texture, buffers.texture);
    auto first = instances.begin();
    for (std::size_t i = 0; i < meshes.size(); ++i) {
        const auto last =
            std::ranges::upper_bound(first, instances.end(), meshes[i].range, {}, &Instance::distance);
        if (first != last && !meshes[i].indices.empty())
            drawMesh(meshes[i], buffers.meshes[i], {first, last});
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
    pointAt(gl, 0, 3, GL_FLOAT, offsetof(Mesh::Vertex, position), sizeof(Mesh::Vertex));
    pointAt(gl, 1, 3, GL_FLOAT, offsetof(Mesh::Vertex, normal), sizeof(Mesh::Vertex));
    pointAt(gl, 6, 2, GL_FLOAT, offsetof(Mesh::Vertex, texel), sizeof(Mesh::Vertex));
    pointAt(gl, 7, 4, GL_UNSIGNED_BYTE, offsetof(Mesh::Vertex, colour), sizeof(Mesh::Vertex));
    fill(stream, some);
    pointAt(gl, 2, 3, GL_FLOAT, offsetof(Instance, origin), sizeof(Instance), 1);
    pointAt(gl, 3, 4, GL_FLOAT, offsetof(Instance, rotation), sizeof(Instance), 1);
    pointAt(gl, 4, 3, GL_FLOAT, offsetof(Instance, scale), sizeof(Instance), 1);
    pointAt(gl, 5, 4, GL_UNSIGNED_BYTE, offsetof(Instance, colour), sizeof(Instance), 1);
    gl.glDrawElementsInstanced(GL_TRIANGLES, static_cast<int>(mesh.indices.size()), GL_UNSIGNED_INT, nullptr,
                               static_cast<int>(some.size()));
}

void SpacePainter::Parts::drawSky(const Space& space, const Lens& lens, const Target& target)
{
    sky.drawWalls(space.sky, lens, target.picture);
    // Another framebuffer ends the pass. One star in it would take the walls off the quick path: see Copier.
    target.bindWithDepth();
    gl.glEnable(GL_BLEND);
    gl.glBlendFunc(GL_ONE, GL_ONE);
    use(spark, space, lens);
    streaks.draw(space.sky->stars, lens, 1.5F);
    gl.glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    sky.drawBodies(space.sky, lens);
    gl.glDisable(GL_BLEND);
}

void SpacePainter::Parts::drawSolids(const Space& space, const Lens& lens)
{
    gl.glEnable(GL_CULL_FACE);
    for (const Flock& flock : space.flocks) {
        if (flock.finish == Finish::Shell || flock.places.empty())
            continue;
        use(flock.finish == Finish::Grid     ? grid
            : flock.finish == Finish::Plated ? plated
                                             : glossy,
            space, lens);
        drawFlock(flock, lens);
    }
    gl.glDisable(GL_CULL_FACE);
    use(rod, space, lens);
    streaks.draw(space.rods, lens, 0.6F);
}

void SpacePainter::Parts::drawLights(const Space& space, const Lens& lens)
{
    gl.glEnable(GL_BLEND);
    gl.glDepthMask(GL_FALSE);
    gl.glBlendFunc(GL_ONE, GL_ONE);
    use(spark, space, lens);
    streaks.draw(space.sparks, lens, 1.6F);
    lens.bind(beam);
    streaks.draw(space.beams, lens);

    gl.glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    gl.glEnable(GL_CULL_FACE);
    lens.bind(shell);
    for (const Flock& flock : space.flocks) {
        if (flock.finish == Finish::Shell)
            drawFlock(flock, lens);
    }
    gl.glDisable(GL_CULL_FACE);
    gl.glDepthMask(GL_TRUE);
    gl.glDisable(GL_BLEND);
}

Result<std::unique_ptr<SpacePainter>> SpacePainter::create(Gl& gl, Copier& copier)
{
    auto parts = std::make_unique<Parts>(gl, copier);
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
    Target& target = parts.targetFor(window.size());
    const Surface& picture = target.picture;
    const Lens lens(space.camera, window.size());
    const QColor background(space.background);
    target.bindWithDepth();
    gl.glViewport(0, 0, window.width(), window.height());
    // Without a halo to make, the picture is opaque from the start.
    const bool glows = space.glow > 0 && !space.sky;
    gl.glClearColor(background.redF(), background.greenF(), background.blueF(), glows ? 0 : 1);
    target.forgetDepth();
    gl.glDisable(GL_BLEND);
    if (space.sky)
        parts.drawSky(space, lens.onSky(), target);
    else
        gl.glClear(GL_COLOR_BUFFER_BIT);
    gl.glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, glows);
    gl.glEnable(GL_DEPTH_TEST);
    parts.drawSolids(space, lens);
    parts.drawLights(space, lens);
    gl.glDisable(GL_DEPTH_TEST);

    gl.glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);

    if (glows)
        parts.glow.addTo(picture, space.glow);
    gl.glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    parts.copier.copy(picture, {{}, window.size()}, window.topLeft(), framebufferSize);

    gl.glFlush(); // or what is drawn over it would take the copy off the quick path
}

void SpacePainter::endFrame()
{
    std::erase_if(m_parts->models, [](const auto& entry) { return entry.first.use_count() == 1; });
    m_parts->sky.endFrame();
    m_parts->targets.remove_if([](Target& target) { return !std::exchange(target.used, false); });
}

} // namespace fracas
