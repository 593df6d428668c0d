// One input of a fuzz target. Most of our formats are packed bits behind a hash or a checksum, where a
// changed byte gets nowhere, so a case can also name fields, and is then a change to something real:
//
//     tanks standoff 1                      the heading: what the target is to start from
//     state.battle.players.health 2 3 15    an edit: a field, its first occurrence, how many, and the value
//     state.battle.shots# 0 1 40            # is the length of a list, whose elements are repeated
//     ~~~~
//     any bytes                             a part: a file, a message or a packet
//
// A value is clamped to its field's range, so whatever an edit makes is something that a host could send.
#pragma once

#include "game/engine/core/bits.h"

#include <map>
#include <set>
#include <string>

namespace fracas::fuzz {

struct Edit {
    std::string field;
    int first = 0;
    int count = 1;
    std::string value;
};

// The fields that a case reaches, each with some of the values that it has.
using Vocabulary = std::map<std::string, std::set<std::string>>;

struct Case {
    std::string heading;
    std::vector<Edit> edits;
    std::vector<Bytes> parts;

    // Of the run:
    std::map<std::string, int> occurrences; // of each edited field so far
    Vocabulary* survey = nullptr;           // to be filled

    // Any bytes are a case; a line that is no edit is passed over.
    static Case read(ByteView bytes);
    Bytes write() const;

    // These are empty where the case has none.
    std::string word(int index) const;
    ByteView part(std::size_t index) const { return index < parts.size() ? parts[index] : ByteView(); }
};

inline Bytes bytesOf(std::string_view text)
{
    return {text.begin(), text.end()};
}

inline std::string_view textIn(ByteView bytes)
{
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

// A finding that no sanitizer would notice.
void expect(bool holds, const std::string& rule);

} // namespace fracas::fuzz
