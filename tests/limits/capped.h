// Runs a program as docs/limits.md promises that it can be: in 1 GiB, and to a refusal within a second.
#pragma once

#include "tests/support/process.h"

namespace fracas::test {

QStringList capped(const QStringList& command);

// Of all the processes that have been waited for. Unlike the clock it does not depend on the machine's load.
double childSeconds();

// Runs it to its end, which must be a refusal that names `cause`, or without one a success.
void verifyOutcome(const QStringList& command, const QString& cause);

} // namespace fracas::test
