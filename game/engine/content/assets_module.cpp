#include "game/engine/content/assets_module.h"

#include "game/engine/assets/language.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLibrary>

namespace fracas {
namespace {

// The programs find the module from their own folder. Tests and benchmarks use it where it was built.
QString modulePath()
{
    const QFileInfo built(FRACAS_ASSETS_MODULE);
    if (QCoreApplication::instance()) {
        QString beside = QCoreApplication::applicationDirPath() + FRACAS_MODULES + built.fileName();
        if (QFileInfo::exists(beside))
            return beside;
    }
    return built.filePath();
}

} // namespace

Result<QFunctionPointer> resolveInAssetsModule(const char* function, const QString& path)
{
    // A library stays loaded after its QLibrary is gone.
    QLibrary module(modulePath());
    const QFunctionPointer setTranslator = module.resolve("fracasSetTranslator");
    const QFunctionPointer found = module.resolve(function);
    if (!setTranslator || !found)
        return failureAt(path, 0, Phrase::tr("the decoders cannot be loaded: %1", module.errorString()));
    reinterpret_cast<decltype(&fracasSetTranslator)>(setTranslator)(Phrase::translator());
    return found;
}

} // namespace fracas
