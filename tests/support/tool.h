// What the real `fracas-tool` answers.
#pragma once

#include "tests/support/process.h"

#include <QJsonValue>

namespace fracas::test {

inline QJsonValue tool(const QStringList& arguments)
{
    return Process(program("fracas-tool", arguments) << "--json").json();
}

// The first of the server on this machine.
inline QJsonValue room()
{
    return tool({"status", "localhost"})["rooms"][0];
}

} // namespace fracas::test
