// A tree of what a document holds, of which one row is selected.
#pragma once

#include <QTreeWidget>
#include <functional>

namespace fracas::editor {

// The row numbers that lead to a row. It is empty for the document as a whole.
using Path = QList<int>;

struct OutlineRow {
    Path path;
    QIcon icon;
    QString text;
};

QIcon swatchIcon(QColor colour);

class Outline : public QTreeWidget {
public:
    Outline(const QString& name, std::function<void(const Path&)> picked);

    // A row follows its parent. The first is the whole document's.
    void setRows(const std::vector<OutlineRow>& rows);
    // Without calling back.
    void showSelection(const Path& path);

private:
    QMap<Path, QTreeWidgetItem*> m_items;
};

} // namespace fracas::editor
