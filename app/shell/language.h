// The languages that are built into the program, and which of them it speaks.
#pragma once

#include <QStringList>

namespace fracas {

// Such as "de" and "zh_CN", sorted.
QStringList languageCodes();
// In that language itself.
QString nameOfLanguage(const QString& code);
// The code of the first of the wanted locales, such as "de-AT", whose language Fracas has; failing that,
// "en".
QString matchLanguage(const QStringList& wanted);

// Whatever is worded from now on is in the language of this code, or in the system's if Fracas has no such
// language or the code is empty. Numbers and dates on the screen follow it.
void installLanguage(const QString& code);

} // namespace fracas
