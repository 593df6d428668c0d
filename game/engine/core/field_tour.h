// A walk through a state's fields behind virtual calls, so that one instantiation for each game serves all
// that replays do with it. Unlike loading, it changes only the fields that it has something for.
#pragma once

#include "game/engine/core/fields.h"

#include <limits>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

namespace fracas {

class FieldTour {
public:
    // A field's name, or else a place in a std::array.
    struct Label {
        const char* name = nullptr;
        std::size_t index = 0;
    };

    virtual ~FieldTour() = default;

    template <class T, class... Spec>
    void operator()(const char* name, T& value, Spec... spec)
    {
        enter({name});
        walk(value, spec...);
        m_path.pop_back();
    }

    template <class T, class... Spec>
    void operator()(const char* name, T& value, ReplayHint hint, Spec... spec)
    {
        if (hint.unseen)
            return;
        const ReplayHint outer = std::exchange(m_hint, hint);
        (*this)(name, value, spec...);
        m_hint = outer;
    }

protected:
    // Each is given what the state has, and returns what it is to have. Strings and optionals are lists.
    virtual std::int64_t number(std::int64_t value, Range range) = 0;
    virtual float real(float value) = 0;
    virtual std::size_t beginList(std::size_t size, std::size_t most) = 0;
    virtual void endList() = 0;

    // The elements of lists add nothing to it.
    std::span<const Label> path() const { return m_path; }
    const ReplayHint& hint() const { return m_hint; }

private:
    [[gnu::noinline]] void enter(Label label) { m_path.push_back(label); }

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
        } else if constexpr (requires { typename T::allocator_type; }) {
            list(value, spec...);
        } else if constexpr (requires { std::tuple_size<T>::value; }) {
            for (std::size_t i = 0; i < value.size(); ++i) {
                enter({nullptr, i});
                walk(value[i], spec...);
                m_path.pop_back();
            }
        } else if constexpr (requires { value.has_value(); }) {
            maybe(value, spec...);
        } else {
            T::fields(value, *this);
        }
    }

    template <class T, class... Spec>
    void list(T& value, AtMost limit, Spec... spec)
    {
        value.resize(beginList(value.size(), limit.count));
        for (auto& element : value)
            walk(element, spec...);
        endList();
    }

    template <class T, class... Spec>
    void maybe(T& value, Spec... spec)
    {
        if (beginList(value.has_value() ? 1 : 0, 1) == 0)
            value.reset();
        else
            walk(value.has_value() ? *value : value.emplace(), spec...);
        endList();
    }

    std::vector<Label> m_path;
    ReplayHint m_hint;
};

} // namespace fracas
