// How many seeds a sweep takes: a few in the ordinary tests, and many under `./run soak`.
#pragma once

#include <QtGlobal>

namespace fracas::test {

inline int seedCount(int ordinary, int soak)
{
    return qEnvironmentVariableIsSet("FRACAS_SOAK") ? soak : ordinary;
}

} // namespace fracas::test
