// The drawings that are compiled into the program.
#pragma once

#include "game/engine/scene/canvas.h"

#include <QImage>

namespace fracas {

// `file` is a path below resources/art/, and may come from anyone: it is compared with the names of the
// compiled-in drawings, and never opened. The image is null if there is no such drawing.
QImage rasteriseArt(std::string_view file, QSize size, Argb paint = kWhite, int frame = 0, int frames = 1);
// Its first frame, upright, stretched to the place.
void paintSprite(QPainter& painter, const Sprite& sprite, QRect place);

// The same pixels, premultiplied.
QImage toQImage(const Image& image);
// Enlarged pixels stay square and of one size, with at most a pixel of blending between them.
QImage scaledCrisply(const QImage& image, QSize size);

} // namespace fracas
