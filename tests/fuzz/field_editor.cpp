#include "tests/fuzz/field_editor.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace fracas::fuzz {
namespace {

template <class T>
T parsed(std::string_view text, T otherwise)
{
    std::from_chars(text.begin(), text.end(), otherwise);
    return otherwise;
}

} // namespace

bool FieldEditor::enter(const char* name)
{
    m_path.append(m_path.empty() ? "" : ".").append(name);
    return m_case.survey || std::ranges::any_of(m_case.edits, [&](const Edit& edit) {
               return edit.field.starts_with(m_path);
           });
}

std::optional<std::string> FieldEditor::next(const std::string& field, const std::string& value)
{
    constexpr std::size_t kSamples = 16;
    if (m_case.survey && (*m_case.survey)[field].size() < kSamples)
        (*m_case.survey)[field].insert(value);
    const int occurrence = m_case.occurrences[field]++;
    std::optional<std::string> changed;
    for (const Edit& edit : m_case.edits) {
        if (occurrence >= edit.first && occurrence - edit.first < edit.count && edit.field == field)
            changed = edit.value;
    }
    return changed;
}

std::int64_t FieldEditor::number(std::int64_t value, Range range)
{
    const std::optional<std::string> text = next(m_path, m_case.survey ? std::to_string(value) : "");
    return std::clamp(text ? parsed(*text, value) : value, range.min, range.max);
}

float FieldEditor::real(float value)
{
    const float changed =
        parsed(next(m_path, m_case.survey ? std::to_string(value) : "").value_or(""), value);
    return std::isfinite(changed) ? changed : value;
}

std::size_t FieldEditor::length(std::size_t size, std::size_t most)
{
    const std::size_t wanted = parsed(next(m_path + '#', std::to_string(size)).value_or(""), size);
    const std::size_t granted = std::min({wanted, most, size + m_growthLeft});
    m_growthLeft -= std::max(granted, size) - size;
    return granted;
}

} // namespace fracas::fuzz
