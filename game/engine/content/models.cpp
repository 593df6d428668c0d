#include "game/engine/content/models.h"

#include "game/engine/assets/model_decoder.h"
#include "game/engine/content/apart.h"
#include "game/engine/content/assets_module.h"
#include "game/engine/content/built_in.h"
#include "game/engine/content/images.h"
#include "game/engine/content/media.h"
#include "game/engine/core/field_codec.h"
#include "game/engine/core/phrase.h"

#include <QFileInfo>
#include <QUrl>

namespace fracas {
namespace {

constexpr qint64 kMaxModelFileBytes = qint64{32} << 20;

Bytes withoutByteOrderMark(QByteArrayView file)
{
    const ByteView bytes = asBytes(file.startsWith("\xef\xbb\xbf") ? file.sliced(3) : file);
    return {bytes.begin(), bytes.end()};
}

// Assimp does not count a number such as .75 among those of an OBJ's vertex.
Bytes withLeadingZeros(const Bytes& obj)
{
    Bytes mended;
    mended.reserve(obj.size());
    std::uint8_t keyword = 0; // the line's first letter
    for (const std::uint8_t letter : obj) {
        if (letter == '.' && keyword == 'v' && (mended.back() == ' ' || mended.back() == '\t'))
            mended.push_back('0');
        if (letter == '\n' || letter == '\r')
            keyword = 0;
        else if (keyword == 0 && letter > ' ')
            keyword = letter;
        mended.push_back(letter);
    }
    return mended;
}

// A model could pass off any other file as its vertices.
bool mayBelongToModel(const QString& name)
{
    return endingOf(name) == u"mtl" || endingOf(name) == u"bin" || hasImageEnding(name);
}

std::optional<Bytes> readCompanion(const LevelFolder& folder, const QString& model, const std::string& given)
{
    // glTF names its files by URI.
    const QString name = endingOf(model).startsWith(u"gl") ? QUrl::fromPercentEncoding(given.c_str())
                                                           : QString::fromStdString(given);
    const QString path = folder.find(QFileInfo(folder.nameOf(model)).path() + '/' + name);
    if (path.isEmpty() || !mayBelongToModel(path))
        return std::nullopt;
    const Result<QByteArray> file = folder.read(path, kMaxModelFileBytes);
    if (!file)
        return std::nullopt;
    const ByteView bytes = asBytes(*file);
    return endingOf(path) == u"mtl" ? withoutByteOrderMark(*file) : Bytes(bytes.begin(), bytes.end());
}

// Assimp 5.2 reads past its buffers on some damaged files, which must not take a host or an editor with it.
DecodedModel decodeApart(const std::function<DecodedModel()>& decode)
{
    const std::optional<Bytes> saved = runApart([&] { return saveFields(decode()); });
    Result<DecodedModel> decoded = saved ? loadFields<DecodedModel>(*saved) : failure("");
    if (decoded && (!decoded->model || decoded->model->whole()))
        return std::move(*decoded);
    return {.error = Phrase::tr("the file is damaged, or takes more than %1 seconds or %2 GiB to read",
                                kApartSeconds, kApartBytes >> 30)};
}

} // namespace

bool hasModelEnding(const QString& path)
{
    return endingsOf(AssetKind::Model).contains(endingOf(path));
}

Result<ModelData> loadModel(const LevelFolder& folder, const QString& path, std::vector<Error>& warnings)
{
    if (!hasModelEnding(path))
        return failureAt(path, 0, Phrase::tr("a model's name must end in .x, .obj, .gltf or .glb"));
    const Result<QByteArray> file = folder.read(path, kMaxModelFileBytes);
    if (!file)
        return failure(file.error());
    const auto decode = findDecoder<decltype(fracasDecodeModel)>("fracasDecodeModel", path);
    if (!decode)
        return failure(decode.error());
    const std::string ownName = QFileInfo(path).fileName().toStdString();
    const Bytes own = endingOf(path) == u"obj" ? withLeadingZeros(withoutByteOrderMark(*file))
                                               : withoutByteOrderMark(*file);
    const ModelFiles files = [&](const std::string& name) {
        return name == ownName ? own : readCompanion(folder, path, name);
    };
    const auto run = [&] {
        DecodedModel decoded;
        (*decode)(ownName.c_str(), files, decoded);
        return decoded;
    };
    DecodedModel decoded = isBuiltIn(path) ? run() : decodeApart(run);
    for (std::string& warning : decoded.warnings)
        warnings.push_back(locatedIn(path, {std::move(warning)}));
    if (!decoded.model)
        return failure(locatedIn(path, {decoded.error}));
    return std::move(*decoded.model);
}

Result<ModelData> loadModel(const QString& path, std::vector<Error>* warnings)
{
    const QFileInfo named(path);
    const QFileInfo file(named.exists() ? named.canonicalFilePath() : named.absoluteFilePath());
    std::vector<Error> unread;
    return loadModel(LevelFolder(file.path()), file.filePath(), warnings ? *warnings : unread);
}

std::optional<ModelData> findModel(const ContentPack& pack, std::string_view game, std::string_view name)
{
    if (const Bytes* entry = pack.find(entryName(AssetKind::Model, name))) {
        Result<ModelData> model = loadFields<ModelData>(*entry);
        return model && model->whole() ? std::optional(std::move(*model)) : std::nullopt;
    }
    const LevelFolder builtIn(":/data/" + QString::fromUtf8(game));
    const QString path = findMedia(AssetKind::Model, builtIn, QString::fromUtf8(name).trimmed());
    std::vector<Error> unread;
    Result<ModelData> model = path.isEmpty() ? failure("") : loadModel(builtIn, path, unread);
    return model ? std::optional(std::move(*model)) : std::nullopt;
}

} // namespace fracas
