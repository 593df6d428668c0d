// Text for a person to read, in their language, from code that may have no Qt.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

// Names the context of a class's tr() for lupdate alone.
#define FRACAS_TR_CONTEXT(name)

namespace fracas {

// UTF-8 that is also a QString wherever one is wanted. It is English unless the program has set a translator,
// which only the window does. Nothing that is hashed, saved or sent may be made of one.
class Phrase : public std::string {
    FRACAS_TR_CONTEXT(Phrase)
public:
    using Translator = std::string (*)(const char* context, const char* english);

    // `english` must be a literal, for lupdate to find. The values, which are text or whole numbers, take the
    // places of %1 to %9, and a % within one of them stays as it is.
    static Phrase tr(const char* english, const auto&... values)
    {
        return filled(english, {textOf(values)...});
    }
    // A title or label that a game's rules declare in English.
    static Phrase ofGame(std::string_view english);
    // A name or the paragraphs of a text from a level's files. Only what a built-in level says is translated.
    static Phrase ofLevel(std::string_view text);

    // Somebody's name or words for the inside of a sentence. If they are written from right to left, they are
    // put between Unicode's isolates, so that they cannot turn the sentence round. The window's tr() does
    // this itself.
    static Phrase isolated(std::string_view text);

    static void setTranslator(Translator translator);
    static Translator translator();

    template <class QtString>
        requires requires(std::u16string text) { QtString::fromStdU16String(text); }
    operator QtString() const
    {
        return QtString::fromStdString(*this);
    }

private:
    explicit Phrase(std::string text = {}) : std::string(std::move(text)) {}

    static Phrase filled(const char* english, std::initializer_list<std::string> values);

    template <class T>
    static std::string textOf(const T& value)
    {
        if constexpr (std::is_integral_v<T>)
            return std::to_string(value);
        else if constexpr (requires { value.toStdString(); })
            return value.toStdString();
        else
            return std::string(value);
    }
};

} // namespace fracas
