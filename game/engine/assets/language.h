// The entry point by which the assets module, which has its own copy of the core, learns the program's
// language.
#pragma once

#include "game/engine/core/phrase.h"

extern "C" void fracasSetTranslator(fracas::Phrase::Translator translator);
