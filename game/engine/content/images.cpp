#include "game/engine/content/images.h"

#include "game/engine/assets/image_decoder.h"
#include "game/engine/content/files.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLibrary>

namespace fracas {
namespace {

// The module lies beside the programs. Tests and benchmarks lie elsewhere, and use it where it was built.
QString modulePath()
{
    const QFileInfo built(FRACAS_ASSETS_MODULE);
    if (QCoreApplication::instance()) {
        QString beside = QCoreApplication::applicationDirPath() + '/' + built.fileName();
        if (QFileInfo::exists(beside))
            return beside;
    }
    return built.filePath();
}

} // namespace

bool hasImageEnding(const QString& path)
{
    const QString endings =
        "png pcx bmp gif jpg jpeg webp tga tif tiff qoi svg pnm ppm pgm pbm xpm xcf lbm ico";
    return endings.split(' ').contains(endingOf(path));
}

Result<Image> decodeImage(QByteArrayView bytes, const QString& path)
{
    // A library stays loaded after its QLibrary is gone.
    QLibrary module(modulePath());
    const auto decode = reinterpret_cast<decltype(&fracasDecodeImage)>(module.resolve("fracasDecodeImage"));
    if (!decode)
        return failureAt(path, 0, "the image decoders cannot be loaded: " + module.errorString());
    Result<Image> image;
    decode(asBytes(bytes), qPrintable(endingOf(path)), image);
    if (!image)
        return failureAt(path, 0, QString::fromStdString(image.error().message));
    return image;
}

Result<Image> loadImage(const QString& path)
{
    return readFile(path).and_then([&](const QByteArray& bytes) { return decodeImage(bytes, path); });
}

} // namespace fracas
