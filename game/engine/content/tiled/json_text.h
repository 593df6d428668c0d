// JSON text with what QJsonDocument leaves out: the line of each object, and rows of tiles kept on one line.
#pragma once

#include "game/engine/content/tiled/element.h"

#include <QJsonObject>

class QIODevice;

namespace fracas::tiled {

// Every object in the result has an extra key that holds its line.
Result<QJsonObject> parseJson(const QByteArray& text, const QString& file);
// Removes that key, and gives its value; `otherwise` if it is gone.
int takeLine(QJsonObject& object, int otherwise = 0);
// The same value without those keys, at any depth.
QJsonValue withoutLines(const QJsonValue& value);

// Stops at the first value that is not a tile's number.
Gids toGids(const QJsonArray& list);

QByteArray compactJson(const QJsonValue& value);
// Undefined if the text is not one JSON value.
QJsonValue parseJsonValue(const QString& text);
// Indented. An array called "data" is broken into rows of its object's "width".
void printJson(QIODevice& device, const QJsonObject& root);

} // namespace fracas::tiled
