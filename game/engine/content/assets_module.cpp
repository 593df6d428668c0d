#include "game/engine/content/assets_module.h"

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
    if (const QFunctionPointer found = module.resolve(function))
        return found;
    return failureAt(path, 0, "the decoders cannot be loaded: " + module.errorString());
}

} // namespace fracas
