#include "resources/sound/generator/source_reader.h"

#include <algorithm>
#include <charconv>
#include <sstream>

namespace fracas {

Words split(const std::string& text, char separator)
{
    Words parts;
    std::istringstream stream(text + separator);
    for (std::string part; std::getline(stream, part, separator);)
        parts.push_back(part);
    return parts;
}

std::pair<std::string, std::string> cut(const std::string& text, char separator)
{
    const std::size_t place = text.find(separator);
    return {text.substr(0, place), place == std::string::npos ? "" : text.substr(place + 1)};
}

std::optional<int> takePitchClass(std::string& text)
{
    if (text.empty() || text[0] < 'a' || text[0] > 'g')
        return std::nullopt;
    const auto natural = static_cast<int>(std::string_view("c d ef g a b").find(text[0]));
    const int accidental = text[1] == '#' ? 1 : text[1] == 'b' ? -1 : 0;
    text.erase(0, accidental == 0 ? 1 : 2);
    return natural + accidental;
}

SourceReader::SourceReader(std::string_view text)
{
    std::string lower(text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text);
    std::ranges::transform(lower, lower.begin(), [](unsigned char letter) { return std::tolower(letter); });
    int number = 0;
    for (const std::string& line : split(lower, '\n')) {
        ++number;
        std::istringstream words(line);
        bool first = true;
        for (std::string word; words >> word && word[0] != '#'; first = false) {
            if (first && (word != "|" || m_statements.empty()))
                m_statements.push_back({number, word});
            else
                m_statements.back().arguments.push_back(word);
        }
    }
}

bool SourceReader::next()
{
    return !m_error && ++m_next <= m_statements.size();
}

std::string SourceReader::firstArgument()
{
    if (!arguments().empty())
        return arguments().front();
    fail("something must follow '" + keyword() + "'");
    return {};
}

double SourceReader::number(const std::string& text, double low, double high)
{
    double value = 0;
    const char* end = text.data() + text.size();
    const auto result = std::from_chars(text.data(), end, value);
    if (result.ec == std::errc() && result.ptr == end && value >= low && value <= high)
        return value;
    std::ostringstream message;
    message << "'" << text << "' is not a number from " << low << " to " << high;
    fail(message.str());
    return low;
}

int SourceReader::integer(const std::string& text, int low, int high)
{
    const double value = number(text, low, high);
    if (value != static_cast<int>(value))
        fail("'" + text + "' is not a whole number");
    return static_cast<int>(value);
}

int SourceReader::key(const std::string& text)
{
    std::string octave = text;
    const std::optional<int> pitchClass = takePitchClass(octave);
    if (pitchClass && octave.size() == 1 && octave[0] >= '0' && octave[0] <= '8')
        return *pitchClass + 12 * (octave[0] - '0' + 1);
    fail("'" + text + "' is not a note such as C4, F#3 or Bb5");
    return 60;
}

void SourceReader::fail(const std::string& message)
{
    if (!m_error)
        m_error = Error{.message = message,
                        .line = m_next <= m_statements.size() ? m_statements[m_next - 1].line : 0};
}

} // namespace fracas
