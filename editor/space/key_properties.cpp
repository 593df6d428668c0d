#include "editor/space/key_properties.h"

#include "server/panel/terms.h"

#include <QCoreApplication>
#include <ranges>

namespace fracas::editor {
namespace {

using dogfight::Source;

constexpr int kDecimals = 2;

QString shown(std::string_view english)
{
    return Terms::ofGame(std::string(english));
}

int lineAfter(const Source& record)
{
    return (record.lines.empty() ? record.first : record.lines.back().line) + 1;
}

// A line of the file for each paragraph, where the first stood.
void assignParagraphs(KeyValueText& text, const Source& record, const QString& key, const QString& paragraphs)
{
    int place = lineAfter(record);
    for (const Source::Line& line : record.lines | std::views::reverse) {
        if (toQt(line.key) == key) {
            text.remove({line.line, line.line});
            place = line.line;
        }
    }
    for (const QString& paragraph : paragraphs.split(u'\n', Qt::SkipEmptyParts))
        text.insert(place++, key, paragraph);
}

Property fieldFor(const KeyValueOf& key, const QStringList& names)
{
    const QString label = shown(key.label);
    if (!key.choices.empty()) {
        QStringList words;
        QStringList labels;
        for (const std::string_view word : key.choices) {
            words << toQt(word);
            labels << shown(word);
        }
        return choiceProperty(label, words.value(std::get<int>(key.value)), words, {}, labels);
    }
    if (const auto* text = std::get_if<std::string>(&key.value)) {
        if (!names.isEmpty())
            return choiceProperty(label, toQt(*text), names);
        return key.paragraphs ? paragraphProperty(label, toQt(*text)) : textProperty(label, toQt(*text));
    }
    const auto* real = std::get_if<double>(&key.value);
    return numberProperty(label, real ? *real : std::get<int>(key.value),
                          {key.min, key.max, real ? kDecimals : 0}, shown(key.unit));
}

} // namespace

void assign(KeyValueText& text, const Source& record, const Assignments& assignments)
{
    int next = lineAfter(record);
    for (const auto& [key, value] : assignments) {
        if (const int line = record.lineOf(key.toStdString()); line != 0)
            text.setAt(line, value);
        else
            text.insert(next++, key, value);
    }
}

Property keyProperty(TextDocument& document, const KeyValueOf& key, const Source& record,
                     const QStringList& names)
{
    Property property = fieldFor(key, names);
    property.help = toQt(key.key);
    property.set = [&document, record, name = toQt(key.key), type = property.type,
                    label = QCoreApplication::translate("Property", "Set %1").arg(property.label)](
                       const QVariant& value) {
        document.edit(label, [&](KeyValueText& text) {
            if (type == Property::Type::Paragraph)
                assignParagraphs(text, record, name, value.toString());
            else
                assign(text, record,
                       {{name,
                         type == Property::Type::Number ? numberText(value.toDouble()) : value.toString()}});
        });
    };
    return property;
}

} // namespace fracas::editor
