// Between the engine's bytes and Qt's.
#pragma once

#include "game/engine/core/bits.h"

#include <QByteArray>

namespace fracas {

inline ByteView viewOf(QByteArrayView bytes)
{
    return {reinterpret_cast<const std::uint8_t*>(bytes.data()), static_cast<std::size_t>(bytes.size())};
}

inline QByteArray toByteArray(ByteView bytes)
{
    return {reinterpret_cast<const char*>(bytes.data()), static_cast<qsizetype>(bytes.size())};
}

} // namespace fracas
