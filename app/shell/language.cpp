#include "app/shell/language.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

namespace fracas {

void installLanguage(const QString& code)
{
    for (const QLocale& locale : {QLocale(QLocale::English), code.isEmpty() ? QLocale() : QLocale(code)}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(locale, QStringLiteral("fracas"), QStringLiteral("_"),
                             QStringLiteral(":/translations")))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace fracas
