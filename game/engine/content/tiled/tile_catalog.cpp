#include "game/engine/content/tiled/tile_catalog.h"

#include "game/engine/content/built_in.h"
#include "game/engine/content/files.h"
#include "game/engine/content/images.h"
#include "game/engine/content/tiled/tiled_file.h"
#include "game/engine/core/phrase.h"

#include <QFileInfo>

namespace fracas::tiled {
namespace {

constexpr int kSide = Image::kMaxSide;
constexpr std::size_t kMaxSheets = 4000;
constexpr std::size_t kMaxKinds = 1 << 16;
constexpr std::size_t kMaxFrames = 1024;
constexpr std::size_t kMaxTerrains = 256;

// Roughly what it takes in memory.
qint64 bytesOf(const Element& element)
{
    qint64 bytes = sizeof(element) + 2 * element.text.size() + 4 * element.gids.size();
    for (const Attribute& attribute : element.attributes)
        bytes += sizeof(attribute) + 2 * (attribute.name.size() + attribute.value.size());
    for (const Element& child : element.children)
        bytes += bytesOf(child);
    return bytes;
}

Result<TiledFile> loadExternal(const QString& owner, const Element& element, std::vector<Error>& warnings)
{
    const QString source = element.value("source");
    QString path = resolvePath(owner, source);
    // So a map made from a built-in one can be passed on as a single file.
    if (const QString builtIn = builtInTilesetPath(source); !builtIn.isEmpty() && !QFileInfo::exists(path)) {
        warnings.push_back(problemAt(
            owner, element.line,
            Phrase::tr("the tileset %1 is missing, so the built-in one of that name is used", path)));
        path = builtIn;
    }
    return loadReferenced(owner, element, path, "tileset");
}

Result<Tileset> readTileset(TiledFile file)
{
    Tileset tileset{file.path, std::move(file.root)};
    Attributes read(tileset.file, tileset.root);
    const int smallest = tileset.root.child("image") ? 1 : 0;
    tileset.tileWidth = read.integer("tilewidth", smallest, kSide);
    tileset.tileHeight = read.integer("tileheight", smallest, kSide);
    tileset.margin = read.integer("margin", 0, kSide, 0);
    tileset.spacing = read.integer("spacing", 0, kSide, 0);
    if (read.failed())
        return read.failure();
    for (std::size_t place = 0; place < tileset.root.children.size(); ++place) {
        const Element& child = tileset.root.children[place];
        Attributes readChild(tileset.file, child);
        if (child.name == u"tile") {
            tileset.described[readChild.integer("id", 0, kGidMask)] = place;
        } else if (child.name == u"tileoffset") {
            tileset.offsetX = readChild.integer("x", -kSide, kSide, 0);
            tileset.offsetY = readChild.integer("y", -kSide, kSide, 0);
        }
        if (readChild.failed())
            return readChild.failure();
    }
    return tileset;
}

tl::unexpected<Error> noSuchTile(const Tileset& tileset, int id)
{
    return failureAt({}, 0,
                     Phrase::tr("the tileset %1 has no tile %2", quoted(tileset.root.value("name")), id));
}

void clearColour(Image& image, quint32 argb)
{
    const std::array<std::uint8_t, 3> rgb{std::uint8_t(argb >> 16), std::uint8_t(argb >> 8),
                                          std::uint8_t(argb)};
    for (auto pixel = image.rgba.begin(); pixel != image.rgba.end(); pixel += 4) {
        if (std::equal(rgb.begin(), rgb.end(), pixel))
            std::fill_n(pixel, 4, 0);
    }
}

// A built-in sheet's name, or else the pixels.
struct Picture {
    QString builtIn;
    Image image;
};

Result<Picture> loadPicture(const Element& image, const QString& path)
{
    if (QString name = builtInSheetAt(path); !name.isEmpty())
        return Picture{std::move(name)};
    const Element* embedded = image.child("data");
    const Result<QByteArray> bytes =
        embedded ? QByteArray::fromBase64(embedded->text.toLatin1()) : readFile(path);
    if (!bytes)
        return failure(bytes.error());
    if (QString name = endingOf(path) == u"svg" ? builtInSheetCopiedIn(*bytes) : QString(); !name.isEmpty())
        return Picture{std::move(name)};
    return decodeImage(*bytes, path).map([](Image&& pixels) { return Picture{{}, std::move(pixels)}; });
}

} // namespace

Result<> Borrowings::add(const QString& owner, const Element& user, const Element& element, qint64 fileBytes)
{
    m_bytes += std::max(fileBytes, bytesOf(element));
    if (std::cmp_less_equal(m_bytes, kMaxPackBytes))
        return {};
    return failureAt(
        owner, user.line,
        Phrase::tr(
            "the map's tilesets and templates take more than %1 MiB, counting each as often as it is used",
            kMaxPackBytes >> 20));
}

const Element* Tileset::tile(int id) const
{
    const auto place = described.find(id);
    return place == described.end() ? nullptr : &root.children[place->second];
}

Result<> TileCatalog::add(const QString& owner, const Element& element, std::vector<Error>& warnings)
{
    Attributes read(owner, element);
    const quint32 firstGid = read.integer("firstgid", 1, kGidMask, 1);
    if (read.failed())
        return read.failure();
    if (m_tilesets.size() == kMaxTilesets)
        return failureAt(owner, element.line, Phrase::tr("the map has more than %1 tilesets", kMaxTilesets));
    Result<Tileset> tileset =
        (element.has("source") ? loadExternal(owner, element, warnings) : TiledFile{owner, element})
            .and_then(readTileset);
    if (!tileset)
        return failure(tileset.error());
    if (element.has("source")) {
        if (Result<> allowed =
                m_borrowings.add(owner, element, tileset->root, QFileInfo(tileset->file).size());
            !allowed)
            return allowed;
    }
    if (tileset->root.value("tilerendersize") == u"grid")
        warnings.push_back(problemAt(tileset->file, tileset->root.line,
                                     Phrase::tr("tiles are drawn at their own size, not the grid's")));
    tileset->firstGid = firstGid;
    // An empty tileset shares its first gid with the next, which is the one that counts.
    m_tilesets[firstGid] = std::move(*tileset);
    return {};
}

const Tileset* TileCatalog::tilesetOf(quint32 gid) const
{
    const auto after = m_tilesets.upper_bound(gid & kGidMask);
    return after == m_tilesets.begin() ? nullptr : &std::prev(after)->second;
}

Result<int> TileCatalog::use(quint32 gid)
{
    const Tileset* tileset = tilesetOf(gid);
    if (!tileset)
        return failure(Phrase::tr("no tileset has it"));
    const int id = static_cast<int>((gid & kGidMask) - tileset->firstGid);
    Result<int> kind = useStill(*tileset, id);
    const Element* tile = tileset->tile(id);
    if (!kind || !tile || !m_used.kinds[*kind].animation.empty())
        return kind;
    return animate(*kind, *tileset, *tile).map([&] { return *kind; });
}

Result<int> TileCatalog::useAll()
{
    for (const auto& [firstGid, tileset] : m_tilesets) {
        // A sheet's tiles run on until one is missing; a collection has those that it lists.
        Result<int> kind = 0;
        for (quint32 gid = firstGid; kind && tileset.root.child("image"); ++gid)
            kind = use(gid);
        for (const auto& described : tileset.described) {
            if (kind || kind.error().file.empty())
                kind = use(firstGid + described.first);
        }
        if (!kind && !kind.error().file.empty())
            return kind;
    }
    return static_cast<int>(m_used.kinds.size());
}

Result<int> TileCatalog::addKind(TileKind kind)
{
    if (m_used.kinds.size() - m_kinds.size() == kMaxKinds)
        return failure(Phrase::tr("there are too many"));
    m_used.kinds.push_back(std::move(kind));
    return static_cast<int>(m_used.kinds.size()) - 1;
}

std::map<quint32, int> TileCatalog::kindsByGid() const
{
    std::map<quint32, int> kinds;
    for (const auto& [tile, kind] : m_kinds)
        kinds[tile.first->firstGid + tile.second] = kind;
    return kinds;
}

Result<int> TileCatalog::useStill(const Tileset& tileset, int id)
{
    if (const auto known = m_kinds.find({&tileset, id}); known != m_kinds.end())
        return known->second;
    if (m_kinds.size() == kMaxKinds)
        return failure(Phrase::tr("the map uses more than %1 different tiles", kMaxKinds));
    const Element* tile = tileset.tile(id);
    Result<TileKind> kind =
        tile && tile->child("image") ? cutFromOwnImage(tileset, *tile) : cutFromSheet(tileset, id);
    if (!kind)
        return failure(kind.error());
    kind->offsetX = tileset.offsetX;
    kind->offsetY = tileset.offsetY;
    if (tile)
        describe(*kind, tileset, *tile);
    m_used.kinds.push_back(std::move(*kind));
    return m_kinds[{&tileset, id}] = static_cast<int>(m_used.kinds.size()) - 1;
}

Result<TileKind> TileCatalog::cutFromSheet(const Tileset& tileset, int id)
{
    const Element* image = tileset.root.child("image");
    if (!image)
        return noSuchTile(tileset, id);
    const Result<int> index = useSheet(tileset.file, *image);
    if (!index)
        return failure(index.error());
    // As in Tiled, the image decides how many tiles there are, whatever `columns` and `tilecount` say.
    const TileSheet& sheet = m_used.sheets[*index];
    const int stepX = tileset.tileWidth + tileset.spacing;
    const int stepY = tileset.tileHeight + tileset.spacing;
    const int columns = (sheet.width - tileset.margin + tileset.spacing) / stepX;
    const int rows = (sheet.height - tileset.margin + tileset.spacing) / stepY;
    if (columns < 1 || id / columns >= rows)
        return noSuchTile(tileset, id);
    return TileKind{*index, tileset.margin + id % columns * stepX, tileset.margin + id / columns * stepY,
                    tileset.tileWidth, tileset.tileHeight};
}

Result<TileKind> TileCatalog::cutFromOwnImage(const Tileset& tileset, const Element& tile)
{
    const Result<int> index = useSheet(tileset.file, *tile.child("image"));
    if (!index)
        return failure(index.error());
    const TileSheet& sheet = m_used.sheets[*index];
    Attributes read(tileset.file, tile);
    TileKind kind{*index, read.integer("x", 0, sheet.width - 1, 0),
                  read.integer("y", 0, sheet.height - 1, 0)};
    kind.width = read.integer("width", 1, sheet.width - kind.x, sheet.width - kind.x);
    kind.height = read.integer("height", 1, sheet.height - kind.y, sheet.height - kind.y);
    if (read.failed())
        return read.failure();
    return kind;
}

void TileCatalog::describe(TileKind& kind, const Tileset& tileset, const Element& tile)
{
    kind.hasCollisionShape = !tile.all("objectgroup", "object").empty();
    for (const Element* property : tile.all("properties", "property")) {
        if (property->value("name").trimmed().toLower() != u"terrain")
            continue;
        kind.terrain = toField(propertyValue(*property).trimmed().toLower(), 255);
        if (!kind.terrain.empty() && m_used.terrains.size() < kMaxTerrains &&
            std::ranges::count(m_used.terrains, kind.terrain, &TerrainUse::terrain) == 0)
            m_used.terrains.push_back({kind.terrain, tileset.file, property->line});
    }
}

Result<> TileCatalog::animate(int kind, const Tileset& tileset, const Element& tile)
{
    std::vector<AnimationFrame> frames;
    for (const Element* frame : tile.all("animation", "frame")) {
        if (frames.size() == kMaxFrames)
            return failureAt(tileset.file, frame->line,
                             Phrase::tr("the animation has more than %1 frames", kMaxFrames));
        Attributes read(tileset.file, *frame);
        const int id = read.integer("tileid", 0, kGidMask);
        const int milliseconds = read.integer("duration", 0, INT32_MAX);
        if (read.failed())
            return read.failure();
        const Result<int> shown = useStill(tileset, id);
        if (!shown && shown.error().file.empty())
            return failureAt(tileset.file, frame->line, QString::fromStdString(shown.error().message));
        if (!shown)
            return failure(shown.error());
        // Tiled stays on a frame of no duration; an hour is as long as a pack can say.
        constexpr int kHour = 3'600'000;
        frames.push_back({*shown, milliseconds == 0 ? kHour : std::min(milliseconds, kHour)});
    }
    m_used.kinds[kind].animation = std::move(frames);
    return {};
}

Result<int> TileCatalog::useSheet(const QString& owner, const Element& image)
{
    Attributes read(owner, image);
    const std::optional<quint32> key = read.argb("trans");
    if (read.failed())
        return read.failure();
    const QString path = image.child("data") ? QString("embedded at %1").arg(quintptr(&image))
                                             : resolvePath(owner, image.value("source"));
    const auto [entry, isNew] = m_sheets.try_emplace({path, key}, static_cast<int>(m_used.sheets.size()));
    if (!isNew)
        return entry->second;
    if (const Result<> added = addSheet(owner, image, path, key); !added) {
        m_sheets.erase(entry);
        return failure(added.error());
    }
    return entry->second;
}

Result<> TileCatalog::addSheet(const QString& owner, const Element& image, const QString& path,
                               std::optional<quint32> key)
{
    if (m_used.sheets.size() == kMaxSheets)
        return failureAt(owner, image.line, Phrase::tr("the map uses more than %1 images", kMaxSheets));
    Result<Picture> picture = loadPicture(image, path);
    if (!picture)
        return failureAt(owner, image.line,
                         image.child("data") ? Phrase::tr("the embedded image: %1", picture.error().message)
                                             : Phrase::tr("the image %1: %2", path, picture.error().message));
    m_pixelBytes += picture->image.rgba.size();
    if (m_pixelBytes > kMaxPackBytes)
        return failureAt(
            owner, image.line,
            Phrase::tr("the map's images take more than %1 MiB when decoded", kMaxPackBytes >> 20));
    if (key)
        clearColour(picture->image, *key);
    // A number for a name keeps the host's folders out of the pack and its hash.
    TileSheet sheet{"sheet" + std::to_string(m_used.sheets.size()), false, picture->image.width,
                    picture->image.height};
    if (!picture->builtIn.isEmpty()) {
        Attributes read(owner, image);
        sheet = {picture->builtIn.toStdString(), true, read.integer("width", 1, kSide),
                 read.integer("height", 1, kSide)};
        if (read.failed())
            return read.failure();
    }
    m_used.sheets.push_back(std::move(sheet));
    m_used.images.push_back(std::move(picture->image));
    return {};
}

std::string toField(const QString& text, std::size_t maxBytes)
{
    std::string bytes = text.toStdString();
    std::size_t size = std::min(bytes.size(), maxBytes);
    while (size > 0 && (bytes[size] & 0xc0) == 0x80)
        --size;
    bytes.resize(size);
    return bytes;
}

} // namespace fracas::tiled
