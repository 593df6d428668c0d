#include "game/engine/render/art_library.h"

#include "game/engine/render/surface.h"

#include <QDirIterator>
#include <QPainter>
#include <QResource>
#include <QSvgRenderer>
#include <map>

namespace fracas {
namespace {

using ArtIndex = std::map<std::string, QString, std::less<>>;

ArtIndex listArt()
{
    const QString root = QStringLiteral(":/art/");
    ArtIndex index;
    for (QDirIterator files(root, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString path = files.next();
        index[path.mid(root.size()).toStdString()] = path;
    }
    return index;
}

} // namespace

QImage rasteriseArt(std::string_view file, QSize size, Argb paint, int frame, int frames)
{
    static const ArtIndex index = listArt();
    const auto found = index.find(file);
    if (found == index.end() || size.isEmpty())
        return {};

    QByteArray source = QResource(found->second).uncompressedData();
    QSvgRenderer drawing(source.replace("currentColor", QColor(paint).name().toLatin1()));
    QImage image = clearImage(size);
    QPainter painter(&image);
    drawing.render(&painter, QRectF(-frame * size.width(), 0, frames * size.width(), size.height()));
    return image;
}

void paintSprite(QPainter& painter, const Sprite& sprite, QRect place)
{
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    if (const Image* pixels = sprite.pixels.get())
        painter.drawImage(place, toQImage(*pixels),
                          {0, 0, pixels->width / sprite.art.frames, pixels->height});
    else
        painter.drawImage(place, rasteriseArt(std::string(sprite.art.name) + ".svg", place.size(), kWhite, 0,
                                              sprite.art.frames));
}

QImage toQImage(const Image& image)
{
    return QImage(image.rgba.data(), image.width, image.height, QImage::Format_RGBA8888)
        .convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

QImage scaledCrisply(const QImage& image, QSize size)
{
    const auto multiple = [](int from, int to) { return (to + from - 1) / from * from; };
    return image.scaled(multiple(image.width(), size.width()), multiple(image.height(), size.height()))
        .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace fracas
