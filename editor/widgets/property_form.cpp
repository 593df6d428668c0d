#include "editor/widgets/property_form.h"

#include "server/panel/widget_kit.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace fracas::editor {
namespace {

using enum Property::Type;
using Commit = std::function<void(const QVariant&)>;

class Yielder : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* field, QEvent* event) override
    {
        const auto* key =
            event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        const bool yields = key ? key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)
                                : event->type() == QEvent::Wheel && !static_cast<QWidget*>(field)->hasFocus();
        if (yields)
            event->ignore();
        return yields;
    }
};

// Shows no zeros at the end, and takes a point or a comma before the decimals, whatever the locale.
class NumberBox : public QDoubleSpinBox {
protected:
    QString textFromValue(double value) const override
    {
        return numberText(value).replace(u'.', locale().decimalPoint());
    }

    QValidator::State validate(QString& text, int& position) const override
    {
        const qsizetype end = text.endsWith(suffix()) ? text.size() - suffix().size() : text.size();
        text = text.left(end).replace(u',', u'.').replace(u'.', locale().decimalPoint()) + text.mid(end);
        return QDoubleSpinBox::validate(text, position);
    }
};

class ParagraphBox : public QPlainTextEdit {
public:
    explicit ParagraphBox(Commit commit) : m_commit(std::move(commit)) {}

protected:
    void focusOutEvent(QFocusEvent* event) override
    {
        QPlainTextEdit::focusOutEvent(event);
        m_commit(toPlainText());
    }

private:
    Commit m_commit;
};

bool sameShape(const Property& a, const Property& b)
{
    const auto shape = [](const Property& p) {
        return std::tie(p.type, p.label, p.unit, p.min, p.max, p.decimals, p.choices, p.choiceLabels, p.help);
    };
    return shape(a) == shape(b);
}

QWidget* makeNumber(const Property& property, const Commit& commit, Commit& show)
{
    auto* box = new NumberBox;
    box->setDecimals(property.decimals);
    box->setRange(property.min, property.max);
    box->setSingleStep(property.step);
    box->setSuffix(property.unit.isEmpty() ? QString() : ' ' + property.unit);
    box->setKeyboardTracking(false);
    QObject::connect(box, &QDoubleSpinBox::valueChanged, box, commit);
    show = [box](const QVariant& value) { box->setValue(value.toDouble()); };
    return box;
}

QWidget* makeChoice(const Property& property, const Commit& commit, Commit& show)
{
    QComboBox* box = makeComboBox({});
    for (qsizetype i = 0; i < property.choices.size(); ++i)
        box->addItem(property.choiceLabels.value(i, property.choices[i]), property.choices[i]);
    QObject::connect(box, &QComboBox::activated, box, [box, commit] { commit(box->currentData()); });
    box->setMaxVisibleItems(16);
    show = [box, count = box->count()](const QVariant& value) {
        box->removeItem(count);
        const int index = box->findData(value, Qt::UserRole, Qt::MatchFixedString);
        if (index < 0)
            box->addItem(value.toString(), value);
        box->setCurrentIndex(index < 0 ? count : index);
    };
    return box;
}

QWidget* makeColour(const Property& property, const Commit& commit, Commit& show)
{
    QPushButton* button = makeButton({}, "swatch");
    QObject::connect(button, &QPushButton::clicked, button, [button, commit, title = property.label] {
        auto* dialog = new QColorDialog(QColor(button->text().trimmed()), button);
        dialog->setWindowTitle(title);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        QObject::connect(dialog, &QColorDialog::colorSelected, button, commit);
        dialog->open();
    });
    button->setIconSize({32, 14});
    show = [button](const QVariant& value) {
        QPixmap swatch(button->iconSize() * 2);
        swatch.fill(value.value<QColor>());
        button->setIcon(swatch);
        button->setText(' ' + value.value<QColor>().name());
    };
    return button;
}

QWidget* makeText(const Commit& commit, Commit& show)
{
    auto* line = new QLineEdit;
    QObject::connect(line, &QLineEdit::editingFinished, line, [line, commit] { commit(line->text()); });
    show = [line](const QVariant& value) {
        line->setText(value.toString());
        line->setCursorPosition(line->hasFocus() ? static_cast<int>(line->text().size()) : 0);
    };
    return line;
}

QWidget* makeLongText(const Commit& commit, Commit& show)
{
    auto* box = new ParagraphBox(commit);
    setRole(box, "field");
    box->setTabChangesFocus(true);
    box->setFixedHeight(110);
    show = [box](const QVariant& value) { box->setPlainText(value.toString()); };
    return box;
}

} // namespace

void makeFieldYield(QWidget* field)
{
    field->setFocusPolicy(Qt::StrongFocus);
    field->installEventFilter(new Yielder(field));
}

PropertyForm::PropertyForm(QWidget* parent) : QScrollArea(parent)
{
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void PropertyForm::setProperties(Properties properties)
{
    const bool keep = widget() && std::ranges::equal(properties, m_properties, sameShape);
    const Properties before = std::exchange(m_properties, std::move(properties));
    if (!keep) {
        const QWidget* focus = window()->focusWidget();
        const QString focused = isAncestorOf(focus) ? focus->accessibleName() : QString();
        rebuild();
        // A choice may change which fields there are, and whoever made it is still there.
        for (const Field& field : m_fields) {
            if (!focused.isEmpty() && field.widget->accessibleName() == focused &&
                field.widget->focusPolicy() != Qt::NoFocus)
                field.widget->setFocus();
        }
    }
    for (std::size_t i = 0; i < m_fields.size(); ++i) {
        // What is being typed stays, unless its value has changed under it.
        if (keep && m_fields[i].widget->hasFocus() && before[i].value == m_properties[i].value)
            continue;
        const QSignalBlocker quiet(m_fields[i].widget);
        if (m_fields[i].show)
            m_fields[i].show(m_properties[i].value);
    }
}

void PropertyForm::rebuild()
{
    ++m_generation;
    // One of its fields may be in the middle of a signal.
    if (QWidget* old = takeWidget())
        old->deleteLater();
    m_fields.clear();
    auto* inside = new QWidget;
    auto* rows = new QFormLayout(inside);
    rows->setContentsMargins(12, 4, 10, 10);
    rows->setVerticalSpacing(5);
    rows->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    for (const Property& property : m_properties) {
        m_fields.push_back(makeField(
            property, [this, i = m_fields.size(), generation = m_generation](const QVariant& value) {
                if (generation != m_generation)
                    return;
                const Property now = m_properties[i]; // a copy, as the setter replaces the list
                if (now.set && (now.type == Button || value != now.value))
                    now.set(value);
            }));
        QWidget* field = m_fields.back().widget;
        field->setAccessibleName(property.label);
        field->setToolTip(property.help.isEmpty() ? QString() : "<p>" + property.help.toHtmlEscaped());
        field->setSizePolicy(QSizePolicy::Ignored, field->sizePolicy().verticalPolicy());
        if (property.type == Paragraph)
            rows->addRow(makeLabel(property.label, "quiet"));
        if (property.type == Heading || property.type == Button || property.type == Paragraph ||
            property.label.isEmpty()) {
            rows->addRow(field);
            continue;
        }
        QLabel* label = makeParagraph(property.label, "quiet");
        label->setToolTip(field->toolTip());
        label->setFixedWidth(108);
        label->setMinimumHeight(property.type == Readout ? 0 : 26);
        rows->addRow(label, field);
    }
    setWidget(inside);
    inside->setAutoFillBackground(false);
}

PropertyForm::Field PropertyForm::makeField(const Property& property, const Commit& commit)
{
    Field field;
    if (property.type == Heading) {
        field.widget = makeLabel(property.label, "group");
    } else if (property.type == Readout) {
        QLabel* label = makeParagraph({}, property.label.isEmpty() ? "quiet" : "");
        field = {label, [label](const QVariant& value) { label->setText(value.toString()); }};
    } else if (property.type == Button) {
        QPushButton* button = makeButton(QString(property.label).replace('&', "&&"), "small");
        connect(button, &QPushButton::clicked, button, [commit] { commit({}); });
        field.widget = button;
    } else if (property.type == Flag) {
        auto* box = new QCheckBox;
        connect(box, &QCheckBox::toggled, box, commit);
        field = {box, [box](const QVariant& value) { box->setChecked(value.toBool()); }};
    } else {
        field.widget = property.type == Number   ? makeNumber(property, commit, field.show)
                       : property.type == Choice ? makeChoice(property, commit, field.show)
                       : property.type == Colour ? makeColour(property, commit, field.show)
                       : property.type == Text   ? makeText(commit, field.show)
                                                 : makeLongText(commit, field.show);
        makeFieldYield(field.widget);
    }
    return field;
}

} // namespace fracas::editor
