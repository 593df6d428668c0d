#include "app/shell/language.h"

#include "game/engine/core/phrase.h"
#include "game/engine/scene/palette.h"

#include <QCoreApplication>
#include <QDir>
#include <QFont>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace fracas {
namespace {

constexpr QLatin1String kFolder(":/translations");
constexpr QLatin1String kPrefix("fracas_");
constexpr QLatin1String kEnglish("en");

bool isSameLanguage(const QLocale& a, const QLocale& b)
{
    return a.language() == b.language() && a.script() == b.script();
}

void install(const QString& file, const QString& folder)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(file, folder))
        QCoreApplication::installTranslator(translator);
}

// Many characters are drawn differently in Japanese, and the system's first font for them may be Japanese.
void preferChineseLetters(bool prefer)
{
    const QString typeface = QString::fromLatin1(palette::kTypeface);
    QFont::removeSubstitutions(typeface);
    if (prefer)
        QFont::insertSubstitutions(typeface, {"Noto Sans CJK SC", "WenQuanYi Micro Hei"});
}

} // namespace

QStringList languageCodes()
{
    QStringList codes;
    for (const QFileInfo& file : QDir(kFolder).entryInfoList(QDir::Files, QDir::Name))
        codes << file.baseName().sliced(kPrefix.size());
    return codes;
}

QString nameOfLanguage(const QString& code)
{
    //: The name of the language that you translate into, in that language.
    const char* english = QT_TRANSLATE_NOOP("Language", "English");
    QTranslator translator;
    const QString name =
        translator.load(kPrefix + code, kFolder) ? translator.translate("Language", english) : QString();
    return name.isEmpty() ? QString::fromLatin1(english) : name;
}

QString matchLanguage(const QStringList& wanted)
{
    const QStringList codes = languageCodes();
    for (const QString& name : wanted) {
        for (const QString& code : codes) {
            if (isSameLanguage(QLocale(name), QLocale(code)))
                return code;
        }
    }
    return kEnglish;
}

void installLanguage(const QString& code)
{
    const QLocale system = QLocale::system();
    const QString matched = matchLanguage(QStringList(code) + system.uiLanguages());
    const QLocale locale(matched);
    const bool followsSystem = code.isEmpty() || isSameLanguage(locale, system);
    QLocale::setDefault(followsSystem ? system : locale);

    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    install(kPrefix + matched, kFolder); // English has a file too, for its plurals
    if (matched != kEnglish)
        install("qtbase_" + matched, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    preferChineseLetters(locale.language() == QLocale::Chinese);
    Phrase::setTranslator([](const char* context, const char* english) {
        return QCoreApplication::translate(context, english).toStdString();
    });
}

} // namespace fracas
