// Plain descriptions of what can be set, from which a PropertyForm makes its fields.
#pragma once

#include "editor/document/key_value_text.h"

#include <QColor>
#include <QStringList>
#include <QVariant>
#include <functional>

namespace fracas::editor {

class TextDocument;

struct Property {
    enum class Type : std::uint8_t {
        Heading,   // begins a group
        Number,    // a double; with no decimals, a whole one
        Text,      // a QString of one line
        Paragraph, // a QString of several
        Choice,    // the QString of one of `choices`. Another is shown as it is
        Colour,    // a QColor
        Flag,      // a bool
        Readout,   // a QString that cannot be changed
        Button,    // `set` is called with nothing
    };

    Type type = Type::Heading;
    QString label;
    QVariant value;
    std::function<void(const QVariant&)> set;
    QString unit;
    double min = 0, max = 0;
    int decimals = 0;
    double step = 1;
    QStringList choices;
    QStringList choiceLabels; // what is shown for them, if that differs
    QString help;             // the tooltip

    Property withHelp(const QString& text) &&;
};

using Properties = std::vector<Property>;

struct NumberRange {
    double min = 0, max = 0;
    int decimals = 0;
    double step = 1;
};

// The setters may be left out of a property that is then given to boundToKey.
Property headingProperty(const QString& label);
Property numberProperty(const QString& label, double value, NumberRange range, const QString& unit = {},
                        std::function<void(double)> set = {});
Property textProperty(const QString& label, const QString& value, std::function<void(QString)> set = {});
Property paragraphProperty(const QString& label, const QString& value, std::function<void(QString)> set = {});
Property choiceProperty(const QString& label, const QString& value, const QStringList& choices,
                        std::function<void(QString)> set = {}, const QStringList& choiceLabels = {});
Property colourProperty(const QString& label, QColor value, std::function<void(QColor)> set = {});
Property flagProperty(const QString& label, bool value, std::function<void(bool)> set = {});
Property readoutProperty(const QString& label, const QString& value);
Property buttonProperty(const QString& label, std::function<void()> press);

// The property as a view of one key among those lines: its own value is what a missing key means, and setting
// it is an edit. A colour is written #rrggbb, and a flag 1 or 0.
Property boundToKey(Property property, TextDocument& document, const QString& key, Lines range = {});

} // namespace fracas::editor
