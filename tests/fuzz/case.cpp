#include "tests/fuzz/case.h"

#include <sstream>
#include <stdexcept>

namespace fracas::fuzz {
namespace {

constexpr std::string_view kSeparator = "\n~~~~\n";

// Removes it from `text`, with the separator.
std::string_view takeUpTo(std::string_view& text, std::string_view separator)
{
    const std::string_view taken = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.size(), taken.size() + separator.size()));
    return taken;
}

} // namespace

Case Case::read(ByteView bytes)
{
    std::string_view text = textIn(bytes);
    std::string_view script = takeUpTo(text, kSeparator);
    Case input{std::string(takeUpTo(script, "\n"))};
    while (!script.empty()) {
        std::istringstream line{std::string(takeUpTo(script, "\n"))};
        if (Edit edit; line >> edit.field >> edit.first >> edit.count && edit.first >= 0) {
            std::getline(line.ignore(), edit.value);
            input.edits.push_back(std::move(edit));
        }
    }
    while (!text.empty())
        input.parts.push_back(bytesOf(takeUpTo(text, kSeparator)));
    return input;
}

Bytes Case::write() const
{
    std::ostringstream text;
    text << heading;
    for (const Edit& edit : edits)
        text << '\n' << edit.field << ' ' << edit.first << ' ' << edit.count << ' ' << edit.value;
    for (const Bytes& part : parts)
        text << kSeparator << textIn(part);
    return bytesOf(text.view());
}

std::string Case::word(int index) const
{
    std::string_view words = heading;
    for (; index > 0; --index)
        takeUpTo(words, " ");
    return std::string(takeUpTo(words, " "));
}

void expect(bool holds, const std::string& rule)
{
    if (!holds)
        throw std::logic_error("not so: " + rule);
}

} // namespace fracas::fuzz
