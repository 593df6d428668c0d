// The two lists beside the preview: what the level has, and the built-in drawings that can be added to it.
#pragma once

#include "editor/gallery/booth_document.h"

#include <QTabWidget>
#include <QTreeWidget>

namespace fracas::editor {

QIcon iconOf(const gallery::TargetKind& kind);
// Such as "10 × hen, flutter".
QString describeWave(const gallery::Booth& booth, const gallery::Wave& wave);

class BoothOutline : public QTreeWidget {
    Q_OBJECT
public:
    explicit BoothOutline(const BoothDocument& document);

    void setSelected(BoothItem item);

signals:
    void picked(fracas::editor::BoothItem item);

private:
    void follow();

    const BoothDocument& m_document;
    BoothItem m_selected;
    QStringList m_shown; // so that the steps of a drag rebuild nothing
};

class BoothLibrary : public QTabWidget {
    Q_OBJECT
public:
    BoothLibrary();

signals:
    // Level stands for a scenery.
    void chosen(fracas::editor::BoothItem::Type type, const QString& name);
};

} // namespace fracas::editor
