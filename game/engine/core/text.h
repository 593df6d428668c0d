// Small helpers for text that people type.
#pragma once

#include <string>
#include <string_view>

namespace fracas {

inline std::string_view trimmed(std::string_view text)
{
    const std::size_t first = text.find_first_not_of(" \t");
    return first == std::string_view::npos ? ""
                                           : text.substr(first, text.find_last_not_of(" \t") - first + 1);
}

// Trimmed, and with ASCII letters in lower case.
inline std::string normalised(std::string_view text)
{
    std::string result(trimmed(text));
    for (char& c : result)
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return result;
}

} // namespace fracas
