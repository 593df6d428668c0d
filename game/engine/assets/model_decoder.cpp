#include "game/engine/assets/model_decoder.h"

#include "game/engine/assets/image_decoder.h"
#include "game/engine/core/key_values.h"
#include "game/engine/core/phrase.h"
#include "game/engine/core/text.h"

#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <map>

namespace fracas {
namespace {

constexpr std::size_t kMaxTextureBytes = std::size_t{32} << 20; // decoded, in the whole model
constexpr unsigned kMaxCorners = 1024; // of a face; cutting one up takes their square

std::string badCoordinate()
{
    return Phrase::tr("the model has a coordinate that is not a number from -1000000 to 1000000");
}

std::string tooManyTriangles()
{
    return Phrase::tr("the model has more than the limit of %1 triangles", ModelData::kMaxTriangles);
}

// Keeps Assimp off the disk.
class GivenFiles : public Assimp::IOSystem {
public:
    explicit GivenFiles(const ModelFiles& files) : m_files(files) {}

    bool Exists(const char* name) const override { return find(name).has_value(); }
    char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* name, const char*) override
    {
        const std::optional<Bytes>& file = find(name);
        return file ? new Assimp::MemoryIOStream(file->data(), file->size()) : nullptr;
    }
    void Close(Assimp::IOStream* stream) override { delete stream; }

    // Assimp tries several spellings, and says nothing if it finds none.
    bool lacksMaterials() const
    {
        const auto asked = [](const auto& file) { return normalised(file.first).ends_with(".mtl"); };
        const auto found = [&](const auto& file) { return asked(file) && file.second; };
        return std::ranges::any_of(m_read, asked) && std::ranges::none_of(m_read, found);
    }

private:
    const std::optional<Bytes>& find(const std::string& name) const
    {
        const auto [file, isNew] = m_read.try_emplace(name);
        if (isNew)
            file->second = m_files(name);
        return file->second;
    }

    const ModelFiles& m_files;
    mutable std::map<std::string, std::optional<Bytes>> m_read;
};

std::uint32_t argbOf(aiColor4D colour)
{
    std::uint32_t argb = 0;
    for (const float channel : {colour.a, colour.r, colour.g, colour.b})
        argb = argb << 8 | static_cast<std::uint32_t>(channel > 0 ? std::min(channel, 1.0F) * 255 + 0.5F : 0);
    return argb;
}

// None for a vector without a direction.
std::optional<aiVector3D> unit(aiVector3D vector)
{
    const float length = vector.Length();
    return std::isnormal(length) && length > 1e-18F ? std::optional(vector / length) : std::nullopt;
}

// Puts every mesh where its nodes place it, in one part for each material.
class Flattener {
public:
    Flattener(const aiScene& scene, const ModelFiles& files, std::vector<std::string>& warnings)
        : m_scene(scene), m_files(files), m_warnings(warnings)
    {
    }

    Result<ModelData> run(const aiMatrix4x4& turn)
    {
        std::vector<std::pair<const aiNode*, aiMatrix4x4>> waiting{{m_scene.mRootNode, turn}};
        while (!waiting.empty()) {
            auto [node, place] = waiting.back();
            waiting.pop_back();
            place *= node->mTransformation;
            for (const aiNode* child : std::span(node->mChildren, node->mNumChildren))
                waiting.emplace_back(child, place);
            for (const unsigned mesh : std::span(node->mMeshes, node->mNumMeshes)) {
                if (const Result<> added = add(*m_scene.mMeshes[mesh], place); !added)
                    return failure(added.error());
            }
        }
        if (m_triangles == 0)
            return failure(Phrase::tr("the model has no triangles"));
        if (!m_model.whole())
            return failure(badCoordinate());
        return std::move(m_model);
    }

private:
    Result<> add(const aiMesh& mesh, const aiMatrix4x4& place)
    {
        if ((mesh.mPrimitiveTypes & aiPrimitiveType_TRIANGLE) == 0)
            return {};
        m_triangles += mesh.mNumFaces;
        if (m_triangles > ModelData::kMaxTriangles)
            return failure(tooManyTriangles());
        const auto [index, isNew] = m_partOfMaterial.try_emplace(mesh.mMaterialIndex, m_model.parts.size());
        if (isNew && m_model.parts.size() == ModelData::kMaxParts)
            return failure(
                Phrase::tr("the model has more than the limit of %1 materials", ModelData::kMaxParts));
        if (isNew)
            m_model.parts.push_back(partFor(*m_scene.mMaterials[mesh.mMaterialIndex]));
        addFaces(mesh, place, m_model.parts[index->second]);
        return {};
    }

    // A corner that has no normal gets a vertex of its own, with the face's.
    static void addFaces(const aiMesh& mesh, const aiMatrix4x4& place, ModelData::Part& part)
    {
        const aiMatrix3x3 forNormals = aiMatrix3x3(place).Inverse().Transpose();
        const bool mirrored = place.Determinant() < 0;
        std::vector<std::optional<std::uint32_t>> shared(mesh.mNumVertices);
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            if (face.mNumIndices != 3)
                continue;
            const std::array corners{face.mIndices[0], face.mIndices[mirrored ? 2 : 1],
                                     face.mIndices[mirrored ? 1 : 2]};
            const auto at = [&](unsigned corner) { return place * mesh.mVertices[corner]; };
            const aiVector3D flat =
                unit((at(corners[1]) - at(corners[0])) ^ (at(corners[2]) - at(corners[0])))
                    .value_or(aiVector3D(0, 1, 0));
            for (const unsigned corner : corners) {
                part.indices.push_back(shared[corner].value_or(part.vertices.size()));
                if (shared[corner])
                    continue;
                const auto given =
                    mesh.HasNormals() ? unit(forNormals * mesh.mNormals[corner]) : std::nullopt;
                if (given)
                    shared[corner] = part.indices.back();
                const aiVector3D position = at(corner);
                const aiVector3D normal = given.value_or(flat);
                const aiVector3D uv =
                    mesh.HasTextureCoords(0) ? mesh.mTextureCoords[0][corner] : aiVector3D();
                part.vertices.push_back(
                    {{position.x, position.y, position.z}, {normal.x, normal.y, normal.z}, {uv.x, 1 - uv.y}});
            }
        }
    }

    ModelData::Part partFor(const aiMaterial& material)
    {
        aiColor4D colour(1);
        aiColor4D emissive(0);
        material.Get(AI_MATKEY_COLOR_DIFFUSE, colour);
        material.Get(AI_MATKEY_OPACITY, colour.a);
        // With an emissive texture, the colour is a factor that would light up the whole part.
        if (material.GetTextureCount(aiTextureType_EMISSIVE) == 0)
            material.Get(AI_MATKEY_COLOR_EMISSIVE, emissive);
        emissive.a = 1;
        ModelData::Part part{.colour = argbOf(colour), .emissive = argbOf(emissive)};
        if (aiString name; material.GetTexture(aiTextureType_DIFFUSE, 0, &name) == AI_SUCCESS) {
            const auto [texture, isNew] = m_textureOfName.try_emplace(name.C_Str());
            if (isNew)
                texture->second = addTexture(name.C_Str());
            part.texture = texture->second;
        }
        return part;
    }

    std::optional<int> addTexture(const std::string& name)
    {
        Result<Image> image = readTexture(name);
        if (image && (m_model.textures.size() == ModelData::kMaxTextures ||
                      m_textureBytes + image->rgba.size() > kMaxTextureBytes))
            image = failure(
                Phrase::tr("the limits are %1 textures, with as many pixels in all as two of 2048x2048",
                           ModelData::kMaxTextures));
        if (!image) {
            m_warnings.push_back(
                Phrase::tr("the texture %1 is left out: %2", excerpt(name), image.error().message));
            return std::nullopt;
        }
        m_textureBytes += image->rgba.size();
        m_model.textures.push_back(std::move(*image));
        return static_cast<int>(m_model.textures.size()) - 1;
    }

    Result<Image> readTexture(const std::string& name) const
    {
        Result<Image> image = failure(Phrase::tr("there is no such image in the model's folder"));
        // A height of 0 marks the bytes of an image file, which is all that these formats embed.
        if (const aiTexture* inside = m_scene.GetEmbeddedTexture(name.c_str());
            inside && inside->mHeight == 0)
            fracasDecodeImage({reinterpret_cast<const std::uint8_t*>(inside->pcData), inside->mWidth},
                              inside->achFormatHint, image);
        else if (const std::optional<Bytes> file = m_files(name))
            fracasDecodeImage(*file, name.substr(name.rfind('.') + 1).c_str(), image);
        return image;
    }

    const aiScene& m_scene;
    const ModelFiles& m_files;
    std::vector<std::string>& m_warnings;
    ModelData m_model;
    std::map<unsigned, std::size_t> m_partOfMaterial;
    std::map<std::string, std::optional<int>> m_textureOfName;
    std::size_t m_triangles = 0;
    std::size_t m_textureBytes = 0;
};

// Before the steps whose time grows with the size, and that take a vertex without a place for any other.
Result<> checkMeshes(const aiScene& scene)
{
    std::size_t triangles = 0;
    for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
        for (const aiVector3D& vertex : std::span(mesh->mVertices, mesh->mNumVertices)) {
            if (!std::isfinite(vertex.SquareLength()))
                return failure(badCoordinate());
        }
        for (const aiFace& face : std::span(mesh->mFaces, mesh->mNumFaces)) {
            if (face.mNumIndices > kMaxCorners)
                return failure(
                    Phrase::tr("the model has a face with more than the limit of %1 corners", kMaxCorners));
            triangles += std::max(face.mNumIndices, 2U) - 2;
        }
    }
    return triangles > ModelData::kMaxTriangles ? failure(tooManyTriangles()) : Result<>();
}

Result<ModelData> decode(const std::string& name, const ModelFiles& files, std::vector<std::string>& warnings)
{
    Assimp::Importer importer;
    auto* given = new GivenFiles(files);
    importer.SetIOHandler(given); // which owns it
    const auto unreadable = [&] {
        return failure(Phrase::tr("the file is damaged or not a model (%1)", importer.GetErrorString()));
    };
    if (!importer.ReadFile(name, aiProcess_ValidateDataStructure))
        return unreadable();
    if (const Result<> sound = checkMeshes(*importer.GetScene()); !sound)
        return failure(sound.error());
    if (!importer.ApplyPostProcessing(aiProcess_Triangulate | aiProcess_JoinIdenticalVertices))
        return unreadable();
    if (given->lacksMaterials())
        warnings.emplace_back(Phrase::tr("the model's .mtl file is missing, so it has no colours"));
    // Assimp makes a .x file right-handed by mirroring z. Half a turn brings the nose back to +z.
    const float turn = normalised(name).ends_with(".x") ? -1 : 1;
    aiMatrix4x4 place;
    return Flattener(*importer.GetScene(), files, warnings).run(aiMatrix4x4::Scaling({turn, 1, turn}, place));
}

} // namespace
} // namespace fracas

extern "C" [[gnu::visibility("default")]] void
fracasDecodeModel(const char* name, const fracas::ModelFiles& files, fracas::DecodedModel& decoded)
{
    if (auto model = fracas::decode(name, files, decoded.warnings))
        decoded.model = std::move(*model);
    else
        decoded.error = model.error().message.substr(0, fracas::DecodedModel::kMaxMessageBytes);
}
