#include "editor/map/layer_list.h"

#include "editor/widgets/pane.h"
#include "server/panel/widget_kit.h"

#include <QListWidget>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>

namespace fracas::editor {
namespace {

constexpr int kMinimapDelayMs = 150;

QString freeName(const MapDocument& map, const QString& stem)
{
    for (int number = 2;; ++number) {
        QString name = stem + ' ' + QString::number(number);
        if (std::ranges::count(map.layers(), name, &MapLayer::name) == 0)
            return name;
    }
}

} // namespace

LayerList::LayerList(MapTools& tools) : m_tools(tools), m_map(tools.map()), m_list(new QListWidget)
{
    m_list->setAccessibleName(tr("Layers"));
    setRole(m_list, "layers");
    m_list->setIconSize({16, 16});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
    QBoxLayout* buttons = makeRow({}, 0);
    const auto command = [&](const ActionWords& words, const std::function<void()>& run) {
        m_commands << makeAction(words, this);
        connect(m_commands.back(), &QAction::triggered, this, run);
        auto* button = new QToolButton;
        button->setDefaultAction(m_commands.back());
        button->setIconSize({18, 18});
        buttons->addWidget(button);
    };
    const auto keys = [](Qt::Key key) { return Qt::CTRL | Qt::SHIFT | key; };
    command({tr("New Layer"), "edit/add", keys(Qt::Key_N)}, [this] { add(false); });
    command({tr("Raise Layer"), "up", keys(Qt::Key_Up)}, [this] { shift(1); });
    command({tr("Lower Layer"), "down", keys(Qt::Key_Down)}, [this] { shift(-1); });
    command({tr("Duplicate Layer"), "edit/duplicate", keys(Qt::Key_D)}, [this] { add(true); });
    buttons->addStretch();
    command({tr("Remove Layer"), "edit/remove"}, [this] {
        change(tr("Remove a layer"), [this](Element& root) {
            takeElement(root, m_map.layers()[m_tools.layer()].place);
            return Place();
        });
    });
    buttons->setContentsMargins(4, 0, 4, 3);
    setLayout(makeColumn({{m_list, 1}, buttons}, 0));

    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row < 0)
            return;
        m_tools.setLayer(layerOf(row));
    });
    connect(m_list, &QListWidget::itemChanged, this, &LayerList::takeEdit);
    connect(&tools, &MapTools::changed, this, &LayerList::follow);
    follow();
}

int LayerList::layerOf(int row) const
{
    return static_cast<int>(m_map.layers().size()) - 1 - row;
}

void LayerList::follow()
{
    const QSignalBlocker quiet(m_list);
    const int count = static_cast<int>(m_map.layers().size());
    while (m_list->count() > count)
        delete m_list->takeItem(0);
    while (m_list->count() < count)
        m_list->addItem(QString());
    for (int row = 0; row < count; ++row) {
        const MapLayer& layer = m_map.layers()[layerOf(row)];
        QListWidgetItem* item = m_list->item(row);
        const QString icon =
            layer.locked ? "lock"
                         : std::array{"edit/layer", "edit/start", "edit/image"}[static_cast<int>(layer.type)];
        if (item->data(Qt::UserRole) != icon)
            item->setIcon(namedIcon(icon));
        item->setData(Qt::UserRole, icon);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setText(layer.name);
        item->setCheckState(layer.visible ? Qt::Checked : Qt::Unchecked);
    }
    m_list->setCurrentRow(layerOf(m_tools.layer()));
}

void LayerList::change(const QString& label, const std::function<Place(Element&)>& change)
{
    Place current;
    if (const Result<> done = m_map.reshape(label, [&](Element& root) { current = change(root); }); !done)
        emit m_tools.failed(QString::fromStdString(done.error().text()));
    const auto layer = std::ranges::find(m_map.layers(), current, &MapLayer::place);
    if (layer != m_map.layers().end())
        m_tools.setLayer(layer - m_map.layers().begin());
}

void LayerList::edit(const QString& label, const std::function<void(Element&)>& apply)
{
    change(label, [&](Element& root) {
        const Place& place = m_map.layers()[m_tools.layer()].place;
        apply(elementAt(root, place));
        return place;
    });
}

void LayerList::takeEdit(const QListWidgetItem* item)
{
    const MapLayer layer = m_map.layers()[layerOf(m_list->row(item))];
    const bool shown = item->checkState() == Qt::Checked;
    const QString name = layer.place.size() > 1 ? item->text().section('/', -1) : item->text();
    change(shown == layer.visible ? tr("Rename a layer")
           : shown                ? tr("Show a layer")
                                  : tr("Hide a layer"),
           [&](Element& root) {
               if (shown == layer.visible)
                   elementAt(root, layer.place).set("name", name);
               else if (!shown)
                   elementAt(root, layer.place).set("visible", "0");
               // It shows only if its groups do.
               for (Place place = layer.place; shown && !layer.visible && !place.empty(); place.pop_back())
                   elementAt(root, place).unset("visible");
               return shown == layer.visible ? layer.place : Place();
           });
}

void LayerList::add(bool copy)
{
    change(copy ? tr("Duplicate a layer") : tr("Add a layer"), [&](Element& root) {
        Place place = m_map.layers()[m_tools.layer()].place;
        Element layer = copy ? elementAt(root, place) : newTileLayer(root, tr("layer"));
        layer.set("name", freeName(m_map, layer.value("name")));
        ++place.back();
        return addLayer(root, std::move(layer), place);
    });
}

// Past the next layer of its group.
void LayerList::shift(int by)
{
    change(by > 0 ? tr("Raise a layer") : tr("Lower a layer"), [&](Element& root) {
        Place place = m_map.layers()[m_tools.layer()].place;
        std::vector<Element>& siblings = elementAt(root, {place.begin(), place.end() - 1}).children;
        for (std::size_t other = place.back() + by; other < siblings.size(); other += by) {
            if (tiled::isLayer(siblings[other])) {
                std::swap(siblings[std::exchange(place.back(), other)], siblings[other]);
                break;
            }
        }
        return place;
    });
}

Minimap::Minimap(const MapDocument& map, MapView& view) : m_map(map), m_view(view)
{
    setAccessibleName(tr("Minimap"));
    setMinimumSize(80, 80);
    m_stale.setSingleShot(true);
    connect(&m_stale, &QTimer::timeout, this, [this] {
        m_picture = {};
        update();
    });
    connect(&map, &Document::changed, this, [this] { m_stale.start(kMinimapDelayMs); });
    connect(&view, &MapView::moved, this, qOverload<>(&QWidget::update));
}

QTransform Minimap::toPixels() const
{
    const QSizeF cells = m_map.size();
    const qreal scale = std::min((width() - 16) / cells.width(), (height() - 16) / cells.height());
    return {
        scale, 0, 0, scale, (width() - cells.width() * scale) / 2, (height() - cells.height() * scale) / 2};
}

void Minimap::paintEvent(QPaintEvent*)
{
    constexpr int kSampledPixels = 4; // of each tile, for its mean colour
    if (std::exchange(m_world, m_map.world()) != m_map.world())
        m_painter.emplace(m_world, kSampledPixels);
    const QRect box = toPixels().mapRect(QRectF(m_map.bounds())).toRect();
    const QSize pixels = (box.size() * devicePixelRatioF()).expandedTo({1, 1});
    if (m_picture.size() != pixels)
        m_picture = m_painter->miniature(pixels);
    QPainter painter(this);
    painter.drawImage(box, m_picture);
    painter.setPen(QPen(QColor(palette::kAmber), 2));
    painter.drawRect(toPixels().mapRect(m_view.visibleCells()) & QRectF(box));
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    m_view.centreOn(toPixels().inverted().map(event->position()));
}

} // namespace fracas::editor
