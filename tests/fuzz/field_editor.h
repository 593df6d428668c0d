// Applies a case's edits to any type that has a field list.
#pragma once

#include "game/engine/core/fields.h"
#include "tests/fuzz/case.h"

#include <limits>
#include <optional>

namespace fracas::fuzz {

template <class T>
void resizeByRepeating(std::vector<T>& elements, std::size_t size)
{
    const std::size_t period = elements.size();
    elements.resize(size);
    for (std::size_t i = period; period > 0 && i < size; ++i)
        elements[i] = elements[i - period];
}

class FieldEditor {
public:
    explicit FieldEditor(Case& input) : m_case(input) {}

    template <class T, class... Spec>
    void operator()(const char* name, T& value, Spec... spec)
    {
        const std::size_t outer = m_path.size();
        if (enter(name))
            walk(value, spec...);
        m_path.resize(outer);
    }

    template <class T, class... Spec>
    void operator()(const char* name, T& value, ReplayHint, Spec... spec)
    {
        (*this)(name, value, spec...);
    }

private:
    // False if nothing inside is of interest.
    bool enter(const char* name);
    // Each is given what the field has, and returns what it is to have.
    std::optional<std::string> next(const std::string& field, const std::string& value);
    std::int64_t number(std::int64_t value, Range range);
    float real(float value);
    std::size_t length(std::size_t size, std::size_t most);

    template <class T, class... Spec>
    void walk(T& value, Spec... spec)
    {
        if constexpr (std::is_integral_v<T> && sizeof...(Spec) == 0) {
            using Limits = std::numeric_limits<std::conditional_t<sizeof(T) == 8, std::int64_t, T>>;
            walk(value, Range{Limits::min(), Limits::max()});
        } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            value = static_cast<T>(number(static_cast<std::int64_t>(value), spec...));
        } else if constexpr (std::is_same_v<T, float>) {
            value = real(value);
        } else if constexpr (std::is_same_v<T, std::string>) {
            value = next(m_path, value).value_or(value).substr(0, spec.count...);
        } else if constexpr (requires { typename T::allocator_type; }) {
            list(value, spec...);
        } else if constexpr (requires { std::tuple_size<T>::value; }) {
            for (auto& element : value)
                walk(element, spec...);
        } else if constexpr (requires { value.has_value(); }) {
            maybe(value, spec...);
        } else {
            T::fields(value, *this);
        }
    }

    template <class T, class... Spec>
    void list(std::vector<T>& elements, AtMost limit, Spec... spec)
    {
        resizeByRepeating(elements, length(elements.size(), limit.count));
        for (T& element : elements)
            walk(element, spec...);
        if (T sample{}; m_case.survey)
            walk(sample, spec...);
    }

    template <class T, class... Spec>
    void maybe(std::optional<T>& value, Spec... spec)
    {
        const bool present = length(value ? 1 : 0, 1) > 0;
        T inner = value.value_or(T{});
        if (present || m_case.survey)
            walk(inner, spec...);
        value = present ? std::optional(std::move(inner)) : std::nullopt;
    }

    Case& m_case;
    std::string m_path;
    std::size_t m_growthLeft = 5000;
};

// `name` begins the names of its fields.
template <class T, class... Spec>
void applyEdits(Case& input, const char* name, T& value, Spec... spec)
{
    FieldEditor editor(input);
    editor(name, value, spec...);
}

} // namespace fracas::fuzz
