#include "editor/widgets/property.h"

#include "editor/document/text_document.h"

#include <QCoreApplication>

namespace fracas::editor {
namespace {

using enum Property::Type;

template <class T>
Property make(Property::Type type, const QString& label, const T& value, std::function<void(T)> set)
{
    Property property{type, label, value};
    if (set)
        property.set = [set = std::move(set)](const QVariant& given) { set(given.value<T>()); };
    return property;
}

QVariant valueIn(const Property& property, const QString& text)
{
    bool ok = false;
    if (property.type == Number) {
        const double number = text.toDouble(&ok);
        return ok ? number : property.value;
    }
    if (property.type == Colour)
        return QColor::isValidColorName(text) ? QColor(text) : property.value;
    if (property.type == Flag)
        return QStringList{"1", "true", "yes", "on"}.contains(text, Qt::CaseInsensitive);
    return text;
}

QString textOf(Property::Type type, const QVariant& value)
{
    if (type == Number || type == Flag)
        return numberText(value.toDouble());
    return type == Colour ? value.value<QColor>().name() : value.toString();
}

} // namespace

Property Property::withHelp(const QString& text) &&
{
    help = text;
    return std::move(*this);
}

Property headingProperty(const QString& label)
{
    return {Heading, label};
}

Property numberProperty(const QString& label, double value, NumberRange range, const QString& unit,
                        std::function<void(double)> set)
{
    Property property = make(Number, label, value, std::move(set));
    property.unit = unit;
    property.min = range.min;
    property.max = range.max;
    property.decimals = range.decimals;
    property.step = range.step;
    return property;
}

Property textProperty(const QString& label, const QString& value, std::function<void(QString)> set)
{
    return make(Text, label, value, std::move(set));
}

Property paragraphProperty(const QString& label, const QString& value, std::function<void(QString)> set)
{
    return make(Paragraph, label, value, std::move(set));
}

Property choiceProperty(const QString& label, const QString& value, const QStringList& choices,
                        std::function<void(QString)> set, const QStringList& choiceLabels)
{
    Property property = make(Choice, label, value, std::move(set));
    property.choices = choices;
    property.choiceLabels = choiceLabels;
    return property;
}

Property colourProperty(const QString& label, QColor value, std::function<void(QColor)> set)
{
    return make(Colour, label, value, std::move(set));
}

Property flagProperty(const QString& label, bool value, std::function<void(bool)> set)
{
    return make(Flag, label, value, std::move(set));
}

Property readoutProperty(const QString& label, const QString& value)
{
    return {Readout, label, value};
}

Property buttonProperty(const QString& label, std::function<void()> press)
{
    return {Button, label, {}, [press = std::move(press)](const QVariant&) { press(); }};
}

Property boundToKey(Property property, TextDocument& document, const QString& key, Lines range)
{
    const KeyValueText lines = document.lines();
    if (const int line = lines.find(key, range); line != 0)
        property.value = valueIn(property, lines.valueAt(line));
    const QString label = QCoreApplication::translate("Property", "Set %1").arg(property.label);
    property.set = [&document, key, range, label, type = property.type](const QVariant& value) {
        document.edit(label, [&](KeyValueText& text) { text.set(key, textOf(type, value), range); });
    };
    return property;
}

} // namespace fracas::editor
