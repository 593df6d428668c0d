// Loads the translations that are built into the program.
#pragma once

#include <QString>

namespace fracas {

// English, for its plurals, and over it the language with this code, or the system's for an empty code.
void installLanguage(const QString& code);

} // namespace fracas
