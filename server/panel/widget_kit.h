// The few kinds of widget that the panel and the app's pages are made of. A role names a look in
// resources/ui/style.qss. Every label shows its text as it is, never as markup.
#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

class QComboBox;

namespace fracas {

void setRole(QWidget* widget, const char* role);
// In place of its role's; an invalid colour brings that back.
void setTextColour(QWidget* widget, const QColor& colour);
// One of resources/ui/icons/, without its ending.
QIcon namedIcon(const QString& name);

QLabel* makeLabel(const QString& text, const char* role = "");
QLabel* makeParagraph(const QString& text, const char* role = "");
// One line that takes the width that it is given, and cuts its text short to fit.
QLabel* makeElidedLabel(const QString& text, const char* role = "");
QLabel* makePicture(const QIcon& icon, QSize size);

QPushButton* makeButton(const QString& text, const char* role = "", const QString& icon = {});
// `name` is its tooltip and what a screen reader says.
QPushButton* makeIconButton(const QString& icon, const QString& name);
QComboBox* makeComboBox(const QString& accessibleName);

// A widget, a layout, or with neither an empty stretch.
struct LayoutItem {
    LayoutItem() = default;
    LayoutItem(QWidget* item, int share = 0) : widget(item), stretch(share) {}
    LayoutItem(QLayout* item, int share = 0) : layout(item), stretch(share) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 1;
};
constexpr LayoutItem kStretch;

QBoxLayout* makeRow(std::initializer_list<LayoutItem> items, int spacing = 10);
QBoxLayout* makeColumn(std::initializer_list<LayoutItem> items, int spacing = 10);
// A raised box round a column.
QFrame* makePanel(std::initializer_list<LayoutItem> items);
QWidget* makeScroller(QLayout* content);

} // namespace fracas
