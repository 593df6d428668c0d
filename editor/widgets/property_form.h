// Labelled fields for a list of properties.
#pragma once

#include "editor/widgets/property.h"

#include <QScrollArea>

namespace fracas::editor {

// Undo and Redo then go to the document, not to the field's own history, and the wheel scrolls past it.
void makeFieldYield(QWidget* field);

class PropertyForm : public QScrollArea {
    Q_OBJECT
public:
    explicit PropertyForm(QWidget* parent = nullptr);

    // Keeps its fields, and so the focus, while only values differ. A setter may call this.
    void setProperties(Properties properties);

private:
    struct Field {
        QWidget* widget = nullptr;
        std::function<void(const QVariant&)> show;
    };

    void rebuild();
    Field makeField(const Property& property, const std::function<void(const QVariant&)>& commit);

    Properties m_properties;
    std::vector<Field> m_fields;
    int m_generation = 0; // fields of an earlier one set nothing
};

} // namespace fracas::editor
