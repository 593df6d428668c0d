// A game's Input as one number, laid out by its field list, so that the engine can carry it unopened.
// Every field of an Input is a bool or counts from 0, and all zeros means that nothing is pressed.
#pragma once

#include "game/engine/core/bits.h"
#include "game/engine/core/fields.h"

namespace fracas {

using InputBits = std::uint64_t;

struct InputField {
    int shift = 0;
    int bits = 0;
    InputBits max = 0;

    InputBits of(InputBits input) const { return lowBits(input >> shift, bits); }
    InputBits mask() const { return lowBits(~InputBits{0}, bits) << shift; }
    InputBits with(InputBits input, InputBits value) const { return (input & ~mask()) | (value << shift); }
};

struct InputLayout {
    std::vector<InputField> fields;
    int bits = 0;
    InputBits keyMask = 0; // the fields that are not an Axis

    bool accepts(InputBits input) const
    {
        return std::ranges::all_of(fields,
                                   [&](const InputField& field) { return field.of(input) <= field.max; });
    }
};

template <class Input>
InputLayout inputLayoutOf()
{
    InputLayout layout;
    auto add = [&]<class Spec = Range>(const char*, const auto&, Spec range = Range{0, 1})
    {
        const InputField field{layout.bits, bitsFor(range.max), static_cast<InputBits>(range.max)};
        layout.fields.push_back(field);
        layout.bits += field.bits;
        if constexpr (!std::is_same_v<Spec, Axis>)
            layout.keyMask |= field.mask();
    };
    const Input input{};
    Input::fields(input, add);
    return layout;
}

template <class Input>
InputBits packInput(const Input& input)
{
    InputBits packed = 0;
    int shift = 0;
    auto add = [&](const char*, auto value, Range range = {0, 1}) {
        packed |= static_cast<InputBits>(std::clamp(static_cast<std::int64_t>(value), range.min, range.max))
                  << shift;
        shift += bitsFor(range.max);
    };
    Input::fields(input, add);
    return packed;
}

template <class Input>
Input unpackInput(InputBits packed)
{
    Input input{};
    auto take = [&]<class T>(const char*, T& value, Range range = {0, 1}) {
        value = static_cast<T>(lowBits(packed, bitsFor(range.max)));
        packed >>= bitsFor(range.max);
    };
    Input::fields(input, take);
    return input;
}

} // namespace fracas
