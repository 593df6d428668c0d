#include "game/titles/dogfight/hull/hull_model.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>
#include <span>

namespace fracas::dogfight {
namespace {

using glm::vec3;

constexpr std::uint32_t kBlack = 0xff000000;
constexpr std::uint32_t kHousing = 0xff3c404c;
// The cosine of the sharpest edge that a smooth part rounds off.
constexpr float kCrease = 0.55F;

struct Face {
    std::vector<std::size_t> corners; // among a skin's points
    std::uint32_t colour = 0;
    bool glows = false;
};

// A closed surface. Its faces all run the same way round, whichever that is.
struct Skin {
    std::vector<vec3> points;
    std::vector<Face> faces;
};

vec3 toVector(const Triple& triple)
{
    return {triple[0], triple[1], triple[2]};
}

// With a flat side at the bottom, and stretched to a width and a height of 1.
std::vector<glm::vec2> outlineOf(int sides)
{
    std::vector<glm::vec2> outline;
    glm::vec2 least{0};
    glm::vec2 most{0};
    for (int side = 0; side < sides; ++side) {
        const float angle = glm::pi<float>() * static_cast<float>(2 * side + 1) / static_cast<float>(sides);
        outline.emplace_back(std::sin(angle), -std::cos(angle));
        least = glm::min(least, outline.back());
        most = glm::max(most, outline.back());
    }
    for (glm::vec2& point : outline)
        point = (point - least) / (most - least) - 0.5F;
    return outline;
}

std::vector<vec3> pointsOf(const HullPart& part)
{
    const glm::quat turn(glm::radians(toVector(part.rotation)));
    const std::vector<glm::vec2> outline = outlineOf(part.sides);
    std::vector<vec3> points;
    for (const HullSection& section : part.sections) {
        for (const glm::vec2 corner : outline) {
            vec3 point{corner.x * section.width + section.shift, corner.y * section.height + section.lift,
                       section.along};
            if (part.kind == PartKind::Wing)
                point = {point.z, point.y, point.x};
            else if (part.kind == PartKind::Fin)
                point = {point.y, point.z, point.x};
            points.push_back(turn * (point * toVector(part.scale)) + toVector(part.position));
        }
    }
    return points;
}

std::vector<Face> facesOf(const HullPart& part)
{
    const auto sides = static_cast<std::size_t>(part.sides);
    const std::size_t sections = part.sections.size();
    const bool ring = part.kind == PartKind::Ring;
    const bool engine = part.kind == PartKind::Engine;
    const auto colourAfter = [&](std::size_t section) {
        return part.sections[section].colour.value_or(engine ? kHousing : part.colour);
    };
    std::vector<Face> faces;
    for (std::size_t section = 0; section < (ring ? sections : sections - 1); ++section) {
        const std::size_t here = section * sides;
        const std::size_t next = (section + 1) % sections * sides;
        for (std::size_t a = 0; a < sides; ++a) {
            const std::size_t b = (a + 1) % sides;
            faces.push_back({{here + a, here + b, next + b, next + a}, colourAfter(section), part.glows});
        }
    }
    if (ring)
        return faces;
    Face tail{{}, engine ? part.colour : colourAfter(0), engine || part.glows};
    Face nose{{}, colourAfter(sections - 2), part.glows};
    for (std::size_t side = 0; side < sides; ++side) {
        tail.corners.push_back(sides - 1 - side);
        nose.corners.push_back((sections - 1) * sides + side);
    }
    faces.insert(faces.end(), {tail, nose});
    return faces;
}

// As long as twice the face's area.
vec3 areaOf(const Face& face, std::span<const vec3> points)
{
    const vec3 first = points[face.corners[0]];
    vec3 area{0};
    for (std::size_t i = 2; i < face.corners.size(); ++i)
        area += glm::cross(points[face.corners[i - 1]] - first, points[face.corners[i]] - first);
    return area;
}

// Mirroring and the order of the sections both turn a skin inside out; then the volume in it is negative.
void turnOutwards(Skin& skin)
{
    float volume = 0;
    for (const Face& face : skin.faces)
        volume += glm::dot(areaOf(face, skin.points), skin.points[face.corners[0]] - skin.points[0]);
    if (volume >= 0)
        return;
    for (Face& face : skin.faces)
        std::ranges::reverse(face.corners);
}

ModelData::Part& partFor(ModelData& model, const Face& face)
{
    const std::uint32_t colour = face.glows ? kBlack : face.colour;
    const std::uint32_t emissive = face.glows ? face.colour : kBlack;
    const auto part = std::ranges::find_if(model.parts, [&](const ModelData::Part& other) {
        return other.colour == colour && other.emissive == emissive;
    });
    return part != model.parts.end() ? *part
                                     : model.parts.emplace_back(ModelData::Part{{}, {}, colour, emissive});
}

void addSkin(ModelData& model, Skin skin, bool smooth)
{
    turnOutwards(skin);
    std::erase_if(skin.faces,
                  [&](const Face& face) { return glm::length(areaOf(face, skin.points)) < 1e-9F; });
    std::vector<std::vector<vec3>> normalsAt(skin.points.size());
    for (const Face& face : skin.faces) {
        for (const std::size_t corner : face.corners)
            normalsAt[corner].push_back(glm::normalize(areaOf(face, skin.points)));
    }
    for (const Face& face : skin.faces) {
        ModelData::Part& part = partFor(model, face);
        const auto first = static_cast<std::uint32_t>(part.vertices.size());
        const vec3 flat = glm::normalize(areaOf(face, skin.points));
        for (const std::size_t corner : face.corners) {
            vec3 sum{0};
            for (const vec3 other : normalsAt[corner])
                sum += glm::dot(other, flat) > kCrease ? other : vec3{0};
            const vec3 normal = smooth ? glm::normalize(sum) : flat;
            const vec3 point = skin.points[corner];
            part.vertices.push_back({{point.x, point.y, point.z}, {normal.x, normal.y, normal.z}});
        }
        for (std::uint32_t i = 2; i < face.corners.size(); ++i)
            part.indices.insert(part.indices.end(), {first, first + i - 1, first + i});
    }
}

// A binary glTF file is a header, a chunk of JSON and a chunk of the arrays that the JSON describes.
class GlbWriter {
public:
    void add(const ModelData::Part& part)
    {
        const std::string attributes = R"("POSITION":)" + addVectors(part, &ModelData::Vertex::position);
        const std::string normals = R"(,"NORMAL":)" + addVectors(part, &ModelData::Vertex::normal);
        const std::string indices =
            addArray(part.indices, part.indices.size(), R"("componentType":5125,"type":"SCALAR")");
        m_primitives.push_back(R"({"attributes":{)" + attributes + normals + addTexels(part) +
                               R"(},"indices":)" + indices + R"(,"material":)" +
                               std::to_string(m_materials.size()) + "}");
        m_materials.push_back(
            R"({"pbrMetallicRoughness":{)" +
            (part.texture ? R"("baseColorTexture":{"index":)" + std::to_string(*part.texture) + "}," : "") +
            R"("metallicFactor":0,"baseColorFactor":[)" + channels(part.colour) +
            R"(,1]},"emissiveFactor":[)" + channels(part.emissive) + "]}");
    }

    // After all parts, so that each of their arrays has the number of its accessor.
    void addTexture(const std::string& png)
    {
        m_textures.push_back(R"({"source":)" + std::to_string(m_images.size()) + "}");
        m_images.push_back(R"({"mimeType":"image/png","bufferView":)" + addView(png.size()) + "}");
        m_arrays += png;
        m_arrays.resize((m_arrays.size() + 3) / 4 * 4);
    }

    std::string bytes() const
    {
        std::string json =
            R"({"asset":{"version":"2.0","generator":"Fracas"},"scene":0,"scenes":[{"nodes":[0]}],)"
            R"("nodes":[{"mesh":0}],"meshes":[{"primitives":)" +
            list(m_primitives) + R"(}],"materials":)" + list(m_materials) + R"(,"accessors":)" +
            list(m_accessors) + R"(,"bufferViews":)" + list(m_views) +
            (m_images.empty() ? ""
                              : R"(,"images":)" + list(m_images) + R"(,"textures":)" + list(m_textures)) +
            R"(,"buffers":[{"byteLength":)" + std::to_string(m_arrays.size()) + "}]}";
        json.resize((json.size() + 3) / 4 * 4, ' ');
        const std::string chunks =
            word(json.size()) + "JSON" + json + word(m_arrays.size()) + std::string("BIN", 4) + m_arrays;
        return "glTF" + word(2) + word(12 + chunks.size()) + chunks;
    }

private:
    static std::string word(std::size_t value)
    {
        return {static_cast<char>(value), static_cast<char>(value >> 8), static_cast<char>(value >> 16),
                static_cast<char>(value >> 24)};
    }

    static std::string numbers(vec3 v) { return decimal(v.x) + "," + decimal(v.y) + "," + decimal(v.z); }

    static std::string channels(std::uint32_t colour)
    {
        return numbers(vec3(colour >> 16 & 255, colour >> 8 & 255, colour & 255) / 255.0F);
    }

    static std::string list(const std::vector<std::string>& items)
    {
        std::string text;
        for (const std::string& item : items)
            text += (text.empty() ? "" : ",") + item;
        return "[" + text + "]";
    }

    // For the bytes that are added next. Gives its number.
    std::string addView(std::size_t bytes)
    {
        m_views.push_back(R"({"buffer":0,"byteOffset":)" + std::to_string(m_arrays.size()) +
                          R"(,"byteLength":)" + std::to_string(bytes) + "}");
        return std::to_string(m_views.size() - 1);
    }

    // Gives the number of its accessor.
    std::string addArray(std::span<const std::uint32_t> words, std::size_t count, const std::string& type)
    {
        std::string number = addView(4 * words.size());
        m_accessors.push_back(R"({"bufferView":)" + number + R"(,"count":)" + std::to_string(count) + "," +
                              type + "}");
        for (const std::uint32_t value : words)
            m_arrays += word(value);
        return number;
    }

    std::string addTexels(const ModelData::Part& part)
    {
        if (!part.texture)
            return {};
        std::vector<std::uint32_t> words;
        for (const ModelData::Vertex& vertex : part.vertices) {
            for (const float value : vertex.uv)
                words.push_back(std::bit_cast<std::uint32_t>(value));
        }
        return R"(,"TEXCOORD_0":)" +
               addArray(words, part.vertices.size(), R"("componentType":5126,"type":"VEC2")");
    }

    std::string addVectors(const ModelData::Part& part, Triple ModelData::Vertex::*member)
    {
        std::vector<std::uint32_t> words;
        vec3 least = toVector(part.vertices.front().*member);
        vec3 most = least;
        for (const ModelData::Vertex& vertex : part.vertices) {
            least = glm::min(least, toVector(vertex.*member));
            most = glm::max(most, toVector(vertex.*member));
            for (const float value : vertex.*member)
                words.push_back(std::bit_cast<std::uint32_t>(value));
        }
        return addArray(words, part.vertices.size(),
                        R"("componentType":5126,"type":"VEC3","min":[)" + numbers(least) + R"(],"max":[)" +
                            numbers(most) + "]");
    }

    std::vector<std::string> m_primitives, m_materials, m_accessors, m_views, m_images, m_textures;
    std::string m_arrays;
};

} // namespace

ModelData hullModel(const Hull& hull)
{
    ModelData model;
    for (const HullPart& part : hull.parts) {
        const Skin original{pointsOf(part), facesOf(part)};
        for (int copy = 0; copy < part.copies; ++copy) {
            const auto times = static_cast<float>(copy);
            const glm::quat spin = glm::angleAxis(glm::radians(part.spin * times), vec3{0, 0, 1});
            Skin skin = original;
            for (vec3& point : skin.points)
                point = spin * (point + toVector(part.step) * times);
            addSkin(model, skin, part.smooth);
            if (!part.mirrored)
                continue;
            for (vec3& point : skin.points)
                point.x = -point.x;
            addSkin(model, skin, part.smooth);
        }
    }
    return model;
}

std::size_t mostTriangles(const HullPart& part)
{
    return part.sections.size() *
           static_cast<std::size_t>(2 * part.sides * part.copies * (part.mirrored ? 2 : 1));
}

std::string glbOf(const ModelData& model, std::span<const std::string> pngs)
{
    GlbWriter writer;
    for (const ModelData::Part& part : model.parts)
        writer.add(part);
    for (const std::string& png : pngs)
        writer.addTexture(png);
    return writer.bytes();
}

std::string decimal(float number)
{
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.begin(), text.end(), number).ptr};
}

} // namespace fracas::dogfight
