#include "game/engine/content/files.h"

#include "game/engine/core/phrase.h"

#include <QDir>
#include <QSaveFile>
#include <cerrno>

namespace fracas {
namespace {

// When the disk fills up in the middle of a write, Qt 6.4 sets no error, and would commit the part that
// fitted.
class WholeFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

    bool finish()
    {
        if (m_cause == 0 && !flush())
            m_cause = errno;
        if (m_cause != 0)
            setErrorString(qt_error_string(m_cause));
        return m_cause == 0 && commit();
    }

protected:
    qint64 writeData(const char* data, qint64 size) override
    {
        const qint64 written = QSaveFile::writeData(data, size);
        if (written != size && m_cause == 0)
            m_cause = errno != 0 ? errno : EIO;
        return written;
    }

private:
    int m_cause = 0;
};

} // namespace

Result<> openForReading(QFile& file)
{
    const QString path = file.fileName();
    const QFileInfo info(path);
    if (!info.exists())
        return failureAt(path, 0, Phrase::tr("there is no such file"));
    if (!info.isFile())
        return failureAt(path, 0,
                         info.isDir() ? Phrase::tr("this is a folder, not a file")
                                      : Phrase::tr("this is not an ordinary file"));
    if (info.size() > kMaxFileBytes)
        return failureAt(path, 0,
                         Phrase::tr("the file is larger than the limit of %1 MiB", kMaxFileBytes >> 20));
    if (!file.open(QIODevice::ReadOnly))
        return failureAt(path, 0, Phrase::tr("the file cannot be read: %1", file.errorString()));
    return {};
}

Result<QByteArray> readFile(const QString& path)
{
    QFile file(path);
    return openForReading(file).map([&] { return file.read(file.size()); });
}

Result<> writeFile(const QString& path, const std::function<void(QIODevice&)>& write)
{
    WholeFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        write(file);
        if (file.finish())
            return {};
    }
    return failureAt(path, 0, Phrase::tr("the file cannot be written: %1", file.errorString()));
}

Result<> writeFile(const QString& path, QByteArrayView bytes)
{
    return writeFile(path, [&](QIODevice& file) { file.write(bytes.data(), bytes.size()); });
}

QString endingOf(const QString& path)
{
    return QFileInfo(path).suffix().toLower();
}

QString withFolder(const QString& path)
{
    return path.contains('/') ? path : "./" + path;
}

QString resolvePath(const QString& owner, const QString& reference)
{
    return QDir::cleanPath(QFileInfo(owner).dir().filePath(QString(reference).replace('\\', '/')));
}

QString printable(QString text)
{
    std::ranges::replace_if(
        text, [](QChar c) { return c.category() == QChar::Other_Control; }, QChar(u'?'));
    return text;
}

QString quoted(const QString& text)
{
    constexpr int kLongest = 60;
    return '"' + (text.size() > kLongest ? text.left(kLongest) + "..." : text) + '"';
}

Error problemAt(const QString& file, int line, const QString& message)
{
    return {printable(message).toStdString(), printable(file).toStdString(), line};
}

tl::unexpected<Error> failureAt(const QString& file, int line, const QString& message)
{
    return failure(problemAt(file, line, message));
}

Error locatedIn(const QString& file, const Error& error)
{
    return error.file.empty() ? problemAt(file, error.line, QString::fromStdString(error.message)) : error;
}

} // namespace fracas
