#include "game/engine/content/tiled/tiled_file.h"

#include "game/engine/content/built_in.h"
#include "game/engine/content/files.h"
#include "game/engine/content/tiled/json_format.h"
#include "game/engine/content/tiled/xml_format.h"
#include "game/engine/core/phrase.h"
#include "game/engine/core/tile_map.h"

#include <QBuffer>
#include <QDir>

namespace fracas::tiled {
namespace {

struct Ending {
    const char* name;
    const char* kind; // of the root; empty for any
    bool json;
};

constexpr Ending kEndings[] = {{"tmx", "map", false},    {"tmj", "map", true},      {"tsx", "tileset", false},
                               {"tsj", "tileset", true}, {"tx", "template", false}, {"tj", "template", true},
                               {"xml", "", false},       {"json", "", true}};

const Ending* findEnding(const QString& path)
{
    const QString name = endingOf(path);
    const auto* ending =
        std::ranges::find_if(kEndings, [&](const Ending& known) { return name == known.name; });
    return ending == std::end(kEndings) ? nullptr : ending;
}

Result<> checkRoot(const QString& path, const Element& root)
{
    if (root.name == u"tileset" || root.name == u"template")
        return {};
    if (root.name != u"map")
        return failureAt(path, root.line, Phrase::tr("this is not a Tiled map, tileset or template"));
    const QString orientation = root.value("orientation").trimmed().toLower();
    if (root.has("orientation") && orientation != u"orthogonal")
        return failureAt(
            path, root.line,
            Phrase::tr("the map is %1, and only orthogonal maps are supported", quoted(orientation)));
    Attributes read(path, root);
    if (!read.flag("infinite", false)) {
        read.integer("width", 1, kMaxMapSide);
        read.integer("height", 1, kMaxMapSide);
    }
    return read.failed() ? read.failure() : Result<>();
}

// The attribute that holds a path, if the element has one.
const char* pathAttribute(const Element& element)
{
    if (element.name == u"tileset" || element.name == u"image")
        return "source";
    if (element.name == u"object")
        return "template";
    if (element.name == u"export")
        return "target";
    return (element.name == u"property" || element.name == u"item") && element.value("type") == u"file"
               ? "value"
               : "";
}

// Moves a document from one folder to another.
class Mover {
public:
    Mover(QString from, const QString& to, QString builtInFolder)
        : m_from(std::move(from)), m_folder(QFileInfo(to).absolutePath()),
          m_builtInFolder(std::move(builtInFolder))
    {
    }

    Result<> rewritePaths(Element& element) const
    {
        const char* attribute = pathAttribute(element);
        const QString reference = element.value(attribute);
        // A colon marks a URL, or a drive of another system.
        const bool relative =
            !reference.isEmpty() && QDir::isRelativePath(reference) && !reference.contains(':');
        if (relative || isBuiltIn(reference)) {
            const Result<QString> target = onDisk(resolvePath(m_from, reference));
            if (!target)
                return failure(target.error());
            element.set(attribute, m_folder.relativeFilePath(*target));
        }
        for (Element& child : element.children) {
            if (Result<> outcome = rewritePaths(child); !outcome)
                return outcome;
        }
        return {};
    }

private:
    Result<QString> onDisk(const QString& path) const
    {
        if (!isBuiltIn(path))
            return QDir::cleanPath(QDir::current().absoluteFilePath(path));
        QString copy = QDir::cleanPath(m_folder.filePath(m_builtInFolder + '/' + QFileInfo(path).fileName()));
        m_folder.mkdir(m_builtInFolder);
        const Result<QByteArray> bytes = hasTiledEnding(path) ? movedXml(path, copy) : readFile(path);
        if (!bytes)
            return failure(bytes.error());
        if (!QFileInfo::exists(copy))
            return writeFile(copy, *bytes).map([&] { return copy; });
        if (readFile(copy).value_or(QByteArray()) != *bytes)
            return failureAt(
                copy, 0,
                Phrase::tr(
                    "this differs from the built-in file that belongs here; save into another folder"));
        return copy;
    }

    static Result<QByteArray> movedXml(const QString& from, const QString& to)
    {
        Result<TiledFile> file = loadFile(from);
        if (!file)
            return failure(file.error());
        return Mover(from, to, ".").rewritePaths(file->root).map([&] {
            QBuffer buffer;
            buffer.open(QIODevice::WriteOnly);
            writeXml(buffer, file->root);
            return buffer.data();
        });
    }

    QString m_from;
    QDir m_folder;
    QString m_builtInFolder;
};

} // namespace

bool hasTiledEnding(const QString& path)
{
    return findEnding(path) != nullptr;
}

Result<TiledFile> loadFile(const QString& path)
{
    QFile file(path);
    if (const Result<> opened = openForReading(file); !opened)
        return failure(opened.error());
    const Ending* ending = findEnding(path);
    Result<Element> root = ending && ending->json ? readJson(file.readAll(), path) : readXml(file, path);
    if (!root)
        return failure(root.error());
    return checkRoot(path, *root).map([&] { return TiledFile{path, std::move(*root)}; });
}

Result<TiledFile> loadReferenced(const QString& owner, const Element& reference, const QString& path,
                                 const QString& kind)
{
    Result<TiledFile> file = loadFile(path);
    if (file && file->root.name != kind)
        file = failure(Phrase::tr("this is a %1", file->root.name));
    if (!file && file.error().line == 0)
        return failureAt(owner, reference.line,
                         Phrase::tr("the %1 %2: %3", kind, path, file.error().message));
    return file;
}

Result<> saveFile(const TiledFile& file, const QString& path)
{
    const Ending* ending = findEnding(path);
    if (!ending || (*ending->kind && file.root.name != ending->kind)) {
        QStringList fitting;
        for (const Ending& known : kEndings) {
            if (file.root.name == known.kind)
                fitting << QString(".") + known.name;
        }
        return failureAt(
            path, 0, Phrase::tr("a %1's name must end in %2 or .json", file.root.name, fitting.join(", ")));
    }
    if (Result<> fits = ending->json ? Result<>() : checkFitsXml(file.path, file.root); !fits)
        return fits;
    Element root = file.root;
    return Mover(file.path, path, "tilesets").rewritePaths(root).and_then([&] {
        return writeFile(path,
                         [&](QIODevice& device) { (ending->json ? writeJson : writeXml)(device, root); });
    });
}

} // namespace fracas::tiled
