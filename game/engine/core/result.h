// Errors as values that carry a file, a line and a cause.
#pragma once

#include <string>
#include <tl/expected.hpp>

namespace fracas {

struct Error {
    std::string message;
    std::string file; // empty when no file is involved
    int line = 0;     // from 1; 0 when the cause has no line

    // "file:line: message", without the parts that are unknown.
    std::string text() const
    {
        if (file.empty())
            return message;
        return file + (line > 0 ? ":" + std::to_string(line) : "") + ": " + message;
    }
};

template <class T = void>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> failure(std::string message, std::string file = {}, int line = 0)
{
    return tl::unexpected(Error{std::move(message), std::move(file), line});
}

inline tl::unexpected<Error> failure(Error error)
{
    return tl::unexpected(std::move(error));
}

} // namespace fracas
