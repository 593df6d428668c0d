// Streams of bits, least significant first: the encoding under every state, message and packet.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace fracas {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

// How many bits hold every number from 0 to `largest`.
constexpr int bitsFor(std::uint64_t largest)
{
    return static_cast<int>(std::bit_width(largest));
}

constexpr std::uint64_t lowBits(std::uint64_t value, int count)
{
    return count >= 64 ? value : value & ((std::uint64_t{1} << count) - 1);
}

class BitWriter {
public:
    void write(std::uint64_t value, int count)
    {
        value = lowBits(value, count);
        const int used = static_cast<int>(m_size % 8);
        m_size += count;
        if (used != 0) {
            m_bytes.back() |= static_cast<std::uint8_t>(value << used);
            value >>= 8 - used;
            count -= 8 - used;
        }
        for (; count > 0; count -= 8, value >>= 8)
            m_bytes.push_back(static_cast<std::uint8_t>(value));
    }
    void writeFlag(bool flag) { write(flag ? 1 : 0, 1); }
    // Pads to a whole byte first, so that large blocks are plain copies.
    void writeBytes(ByteView bytes);
    void append(const BitWriter& other);
    void clear();

    std::size_t bitCount() const { return m_size; }
    const Bytes& bytes() const { return m_bytes; }
    Bytes take() { return std::move(m_bytes); }

private:
    Bytes m_bytes;
    std::size_t m_size = 0;
};

// Reading past the end gives zeros and marks the reader as failed, so callers check once, at the end.
class BitReader {
public:
    explicit BitReader(ByteView bytes) : m_bytes(bytes) {}

    std::uint64_t read(int count)
    {
        if (static_cast<std::size_t>(count) > bitsLeft()) {
            m_failed = true;
            return 0;
        }
        std::uint64_t value = 0;
        for (int done = 0; done < count;) {
            const int used = static_cast<int>(m_position % 8);
            const int taken = std::min(8 - used, count - done);
            value |= lowBits(m_bytes[m_position / 8] >> used, taken) << done;
            done += taken;
            m_position += taken;
        }
        return value;
    }
    bool readFlag() { return read(1) != 0; }
    ByteView readBytes(std::size_t count);

    std::size_t bitsLeft() const { return m_bytes.size() * 8 - m_position; }
    bool failed() const { return m_failed; }
    // True when nothing failed and only the padding of the last byte remains.
    bool finished() const { return !m_failed && bitsLeft() < 8; }

private:
    ByteView m_bytes;
    std::size_t m_position = 0;
    bool m_failed = false;
};

} // namespace fracas
