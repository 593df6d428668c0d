// Reads the text files that people write by hand: one `key=value` or bare command a line, `//` for a comment.
#pragma once

#include "game/engine/core/result.h"

#include <optional>
#include <string_view>
#include <vector>

namespace fracas {

constexpr std::size_t kMaxKeyValueBytes = std::size_t{1} << 20;

// Errors have a line, and no file.
struct KeyValue {
    std::string key;                  // in lower case
    std::optional<std::string> value; // none for a bare command
    int line = 0;

    // Whatever the locale, only a point parts the decimals.
    Result<double> number(double min, double max) const;
    Result<int> wholeNumber(int min, int max) const;
    // Whether the value is this word, which is in lower case, in any case.
    bool is(std::string_view word) const;
    // "KEY must be WHAT, not VALUE"
    tl::unexpected<Error> mustBe(const std::string& what) const;
};

Result<std::vector<KeyValue>> readKeyValues(std::string_view text);

// For a message: in quotation marks, and cut short if it is long.
std::string excerpt(std::string_view text);

} // namespace fracas
