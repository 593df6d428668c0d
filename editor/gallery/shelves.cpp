#include "editor/gallery/shelves.h"

#include "game/engine/core/phrase.h"
#include "game/engine/render/art_library.h"
#include "game/titles/gallery/rules/catalogue.h"
#include "game/titles/gallery/view/pictures.h"

#include <QListWidget>
#include <QPainter>
#include <QPixmapCache>
#include <QShortcut>
#include <QTabBar>

namespace fracas::editor {
namespace {

using namespace gallery;
using Type = BoothItem::Type;

// Twice as large as it is shown, for dense screens.
constexpr QSize kIconPixels(104, 104);
constexpr QSize kSceneryPixels(208, 117);

// Of somebody's own picture. Its address alone could come to mean another.
std::size_t identityOf(const Sprite& sprite)
{
    const Image* image = sprite.pixels.get();
    if (!image)
        return 0;
    const std::size_t row = std::size_t{4} * image->width;
    return qHashBits(&image->rgba[row * (image->height / 2)], row, qHash(image));
}

// Its first frame.
QIcon iconOf(const Sprite& sprite, QSize room = kIconPixels)
{
    const QString key = QStringLiteral("%1 %2 %3 %4")
                            .arg(QString::fromUtf8(sprite.art.name))
                            .arg(identityOf(sprite))
                            .arg(sprite.art.frames)
                            .arg(room.width());
    QPixmap icon;
    if (QPixmapCache::find(key, &icon))
        return icon;
    QRect place({}, QSizeF(sprite.size.x, sprite.size.y).scaled(room, Qt::KeepAspectRatio).toSize());
    place.moveCenter(QRect({}, room).center());
    icon = QPixmap(room);
    icon.fill(Qt::transparent);
    QPainter painter(&icon);
    paintSprite(painter, sprite, place);
    painter.end();
    QPixmapCache::insert(key, icon);
    return icon;
}

QString textOf(std::string_view name)
{
    return QString::fromUtf8(name);
}

struct Row {
    BoothItem item;
    QString text;
    Sprite picture;
};

std::vector<Row> rowsOf(const Booth& booth)
{
    std::vector<Row> rows{{{}, BoothOutline::tr("Level"), backdropSprite(booth.backdrop)}};
    const auto pictureOf = [&](int kind) { return targetSprite(booth.kinds[kind], Look::Flying, 0, {}); };
    for (int i = 0; i < std::ssize(booth.kinds); ++i)
        rows.push_back({{Type::Target, i}, Phrase::ofLevel(booth.kinds[i].name), pictureOf(i)});
    for (int i = 0; i < std::ssize(booth.props); ++i)
        rows.push_back(
            {{Type::Prop, i}, Phrase::ofLevel(booth.props[i].drawing.name), propSprite(booth.props[i], 0)});
    for (int i = 0; i < std::ssize(booth.waves); ++i)
        rows.push_back(
            {{Type::Wave, i}, describeWave(booth, booth.waves[i]), pictureOf(booth.waves[i].kind)});
    return rows;
}

} // namespace

QIcon iconOf(const TargetKind& kind)
{
    return iconOf(targetSprite(kind, Look::Flying, 0, {}));
}

QString describeWave(const Booth& booth, const Wave& wave)
{
    return QStringLiteral("%1 × %2, %3")
        .arg(QString::number(wave.count * wave.together),
             QString(Phrase::ofLevel(booth.kinds[wave.kind].name)),
             QString(Phrase::ofGame(kPathNames[static_cast<std::size_t>(wave.path)])));
}

BoothOutline::BoothOutline(const BoothDocument& document) : m_document(document)
{
    setAccessibleName(tr("Contents"));
    setHeaderHidden(true);
    setIconSize({24, 24});
    setIndentation(14);
    connect(&document, &Document::changed, this, &BoothOutline::follow);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* row) {
        if (row && row->data(0, Qt::UserRole).isValid())
            emit picked(row->data(0, Qt::UserRole).value<BoothItem>());
    });
    follow();
}

void BoothOutline::follow()
{
    const std::vector<Row> rows = rowsOf(m_document.booth());
    QStringList shown;
    for (const Row& row : rows)
        shown << row.text + textOf(row.picture.art.name) + QString::number(identityOf(row.picture));
    if (std::exchange(m_shown, shown) == shown)
        return;
    const QSignalBlocker quiet(this);
    clear();
    const std::array headings{QString(), tr("Props"), tr("Targets"), tr("Waves")};
    QTreeWidgetItem* group = invisibleRootItem();
    for (const Row& row : rows) {
        if (row.item.type != Type::Level && row.item.index == 0) {
            group = new QTreeWidgetItem(this, {headings[static_cast<std::size_t>(row.item.type)]});
            group->setFlags(Qt::ItemIsEnabled);
            group->setForeground(0, QColor(palette::kMist));
        }
        auto* entry = new QTreeWidgetItem(group, {row.text});
        entry->setIcon(0, iconOf(row.picture));
        entry->setData(0, Qt::UserRole, QVariant::fromValue(row.item));
    }
    expandAll();
    setSelected(m_selected);
}

void BoothOutline::setSelected(BoothItem item)
{
    m_selected = item;
    const QSignalBlocker quiet(this);
    for (QTreeWidgetItemIterator row(this); *row; ++row) {
        if ((*row)->data(0, Qt::UserRole) == QVariant::fromValue(item))
            setCurrentItem(*row);
    }
}

BoothLibrary::BoothLibrary()
{
    setAccessibleName(tr("Library"));
    tabBar()->setAccessibleName(accessibleName());
    const auto addShelf = [this](const QString& title, Type type, QSize pixels) {
        auto* shelf = new QListWidget;
        shelf->setAccessibleName(title);
        shelf->setViewMode(QListView::IconMode);
        shelf->setMovement(QListView::Static);
        shelf->setResizeMode(QListView::Adjust);
        shelf->setIconSize(pixels / 2);
        shelf->setGridSize(pixels / 2 + QSize(8, 8));
        const auto choose = [this, type](const QListWidgetItem* entry) {
            emit chosen(type, entry->data(Qt::UserRole).toString());
        };
        connect(shelf, &QListWidget::itemClicked, this, choose);
        auto* enter = new QShortcut(Qt::Key_Return, shelf, nullptr, nullptr, Qt::WidgetShortcut);
        connect(enter, &QShortcut::activated, this, [=] {
            if (shelf->currentItem())
                choose(shelf->currentItem());
        });
        addTab(shelf, title);
        return [shelf, pixels](std::string_view name, const Sprite& picture) {
            auto* entry = new QListWidgetItem(iconOf(picture, pixels), {}, shelf);
            entry->setToolTip(Phrase::ofLevel(name));
            entry->setData(Qt::AccessibleTextRole, entry->toolTip());
            entry->setData(Qt::UserRole, textOf(name));
        };
    };
    const auto addCharacter = addShelf(tr("Cast"), Type::Target, kIconPixels);
    for (const Character& character : characters())
        addCharacter(character.name, characterSprite(character.name, Look::Flying, 0, {}, 100));
    const auto addProp = addShelf(tr("Props"), Type::Prop, kIconPixels);
    for (const Furnishing& furnishing : furnishings())
        addProp(furnishing.name, propSprite({{std::string(furnishing.name)}, &furnishing}, 0));
    const auto addScenery = addShelf(tr("Scenery"), Type::Level, kSceneryPixels);
    for (const std::string_view scenery : sceneries())
        addScenery(scenery, backdropSprite({std::string(scenery)}));
}

} // namespace fracas::editor
