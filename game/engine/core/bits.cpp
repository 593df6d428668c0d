#include "game/engine/core/bits.h"

namespace fracas {

void BitWriter::writeBytes(ByteView bytes)
{
    m_bytes.insert(m_bytes.end(), bytes.begin(), bytes.end());
    m_size = m_bytes.size() * 8;
}

void BitWriter::append(const BitWriter& other)
{
    std::size_t left = other.m_size;
    for (const std::uint8_t byte : other.m_bytes) {
        const std::size_t count = std::min<std::size_t>(left, 8);
        write(byte, static_cast<int>(count));
        left -= count;
    }
}

void BitWriter::clear()
{
    m_bytes.clear();
    m_size = 0;
}

ByteView BitReader::readBytes(std::size_t count)
{
    const std::size_t start = (m_position + 7) / 8;
    if (count > m_bytes.size() - start) {
        m_failed = true;
        return {};
    }
    m_position = (start + count) * 8;
    return m_bytes.subspan(start, count);
}

} // namespace fracas
