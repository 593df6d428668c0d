#include "game/engine/content/media.h"

#include "game/engine/assets/sound_decoder.h"
#include "game/engine/audio/files/midi.h"
#include "game/engine/audio/files/packed_waveform.h"
#include "game/engine/content/assets_module.h"
#include "game/engine/content/images.h"
#include "game/engine/core/field_codec.h"

namespace fracas {
namespace {

Result<Bytes> packSound(ByteView file, const QString& path)
{
    return findDecoder<decltype(fracasDecodeSound)>("fracasDecodeSound", path).and_then([&](auto* decode) {
        Result<Waveform> sound;
        decode(file, sound);
        return sound.map(packWaveform);
    });
}

// A joiner decodes it again, since it cannot trust its host to have done so.
Result<Bytes> packMusic(ByteView file)
{
    return decodeMidi(file).map([&](const Song&) { return Bytes(file.begin(), file.end()); });
}

} // namespace

QStringList endingsOf(AssetKind kind)
{
    switch (kind) {
    case AssetKind::Image:
        return imageEndings();
    case AssetKind::Sound:
        return {"wav"};
    case AssetKind::Music:
        return {"mid", "midi"};
    case AssetKind::Model:
        return {"glb", "gltf", "obj", "x"};
    case AssetKind::Text:
        break;
    }
    return {};
}

QString findMedia(AssetKind kind, const LevelFolder& folder, const QString& name)
{
    const QStringList endings = endingsOf(kind);
    QString path = endings.contains(endingOf(name)) ? folder.find(name) : QString();
    for (qsizetype i = 0; i < endings.size() && path.isEmpty(); ++i)
        path = folder.find(name + '.' + endings[i]);
    return path;
}

Result<Bytes> packMedia(AssetKind kind, const LevelFolder& folder, const QString& path,
                        std::vector<Error>& warnings)
{
    if (kind == AssetKind::Model)
        return loadModel(folder, path, warnings).map(saveFields<ModelData>);
    return folder.read(path, kMaxFileBytes)
        .and_then([&](const QByteArray& file) {
            if (kind == AssetKind::Image)
                return decodeImage(file, path).map(saveFields<Image>);
            return kind == AssetKind::Sound ? packSound(asBytes(file), path) : packMusic(asBytes(file));
        })
        .map_error([&](const Error& error) { return locatedIn(path, error); });
}

} // namespace fracas
