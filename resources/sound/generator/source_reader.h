// What both source formats share: statements made of words, numbers, note names and errors with a line.
#pragma once

#include "game/engine/core/result.h"

#include <optional>
#include <string_view>
#include <vector>

namespace fracas {

using Words = std::vector<std::string>;

Words split(const std::string& text, char separator);
// The parts before and after the first separator; the second is empty if there is none.
std::pair<std::string, std::string> cut(const std::string& text, char separator);
// The semitones above C of the name, such as "f#", that starts the text, from which it is removed.
std::optional<int> takePitchClass(std::string& text);

// Keeps the first error and hands out harmless values after it, so that a parser checks once, at its end.
class SourceReader {
public:
    explicit SourceReader(std::string_view text);

    // Moves to the next statement; false at the end, and after an error.
    bool next();
    // Both in lower case.
    const std::string& keyword() const { return m_statements[m_next - 1].keyword; }
    const Words& arguments() const { return m_statements[m_next - 1].arguments; }
    std::string firstArgument();

    double number(const std::string& text, double low, double high);
    int integer(const std::string& text, int low, int high);
    // The MIDI key of a name such as "c4", which is 60.
    int key(const std::string& text);

    void fail(const std::string& message);
    const std::optional<Error>& error() const { return m_error; }

private:
    struct Statement {
        int line = 0;
        std::string keyword;
        Words arguments;
    };

    std::vector<Statement> m_statements;
    std::size_t m_next = 0;
    std::optional<Error> m_error;
};

} // namespace fracas
