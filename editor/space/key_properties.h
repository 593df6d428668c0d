// Fields for the keys of the space game's files, made from the tables that its readers use.
#pragma once

#include "editor/document/text_document.h"
#include "editor/widgets/property.h"
#include "game/titles/dogfight/rules/keys.h"

namespace fracas::editor {

using Assignments = std::vector<std::pair<QString, QString>>;

inline QString toQt(std::string_view text)
{
    return QString::fromUtf8(text);
}

// Changes the record's own lines, and adds those that it lacks after them. Later lines may move.
void assign(KeyValueText& text, const dogfight::Source& record, const Assignments& assignments);

// A key of any record, with the value that it has there.
struct KeyValueOf {
    std::string_view key, label, unit;
    std::variant<double, int, std::string> value;
    double min = 0, max = 0;
    std::span<const std::string_view> choices;
    bool paragraphs = false;
};

// With `names`, a text is a choice among them.
Property keyProperty(TextDocument& document, const KeyValueOf& key, const dogfight::Source& record,
                     const QStringList& names);

template <class Record>
Property keyProperty(TextDocument& document, const dogfight::Key<Record>& key, const Record& record,
                     const QStringList& names = {})
{
    const auto value =
        std::visit([&](auto member) { return decltype(KeyValueOf::value)(record.*member); }, key.member);
    return keyProperty(document,
                       {key.key, key.label, key.unit, value, key.min, key.max, key.choices, key.paragraphs},
                       record.source, names);
}

} // namespace fracas::editor
