#include "editor/space/outline.h"

#include <QPainter>

namespace fracas::editor {

QIcon swatchIcon(QColor colour)
{
    QPixmap pixels(48, 48);
    pixels.fill(Qt::transparent);
    QPainter painter(&pixels);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour.lighter(), 3));
    painter.setBrush(colour);
    painter.drawEllipse(9, 9, 30, 30);
    return pixels;
}

Outline::Outline(const QString& name, std::function<void(const Path&)> picked)
{
    setAccessibleName(name);
    setHeaderHidden(true);
    setIndentation(14);
    connect(this, &QTreeWidget::currentItemChanged, this,
            [this, picked = std::move(picked)](QTreeWidgetItem* item) {
                if (item)
                    picked(m_items.key(item));
            });
}

// The items are kept while only their texts change, as in a drag, and with them what is folded and scrolled.
void Outline::setRows(const std::vector<OutlineRow>& rows)
{
    const QSignalBlocker quiet(this);
    if (!std::ranges::equal(rows, m_items.keys(), {}, &OutlineRow::path)) {
        clear();
        m_items.clear();
        for (const OutlineRow& row : rows)
            m_items[row.path] =
                new QTreeWidgetItem(row.path.size() < 2 ? invisibleRootItem()
                                                        : m_items.value(row.path.first(row.path.size() - 1)));
        expandAll();
    }
    for (const OutlineRow& row : rows) {
        m_items[row.path]->setIcon(0, row.icon);
        m_items[row.path]->setText(0, row.text);
    }
}

void Outline::showSelection(const Path& path)
{
    const QSignalBlocker quiet(this);
    setCurrentItem(m_items.value(path));
}

} // namespace fracas::editor
