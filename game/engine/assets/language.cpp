#include "game/engine/assets/language.h"

extern "C" [[gnu::visibility("default")]] void fracasSetTranslator(fracas::Phrase::Translator translator)
{
    fracas::Phrase::setTranslator(translator);
}
