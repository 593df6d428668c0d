#include "server/panel/widget_kit.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QPainter>
#include <QScrollArea>
#include <QScrollBar>
#include <QStylePainter>
#include <QStyledItemDelegate>

namespace fracas {
namespace {

class ElidedLabel : public QLabel {
protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        const QRect box = contentsRect();
        painter.drawText(box, static_cast<int>(alignment()),
                         fontMetrics().elidedText(text(), Qt::ElideRight, box.width()));
    }
};

// A choice that is too long for the box is cut with an ellipsis, and the list is wide enough for all of it.
class ElidedComboBox : public QComboBox {
public:
    void showPopup() override
    {
        view()->setMinimumWidth(view()->sizeHintForColumn(0) +
                                view()->verticalScrollBar()->sizeHint().width());
        QComboBox::showPopup();
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QStyleOptionComboBox option;
        initStyleOption(&option);
        const QRect field =
            style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
        const int icon = option.currentIcon.isNull() ? 0 : option.iconSize.width() + 4;
        option.currentText =
            fontMetrics().elidedText(option.currentText, Qt::ElideRight, field.width() - icon);
        QStylePainter painter(this);
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }
};

QLabel* fill(QLabel* label, const QString& text, const char* role)
{
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setRole(label, role);
    return label;
}

QBoxLayout* makeBox(QBoxLayout::Direction direction, std::initializer_list<LayoutItem> items, int spacing)
{
    auto* box = new QBoxLayout(direction);
    box->setContentsMargins({});
    box->setSpacing(spacing);
    for (const LayoutItem& item : items) {
        if (item.widget)
            box->addWidget(item.widget, item.stretch);
        else if (item.layout)
            box->addLayout(item.layout, item.stretch);
        else
            box->addStretch(item.stretch);
    }
    return box;
}

} // namespace

void setRole(QWidget* widget, const char* role)
{
    const QString name = QLatin1String(role);
    if (widget->property("role").toString() == name)
        return;
    widget->setProperty("role", name);
    // A style sheet looks at properties only while it polishes.
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

void setTextColour(QWidget* widget, const QColor& colour)
{
    widget->setStyleSheet(colour.isValid() ? QStringLiteral("color: ") + colour.name() : QString());
}

QIcon namedIcon(const QString& name)
{
    return QIcon(QStringLiteral(":/ui/icons/%1.svg").arg(name));
}

QLabel* makeLabel(const QString& text, const char* role)
{
    return fill(new QLabel, text, role);
}

QLabel* makeParagraph(const QString& text, const char* role)
{
    QLabel* label = makeLabel(text, role);
    label->setWordWrap(true);
    return label;
}

QLabel* makeElidedLabel(const QString& text, const char* role)
{
    QLabel* label = fill(new ElidedLabel, text, role);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return label;
}

QLabel* makePicture(const QIcon& icon, QSize size)
{
    auto* label = new QLabel;
    label->setPixmap(icon.pixmap(size));
    label->setFixedSize(size);
    return label;
}

QPushButton* makeButton(const QString& text, const char* role, const QString& icon)
{
    // A style sheet has no property for the gap between icon and text.
    auto* button = new QPushButton(icon.isEmpty() || text.isEmpty() ? text : u' ' + text);
    button->setAccessibleName(text);
    setRole(button, role);
    button->setAutoDefault(true); // so that Enter presses it
    button->setCursor(Qt::PointingHandCursor);
    if (!icon.isEmpty()) {
        button->setIcon(namedIcon(icon));
        button->setIconSize({20, 20});
    }
    return button;
}

QPushButton* makeIconButton(const QString& icon, const QString& name)
{
    QPushButton* button = makeButton({}, "icon", icon);
    button->setAccessibleName(name);
    button->setToolTip(name);
    return button;
}

QComboBox* makeComboBox(const QString& accessibleName)
{
    auto* box = new ElidedComboBox;
    box->setAccessibleName(accessibleName);
    box->setItemDelegate(new QStyledItemDelegate(box)); // the usual one ignores the style sheet
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(5);
    return box;
}

QBoxLayout* makeRow(std::initializer_list<LayoutItem> items, int spacing)
{
    return makeBox(QBoxLayout::LeftToRight, items, spacing);
}

QBoxLayout* makeColumn(std::initializer_list<LayoutItem> items, int spacing)
{
    return makeBox(QBoxLayout::TopToBottom, items, spacing);
}

QFrame* makePanel(std::initializer_list<LayoutItem> items)
{
    auto* panel = new QFrame;
    setRole(panel, "panel");
    panel->setLayout(makeColumn(items));
    panel->layout()->setContentsMargins(16, 14, 16, 16);
    return panel;
}

QWidget* makeScroller(QLayout* content)
{
    auto* inside = new QWidget;
    inside->setLayout(content);
    auto* area = new QScrollArea;
    area->setWidget(inside);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->viewport()->setAutoFillBackground(false);
    inside->setAutoFillBackground(false);
    return area;
}

} // namespace fracas
