#include "game/engine/content/images.h"

#include "game/engine/assets/image_decoder.h"
#include "game/engine/content/assets_module.h"

namespace fracas {

QStringList imageEndings()
{
    return QString("png pcx bmp gif jpg jpeg webp tga tif tiff qoi svg pnm ppm pgm pbm xpm xcf lbm ico")
        .split(' ');
}

bool hasImageEnding(const QString& path)
{
    return imageEndings().contains(endingOf(path));
}

Result<Image> decodeImage(QByteArrayView bytes, const QString& path)
{
    return findDecoder<decltype(fracasDecodeImage)>("fracasDecodeImage", path)
        .and_then([&](auto* decode) {
            Result<Image> image;
            decode(asBytes(bytes), qPrintable(endingOf(path)), image);
            return image;
        })
        .map_error([&](const Error& error) { return locatedIn(path, error); });
}

Result<Image> loadImage(const QString& path)
{
    return readFile(path).and_then([&](const QByteArray& bytes) { return decodeImage(bytes, path); });
}

} // namespace fracas
