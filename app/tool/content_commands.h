// fracas-tool's commands for content files. Each prints its outcome and returns the exit status; none needs a
// display. Where a file is read, the id of a built-in map will do.
#pragma once

#include "game/engine/core/rules.h"

#include <QString>

namespace fracas {

int checkCommand(const QString& file, bool json, GameTable games);
int renderCommand(const QString& file, const QString& png);
int convertCommand(const QString& in, const QString& out);

} // namespace fracas
