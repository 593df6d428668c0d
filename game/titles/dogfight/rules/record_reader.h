// What the readers of the four formats share: from the lines of a file to a record, by its table of keys.
#pragma once

#include "game/engine/core/key_values.h"
#include "game/titles/dogfight/rules/keys.h"

#include <algorithm>

namespace fracas::dogfight {

// All but the line `format=`, which is checked. None if the file is of a later format.
std::vector<KeyValue> readEntries(std::string_view text, Problems& problems);
void warnOfUnknownKey(const KeyValue& entry, Problems& problems);
void noteLine(Source& source, const KeyValue& entry, bool mayRepeat, Problems& problems);
Result<int> readChoice(const KeyValue& entry, std::span<const std::string_view> choices);
// With `before` as its earlier paragraphs.
Result<std::string> readText(const KeyValue& entry, std::size_t mostBytes, const std::string& before = {});
// The record must name a class with this key, and the name must be fit to be a file's.
void checkClassName(const std::string& name, std::string_view key, const Source& source, Problems& problems);

template <class Record>
const Key<Record>* findKey(Keys<Record> keys, std::string_view name)
{
    const auto key = std::ranges::find(keys, name, &Key<Record>::key);
    return key == keys.end() ? nullptr : &*key;
}

// Whether the key is one of the record's.
template <class Record>
bool readKey(Keys<Record> keys, Record& record, const KeyValue& entry, Problems& problems)
{
    const Key<Record>* key = findKey(keys, entry.key);
    if (!key)
        return false;
    noteLine(record.source, entry, key->paragraphs, problems);
    const auto store = [&](auto& field, auto value) {
        if (value)
            field = std::move(*value);
        else
            problems.error(value.error());
    };
    if (const auto* number = std::get_if<double Record::*>(&key->member)) {
        store(record.**number, entry.number(key->min, key->max));
    } else if (const auto* whole = std::get_if<int Record::*>(&key->member)) {
        store(record.**whole, key->choices.empty()
                                  ? entry.wholeNumber(static_cast<int>(key->min), static_cast<int>(key->max))
                                  : readChoice(entry, key->choices));
    } else {
        std::string& text = record.*std::get<std::string Record::*>(key->member);
        store(text, readText(entry, static_cast<std::size_t>(key->max), key->paragraphs ? text : ""));
    }
    return true;
}

} // namespace fracas::dogfight
