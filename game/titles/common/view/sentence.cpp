#include "game/titles/common/view/sentence.h"

namespace fracas {

std::vector<Span> sentence(const QString& pattern, const std::vector<Span>& parts, Argb colour)
{
    std::vector<Span> spans;
    QString pending;
    const auto finishWords = [&] {
        if (const QString text = std::exchange(pending, {}).trimmed(); !text.isEmpty())
            spans.push_back(words(text, colour));
    };
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        const int number = pattern[i] == u'%' && i + 1 < pattern.size() ? pattern[i + 1].digitValue() : 0;
        if (number >= 1 && number <= std::ssize(parts)) {
            finishWords();
            spans.push_back(parts[number - 1]);
            ++i;
        } else {
            pending += pattern[i];
        }
    }
    finishWords();
    return spans;
}

std::vector<Span> withIcon(Span icon, std::vector<Span> spans)
{
    spans.insert(spans.begin(), std::move(icon));
    return spans;
}

} // namespace fracas
