#include "app/tool/content_commands.h"

#include "app/tool/content_check.h"
#include "app/tool/content_picture.h"
#include "game/engine/content/built_in.h"
#include "game/engine/content/files.h"
#include "game/engine/content/images.h"
#include "game/engine/content/tiled/tiled_file.h"

#include <QBuffer>
#include <QFileInfo>
#include <QJsonDocument>
#include <cstdio>

namespace fracas {
namespace {

QString locate(const QString& idOrFile)
{
    const QString builtIn = QFileInfo(idOrFile).isFile() ? QString() : builtInMapPath(idOrFile);
    return builtIn.isEmpty() ? idOrFile : builtIn;
}

void printProblem(Error problem, const std::string& severity)
{
    problem.message.insert(0, severity);
    std::fprintf(stderr, "%s\n", problem.text().c_str());
}

int finish(const Result<>& outcome)
{
    if (!outcome)
        printProblem(outcome.error(), "");
    return outcome ? 0 : 1;
}

Result<> savePng(const QImage& picture, const QString& path)
{
    if (endingOf(path) != u"png")
        return failureAt(path, 0, "a picture's name must end in .png");
    QBuffer png;
    if (!picture.save(&png, "PNG"))
        return failureAt(path, 0, "the picture cannot be encoded");
    return writeFile(path, png.data());
}

} // namespace

int checkCommand(const QString& file, bool json, GameTable games)
{
    const CheckReport report = checkFile(locate(file), games);
    for (const Error& warning : report.warnings)
        printProblem(warning, "warning: ");
    for (const Error& error : report.errors)
        printProblem(error, "");
    if (json)
        std::fputs(QJsonDocument(report.toJson()).toJson().constData(), stdout);
    else if (report.errors.empty())
        std::printf("%s\n", qUtf8Printable(printable(file + ": " + report.summary)));
    return report.errors.empty() ? 0 : 1;
}

int renderCommand(const QString& file, const QString& png)
{
    return finish(
        pictureOf(locate(file)).and_then([&](const QImage& picture) { return savePng(picture, png); }));
}

int convertCommand(const QString& in, const QString& out)
{
    const QString path = locate(in);
    if (hasImageEnding(path))
        return renderCommand(path, out);
    return finish(
        tiled::loadFile(path).and_then([&](const tiled::TiledFile& file) { return saveFile(file, out); }));
}

} // namespace fracas
