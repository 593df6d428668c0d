// The one traversal of a field list. It reduces every field to numbers and blocks of bytes, and hands
// those to a codec; the codecs are in field_codec.h.
#pragma once

#include "game/engine/core/bits.h"
#include "game/engine/core/fields.h"

#include <array>
#include <cmath>
#include <limits>
#include <optional>
#include <string>
#include <variant>

namespace fracas {

// A codec derives from this, and hides what it needs to.
struct FieldCodec {
    static constexpr bool kLoads = false;
    void enter(const char*) {}
    void enter(std::size_t) {}
    void leave() {}
    void notFinite() {}
    bool failed() const { return false; }
};

template <class Codec>
class FieldWalker {
public:
    explicit FieldWalker(Codec& codec) : m_codec(codec) {}

    template <class Name, class T, class... Spec>
    void operator()(Name name, T& value, Spec... spec)
    {
        m_codec.enter(name);
        walk(value, spec...);
        m_codec.leave();
    }

    template <class T, class... Spec>
    void operator()(const char* name, T& value, ReplayHint, Spec... spec)
    {
        (*this)(name, value, spec...);
    }

    template <class T, class... Spec>
    void walk(T& value, Spec... spec)
    {
        using Plain = std::remove_const_t<T>;
        if constexpr (std::is_integral_v<Plain> || std::is_enum_v<Plain>)
            integer(value, spec...);
        else if constexpr (std::is_same_v<Plain, float>)
            real(value);
        else if constexpr (std::is_same_v<Plain, std::string> || std::is_same_v<Plain, Bytes>)
            block(value, spec...);
        else if constexpr (requires { typename Plain::allocator_type; })
            list(value, spec...);
        else if constexpr (requires { std::tuple_size<Plain>::value; })
            for (std::size_t i = 0; i < value.size(); ++i)
                (*this)(i, value[i], spec...);
        else if constexpr (requires { value.has_value(); })
            maybe(value, spec...);
        else if constexpr (requires { value.valueless_by_exception(); })
            choice(value, std::make_index_sequence<std::variant_size_v<Plain>>());
        else
            Plain::fields(value, *this);
    }

private:
    template <class T>
    void integer(T& value, Range range)
    {
        const std::int64_t result = m_codec.number(static_cast<std::int64_t>(value), range);
        if constexpr (Codec::kLoads)
            value = static_cast<T>(result);
    }

    template <class T>
    void integer(T& value)
    {
        static_assert(std::is_integral_v<T>, "an enum needs upTo(its last value)");
        using Limits = std::numeric_limits<std::conditional_t<sizeof(T) == 8, std::int64_t, T>>;
        integer(value, Range{Limits::min(), Limits::max()});
    }

    template <class T>
    void real(T& value)
    {
        auto bits = std::bit_cast<std::uint32_t>(value);
        integer(bits);
        if (!std::isfinite(std::bit_cast<float>(bits)))
            m_codec.notFinite();
        else if constexpr (Codec::kLoads)
            value = std::bit_cast<float>(bits);
    }

    std::size_t count(std::size_t size, std::size_t most)
    {
        integer(size, Range{0, static_cast<std::int64_t>(most)});
        return size;
    }

    template <class T>
    void block(T& value, AtMost limit)
    {
        const std::size_t size = count(value.size(), limit.count);
        if constexpr (Codec::kLoads) {
            const ByteView bytes = m_codec.bytes(size);
            value.assign(bytes.begin(), bytes.end());
        } else {
            m_codec.bytes(ByteView(reinterpret_cast<const std::uint8_t*>(value.data()), size));
        }
    }

    template <class T, class... Spec>
    void list(T& value, AtMost limit, Spec... spec)
    {
        const std::size_t size = count(value.size(), limit.count);
        if constexpr (Codec::kLoads)
            value.clear();
        // A loaded list grows as its elements arrive, so a false count allocates nothing.
        for (std::size_t i = 0; i < size && !m_codec.failed(); ++i) {
            if constexpr (Codec::kLoads)
                value.emplace_back();
            (*this)(i, value[i], spec...);
        }
    }

    template <class T, class... Spec>
    void maybe(T& value, Spec... spec)
    {
        const bool present = count(value.has_value() ? 1 : 0, 1) != 0;
        if constexpr (Codec::kLoads)
            value = present ? T(typename T::value_type{}) : T();
        if (present)
            walk(*value, spec...);
    }

    // The index takes a whole byte, so that adding an alternative leaves the others' encoding alone.
    template <class T, std::size_t... Index>
    void choice(T& value, std::index_sequence<Index...>)
    {
        const std::size_t index = count(value.index(), 255);
        if constexpr (Codec::kLoads) {
            if (!((index == Index && (value.template emplace<Index>(), true)) || ...))
                m_codec.fail("is of an unknown kind");
        }
        std::visit([this](auto& alternative) { this->walk(alternative); }, value);
    }

    Codec& m_codec;
};

} // namespace fracas
