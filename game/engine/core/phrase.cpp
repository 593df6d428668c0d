#include "game/engine/core/phrase.h"

#include <algorithm>
#include <atomic>

namespace fracas {
namespace {

// As with Qt's own translators, the language is one for the whole process.
std::atomic<Phrase::Translator>& theTranslator()
{
    static std::atomic<Phrase::Translator> translator = nullptr;
    return translator;
}

std::string translated(const char* context, const std::string& english)
{
    const Phrase::Translator translator = Phrase::translator();
    return translator && !english.empty() ? translator(context, english.c_str()) : english;
}

// By the blocks that Unicode sets aside for such scripts. UTF-8 sorts as the characters do.
bool hasRightToLeft(std::string_view utf8)
{
    constexpr std::pair<std::string_view, std::string_view> blocks[]{{"\u0590", "\u0900"},
                                                                     {"\ufb1d", "\ufe00"},
                                                                     {"\ufe70", "\ufeff"},
                                                                     {"\U00010800", "\U00011000"},
                                                                     {"\U0001e800", "\U0001f000"}};
    for (; !utf8.empty(); utf8.remove_prefix(1)) {
        if (std::ranges::any_of(
                blocks, [&](const auto& block) { return utf8 >= block.first && utf8 < block.second; }))
            return true;
    }
    return false;
}

} // namespace

Phrase Phrase::isolated(std::string_view text)
{
    // As bytes, because compilers warn of these characters in a source.
    return Phrase(hasRightToLeft(text) ? "\xe2\x81\xa8" + std::string(text) + "\xe2\x81\xa9"
                                       : std::string(text));
}

void Phrase::setTranslator(Translator translator)
{
    theTranslator() = translator;
}

Phrase::Translator Phrase::translator()
{
    return theTranslator();
}

Phrase Phrase::ofGame(std::string_view english)
{
    return Phrase(translated("Games", std::string(english)));
}

Phrase Phrase::ofLevel(std::string_view text)
{
    Phrase phrase;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        phrase.append(start == 0 ? "" : "\n");
        phrase.append(translated("Levels", std::string(text.substr(start, end - start))));
        start = end + 1;
    }
    return phrase;
}

Phrase Phrase::filled(const char* english, std::initializer_list<std::string> values)
{
    const std::string pattern = translated("Phrase", english);
    Phrase phrase;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const int number = pattern[i] == '%' ? pattern[i + 1] - '0' : 0;
        if (number >= 1 && number <= static_cast<int>(values.size())) {
            const std::string& value = values.begin()[number - 1];
            phrase.append(translator() ? isolated(value) : Phrase(value));
            ++i;
        } else {
            phrase.push_back(pattern[i]);
        }
    }
    return phrase;
}

} // namespace fracas
