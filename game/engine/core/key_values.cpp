#include "game/engine/core/key_values.h"

#include "game/engine/core/phrase.h"
#include "game/engine/core/text.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace fracas {
namespace {

constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
constexpr std::size_t kExcerptBytes = 40;

bool isControl(char c)
{
    return (static_cast<unsigned char>(c) < ' ' && c != '\t') || c == '\x7f';
}

// Text that is pasted from a web page brings no-break spaces, which look like any others.
std::string_view bare(std::string_view text)
{
    constexpr std::string_view noBreakSpace = "\xc2\xa0";
    for (text = trimmed(text); text.starts_with(noBreakSpace);)
        text = trimmed(text.substr(noBreakSpace.size()));
    while (text.ends_with(noBreakSpace))
        text = trimmed(text.substr(0, text.size() - noBreakSpace.size()));
    return text;
}

std::string written(double number)
{
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.begin(), text.end(), number).ptr};
}

template <class T>
Result<T> parseNumber(const KeyValue& entry, T min, T max)
{
    std::string_view text = entry.value ? *entry.value : std::string_view();
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    T number{};
    const auto parsed = std::from_chars(text.begin(), text.end(), number);
    if (parsed.ec == std::errc() && parsed.ptr == text.end() && number >= min && number <= max)
        return number;
    if (std::is_integral_v<T>)
        return entry.mustBe(Phrase::tr("a whole number from %1 to %2", written(min), written(max)));
    return entry.mustBe(text.find(',') == std::string_view::npos
                            ? Phrase::tr("a number from %1 to %2", written(min), written(max))
                            : Phrase::tr("a number from %1 to %2 with a point before its decimals",
                                         written(min), written(max)));
}

} // namespace

Result<double> KeyValue::number(double min, double max) const
{
    return parseNumber(*this, min, max);
}

Result<int> KeyValue::wholeNumber(int min, int max) const
{
    return parseNumber(*this, min, max);
}

bool KeyValue::is(std::string_view word) const
{
    return value && normalised(*value) == word;
}

tl::unexpected<Error> KeyValue::mustBe(const std::string& what) const
{
    return failure(value && !value->empty() ? Phrase::tr("%1 must be %2, not %3", key, what, excerpt(*value))
                                            : Phrase::tr("%1 must be %2, but has no value", key, what),
                   {}, line);
}

Result<std::vector<KeyValue>> readKeyValues(std::string_view text)
{
    if (text.size() > kMaxKeyValueBytes)
        return failure(Phrase::tr("the file is larger than %1 MiB", kMaxKeyValueBytes >> 20));
    if (text.starts_with(kByteOrderMark))
        text.remove_prefix(kByteOrderMark.size());
    std::vector<KeyValue> entries;
    for (int number = 1; !text.empty(); ++number) {
        std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(line.size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
        if (std::ranges::any_of(line, isControl))
            return failure(
                Phrase::tr("the line holds a control character; save the file as plain text in UTF-8"), {},
                number);
        line = bare(line.substr(0, line.find("//")));
        if (line.empty())
            continue;
        const std::size_t equals = line.find('=');
        if (equals == 0)
            return failure(Phrase::tr("there is no key before the ="), {}, number);
        entries.push_back({normalised(bare(line.substr(0, equals))), std::nullopt, number});
        if (equals != std::string_view::npos)
            entries.back().value = bare(line.substr(equals + 1));
    }
    return entries;
}

std::string excerpt(std::string_view text)
{
    std::size_t size = std::min(text.size(), kExcerptBytes);
    // Not in the middle of a UTF-8 character.
    while (size > 0 && size < text.size() && (text[size] & 0xc0) == 0x80)
        --size;
    return '"' + std::string(text.substr(0, size)) + (size < text.size() ? "...\"" : "\"");
}

} // namespace fracas
