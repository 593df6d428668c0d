// Saves, loads, checks, hashes and describes any type that has a field list.
#pragma once

#include "game/engine/core/field_walker.h"
#include "game/engine/core/result.h"

namespace fracas {

struct FieldValue {
    std::string path; // such as "tanks[2].armour"
    std::int64_t value = 0;
    bool inRange = true;
};

namespace codec {

constexpr std::uint64_t distance(std::int64_t from, std::int64_t to)
{
    return static_cast<std::uint64_t>(to) - static_cast<std::uint64_t>(from);
}

struct Saver : FieldCodec {
    BitWriter out;

    std::int64_t number(std::int64_t value, Range range)
    {
        out.write(distance(range.min, value), bitsFor(distance(range.min, range.max)));
        return value;
    }
    void bytes(ByteView block) { out.writeBytes(block); }
};

class Loader : public FieldCodec {
public:
    static constexpr bool kLoads = true;
    explicit Loader(ByteView bytes) : m_in(bytes) {}

    using FieldCodec::enter;
    void enter(const char* name) { m_field = name; }
    std::int64_t number(std::int64_t, Range range);
    ByteView bytes(std::size_t count) { return m_in.readBytes(count); }
    void notFinite() { fail("is not a finite number"); }
    void fail(const char* cause);
    bool failed() const { return m_in.failed() || !m_cause.empty(); }
    Result<> outcome() const;

private:
    BitReader m_in;
    const char* m_field = "the data";
    std::string m_cause;
};

struct Hasher : FieldCodec {
    std::uint64_t hash = 0x243f6a8885a308d3;

    std::int64_t number(std::int64_t value, Range)
    {
        hash = (std::rotl(hash, 23) ^ static_cast<std::uint64_t>(value)) * 0x9e3779b97f4a7c15;
        return value;
    }
    void bytes(ByteView block)
    {
        for (const std::uint8_t byte : block)
            number(byte, {});
    }
};

class Lister : public FieldCodec {
public:
    std::vector<FieldValue> values;

    void enter(const char* name);
    void enter(std::size_t index);
    void leave();
    std::int64_t number(std::int64_t value, Range range);
    void bytes(ByteView block);
    void notFinite() { values.back().inRange = false; }

private:
    std::string m_path;
    std::vector<std::size_t> m_lengths;
};

} // namespace codec

template <class T>
Bytes saveFields(const T& value)
{
    codec::Saver saver;
    FieldWalker(saver).walk(value);
    return saver.out.take();
}

// Refuses data that is cut short, too long, or outside any field's range.
template <class T>
Result<T> loadFields(ByteView bytes)
{
    T value{};
    codec::Loader loader(bytes);
    FieldWalker(loader).walk(value);
    if (const Result<> outcome = loader.outcome(); !outcome)
        return failure(outcome.error());
    return value;
}

// Detects accidents, such as a desync. It is no defence against somebody who wants a collision.
template <class T>
std::uint64_t hashFields(const T& value)
{
    codec::Hasher hasher;
    FieldWalker(hasher).walk(value);
    return hasher.hash ^ (hasher.hash >> 32);
}

template <class T>
std::vector<FieldValue> listFields(const T& value)
{
    codec::Lister lister;
    FieldWalker(lister).walk(value);
    return std::move(lister.values);
}

// Names the first field that differs, with both values; empty when none does.
std::string firstDifference(std::span<const FieldValue> ours, std::span<const FieldValue> theirs);

} // namespace fracas
