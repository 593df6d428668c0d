#include "game/engine/content/tiled/json_text.h"

#include "game/engine/content/files.h"
#include "game/engine/content/tiled/tile_data.h"
#include "game/engine/core/phrase.h"

#include <QIODevice>
#include <QJsonArray>
#include <QJsonDocument>

namespace fracas::tiled {
namespace {

constexpr QLatin1String kLineKey("#line");
// An element is an object inside an array.
constexpr int kMaxJsonDepth = 2 * kMaxDepth;

const char* endOfString(const char* quote, const char* end)
{
    const char* next = quote + 1;
    while (next < end && *next != '"')
        next += *next == '\\' && next + 1 < end ? 2 : 1;
    return next < end ? next : end - 1;
}

// QJsonDocument keeps no positions, so each object is given its line as a member. No line is added or
// removed. The same pass applies the limits, before the parser allocates anything.
Result<QByteArray> tagLines(const QByteArray& text, const QString& file)
{
    QByteArray tagged;
    const char* copied = text.begin();
    int line = 1, depth = 0, containers = 0, members = 0;
    qint64 values = 0;
    for (const char* next = text.begin(); next != text.end(); ++next) {
        if (*next == '"') {
            const char* last = endOfString(next, text.end());
            line += static_cast<int>(std::count(std::exchange(next, last), last, '\n'));
        } else if (*next == '\n') {
            ++line;
        } else if (*next == '}' || *next == ']') {
            --depth;
        } else if (*next == ':' && ++members > kMaxAttributesInFile) {
            return failureAt(file, line,
                             Phrase::tr("the file has more than %1 attributes", kMaxAttributesInFile));
        } else if (*next == ',' && ++values > kMaxCells + kMaxElements) {
            return failureAt(file, line,
                             Phrase::tr("the file has more than %1 values", kMaxCells + kMaxElements));
        } else if (*next == '{' || *next == '[') {
            if (++depth > kMaxJsonDepth)
                return failureAt(file, line,
                                 Phrase::tr("the values are nested more than %1 deep", kMaxJsonDepth));
            if (++containers > kMaxElements)
                return failureAt(file, line, Phrase::tr("the file has more than %1 elements", kMaxElements));
            if (*next == '[')
                continue;
            const bool empty = *std::find_if(next + 1, text.end(), [](char c) { return c > ' '; }) == '}';
            tagged.append(copied, next + 1 - copied).append('"').append(kLineKey.data()).append("\":");
            tagged.append(QByteArray::number(line)).append(empty ? "" : ",");
            copied = next + 1;
        }
    }
    return tagged.append(copied, text.end() - copied);
}

void print(QIODevice& device, const QJsonValue& value, const QByteArray& indent);

void printMembers(QIODevice& device, const QJsonObject& object, const QByteArray& indent)
{
    for (auto member = object.begin(); member != object.end(); ++member) {
        device.write((member == object.begin() ? "\n" : ",\n") + indent + compactJson(member.key()) + ": ");
        const Gids gids = member.key() == u"data" ? toGids(member->toArray()) : Gids();
        const int width = std::clamp(object["width"].toInt(), 1, kMaxMapSide);
        if (gids.isEmpty() || gids.size() != member->toArray().size())
            print(device, *member, indent);
        else
            device.write('[' + encodeCsv(gids, width, indent + ' ') + ']');
    }
}

void print(QIODevice& device, const QJsonValue& value, const QByteArray& indent)
{
    if (value.isObject()) {
        device.write("{");
        printMembers(device, value.toObject(), indent + ' ');
        device.write('\n' + indent + '}');
    } else if (value[0].isObject()) {
        const char* separator = "[";
        for (const auto item : value.toArray()) {
            device.write(std::exchange(separator, ", "));
            print(device, item, indent);
        }
        device.write("]");
    } else {
        device.write(compactJson(value));
    }
}

} // namespace

Result<QJsonObject> parseJson(const QByteArray& text, const QString& file)
{
    const Result<QByteArray> tagged = tagLines(text, file);
    if (!tagged)
        return failure(tagged.error());
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(*tagged, &error);
    if (error.error != QJsonParseError::NoError) {
        // The offset is just past the character at fault.
        const qsizetype line = 1 + tagged->left(std::max(error.offset - 1, 0)).count('\n');
        return failureAt(file, static_cast<int>(line),
                         Phrase::tr("the JSON is not valid: %1", error.errorString()));
    }
    return document.object();
}

int takeLine(QJsonObject& object, int otherwise)
{
    return object.take(kLineKey).toInt(otherwise);
}

QJsonValue withoutLines(const QJsonValue& value)
{
    if (value.isArray()) {
        QJsonArray array;
        for (const auto item : value.toArray())
            array.append(withoutLines(item));
        return array;
    }
    if (!value.isObject())
        return value;
    QJsonObject object = value.toObject();
    takeLine(object);
    for (auto member : object)
        member = withoutLines(member);
    return object;
}

Gids toGids(const QJsonArray& list)
{
    Gids gids;
    gids.reserve(list.size());
    for (const auto cell : list) {
        const qint64 gid = cell.toInteger(-1);
        if (gid < 0 || gid > UINT32_MAX)
            break;
        gids.append(static_cast<quint32>(gid));
    }
    return gids;
}

// QJsonDocument reads and writes only arrays and objects, hence the brackets.
QByteArray compactJson(const QJsonValue& value)
{
    QJsonArray wrapper;
    wrapper.append(value);
    return QJsonDocument(wrapper).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

QJsonValue parseJsonValue(const QString& text)
{
    const QJsonArray wrapper = QJsonDocument::fromJson('[' + text.toUtf8() + ']').array();
    return wrapper.size() == 1 ? wrapper.first() : QJsonValue(QJsonValue::Undefined);
}

void printJson(QIODevice& device, const QJsonObject& root)
{
    print(device, root, {});
    device.write("\n");
}

} // namespace fracas::tiled
