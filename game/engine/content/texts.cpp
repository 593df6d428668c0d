#include "game/engine/content/texts.h"

#include "game/engine/content/built_in.h"
#include "game/engine/content/files.h"
#include "game/engine/content/media.h"
#include "game/engine/content/pack_store.h"
#include "game/engine/core/key_values.h"
#include "game/engine/core/phrase.h"

#include <QFileInfo>

namespace fracas {
namespace {

constexpr std::size_t kMaxFiles = 512;
constexpr std::size_t kMaxNameBytes = 200;

std::string_view viewOf(QByteArrayView text)
{
    return {text.data(), static_cast<std::size_t>(text.size())};
}

QString folderNameOf(const QString& path)
{
    return QFileInfo(path).absolutePath().section('/', -1);
}

bool isFolderOf(const TextFormat& format, const QString& name)
{
    return !format.folder.empty() && name.compare(format.folder.c_str(), Qt::CaseInsensitive) == 0;
}

QString builtInDataOf(const GameInfo& game)
{
    return QString::fromStdString(":/data/" + game.id);
}

// Follows references depth first, and reads each file once.
class Gatherer {
public:
    Gatherer(const GameInfo& game, LevelFolder folder)
        : m_game(game), m_folder(std::move(folder)), m_builtIn(builtInDataOf(game))
    {
    }

    CheckedText run(const TextFormat& format, const TextDraft& draft)
    {
        const std::string name = QFileInfo(draft.path).completeBaseName().toStdString();
        const std::string entry =
            format.folder.empty()
                ? std::string(kTextLevelEntry)
                : entryName(AssetKind::Text, format.folder + "/" + name + "." + format.ending);
        m_outcomes[entry] = {};
        TextReport report = addText(format, entry, draft.path, draft.text, true);
        m_checked.content = std::move(report.content);
        m_checked.summary = std::move(report.summary);
        return std::move(m_checked);
    }

private:
    struct Outcome {
        QString missing; // what each line that refers to the file is told
        bool sound = true;
    };

    void report(const QString& path, const Error& problem, bool isError)
    {
        (isError ? m_checked.errors : m_checked.warnings).push_back(locatedIn(path, problem));
    }

    // The problems of a text that is not required are all warnings.
    TextReport addText(const TextFormat& format, const std::string& entry, const QString& path,
                       const QByteArray& text, bool required)
    {
        TextReport read = format.read(viewOf(text), QFileInfo(path).completeBaseName().toStdString());
        for (const Error& error : read.errors)
            report(path, error, required);
        for (const Error& warning : read.warnings)
            report(path, warning, false);
        bool sound = read.errors.empty();
        if (sound || required)
            sound = store(entry, Bytes(text.begin(), text.end()), path, required) && sound;
        for (const Reference& reference : read.references)
            sound = (follow(reference, path, required && reference.required) || !reference.required) && sound;
        if (sound && format.compare) {
            for (const Error& warning : format.compare(viewOf(text), m_checked.pack))
                report(path, warning, false);
        }
        m_outcomes[entry].sound = sound;
        return read;
    }

    // Whether the file is there and sound.
    bool follow(const Reference& reference, const QString& owner, bool required)
    {
        const std::string entry = entryName(reference.kind, reference.name);
        if (!m_outcomes.contains(entry)) {
            if (m_outcomes.size() > kMaxFiles) {
                if (!std::exchange(m_overLimit, true))
                    report(
                        owner,
                        {Phrase::tr("a level may refer to at most %1 files", kMaxFiles), {}, reference.line},
                        true);
                return false;
            }
            m_outcomes[entry] = {};
            const Outcome outcome = add(reference, entry, required);
            m_outcomes[entry] = outcome;
        }
        const Outcome& outcome = m_outcomes[entry];
        if (!outcome.missing.isEmpty())
            report(owner, {outcome.missing.toStdString(), {}, reference.line}, required);
        return outcome.sound;
    }

    Outcome add(const Reference& reference, const std::string& entry, bool required)
    {
        const QString name = QString::fromStdString(reference.name).trimmed();
        if (reference.name.size() > kMaxNameBytes)
            return {Phrase::tr("%1 is longer than the limit of %2 bytes", quoted(name), kMaxNameBytes),
                    false};
        if (!nameWithinFolder(name))
            return {Phrase::tr("%1 is not a name within the level's folder", quoted(name)), false};
        return reference.kind == AssetKind::Text ? addReferredText(name, entry, required)
                                                 : addMedia(reference.kind, name, entry, required);
    }

    Outcome addReferredText(const QString& name, const std::string& entry, bool required)
    {
        const QStringList parts = QString(name).replace('\\', '/').split('/');
        const auto found = std::ranges::find_if(m_game.textFormats, [&](const TextFormat* format) {
            return parts.size() == 2 && isFolderOf(*format, parts[0]) &&
                   endingOf(name) == format->ending.c_str();
        });
        if (found == m_game.textFormats.end())
            return {Phrase::tr("%1 is not in a folder that a level takes its files from", quoted(name)),
                    false};
        const TextFormat& format = **found;
        const LevelFolder& folder = m_folder.find(name).isEmpty() ? m_builtIn : m_folder;
        const QString path = folder.find(name);
        if (path.isEmpty())
            return {Phrase::tr("there is no %1 %2: %3 is neither beside the level nor built in", format.kind,
                               quoted(QFileInfo(name).completeBaseName()), name),
                    false};
        Result<QByteArray> text = folder.read(path, kMaxKeyValueBytes);
        if (text && format.recognises && !format.recognises(viewOf(*text)))
            text = failure(Phrase::tr("the file has none of the keys of its kind, %1", format.kind));
        if (!text) {
            report(path, text.error(), required);
            return {{}, false};
        }
        addText(format, entry, path, *text, required);
        return m_outcomes[entry];
    }

    Outcome addMedia(AssetKind kind, const QString& name, const std::string& entry, bool required)
    {
        const QString path = findMedia(kind, m_folder, name);
        if (path.isEmpty()) {
            if (builtInMedia(kind, m_game.id).contains(name, Qt::CaseInsensitive))
                return {};
            const std::array nouns{Phrase::tr("the text"), Phrase::tr("the image"), Phrase::tr("the sound"),
                                   Phrase::tr("the music"), Phrase::tr("the model")};
            const QString endings = kind == AssetKind::Image ? "png, .jpg, ..." : endingsOf(kind).join(", .");
            return {Phrase::tr("%1 %2 (.%3) is neither beside the level nor built in",
                               nouns[static_cast<std::size_t>(kind)], quoted(name), endings),
                    false};
        }
        Result<Bytes> data = packMedia(kind, m_folder, path, m_checked.warnings);
        if (!data)
            report(path, data.error(), required);
        return {{}, data && store(entry, std::move(*data), path, required)};
    }

    bool store(const std::string& entry, Bytes data, const QString& path, bool required)
    {
        PackEntry packed{entry, std::move(data)};
        if (m_bytes + packedBytes(packed) > kMaxPackBytes) {
            report(path,
                   {Phrase::tr(
                       "with this file, the level and its decoded files are larger than the limit of %1 MiB",
                       kMaxPackBytes >> 20)},
                   required);
            return false;
        }
        m_bytes += packedBytes(packed);
        m_checked.pack.entries.push_back(std::move(packed));
        return true;
    }

    const GameInfo& m_game;
    LevelFolder m_folder;
    LevelFolder m_builtIn;
    CheckedText m_checked;
    std::map<std::string, Outcome> m_outcomes; // by entry
    std::size_t m_bytes = 0;
    bool m_overLimit = false;
};

} // namespace

QString levelFolderOf(const TextFormat& format, const QString& path)
{
    if (!path.contains('/') || isBuiltIn(path))
        return {};
    const QString folder = QFileInfo(path).absolutePath();
    return isFolderOf(format, folderNameOf(path)) ? QFileInfo(folder).path() : folder;
}

CheckedText checkText(const GameInfo& game, const TextFormat& format, const TextDraft& draft)
{
    return Gatherer(game, LevelFolder(levelFolderOf(format, draft.path), draft.unsaved)).run(format, draft);
}

const TextFormat* formatOf(const GameInfo& game, const QString& path, QByteArrayView text)
{
    const TextFormat* byFolder = nullptr;
    const TextFormat* byKeys = nullptr;
    for (const TextFormat* format : game.textFormats) {
        if (endingOf(path) != format->ending.c_str())
            continue;
        const bool inFolder = isFolderOf(*format, folderNameOf(path));
        if (inFolder)
            byFolder = format;
        // Formats may share keys.
        if ((!byKeys || inFolder) && (!format->recognises || format->recognises(viewOf(text))))
            byKeys = format;
    }
    return byKeys ? byKeys : byFolder;
}

QStringList namesOnOffer(const GameInfo& game, AssetKind kind, const QString& subfolder,
                         const QString& levelFolder)
{
    QStringList endings = endingsOf(kind);
    QStringList files = LevelFolder(levelFolder).list(subfolder);
    QStringList names;
    if (kind == AssetKind::Text) {
        files += LevelFolder(builtInDataOf(game)).list(subfolder);
        for (const TextFormat* format : game.textFormats)
            endings << QString::fromStdString(format->ending);
    }
    for (const QString& name : builtInMedia(kind, game.id)) {
        if (name.section('/', 0, -2) == subfolder)
            names << name.section('/', -1);
    }
    for (const QString& file : files) {
        if (endings.contains(endingOf(file)))
            names << QFileInfo(file).completeBaseName();
    }
    names.sort(Qt::CaseInsensitive);
    names.removeDuplicates();
    return names;
}

} // namespace fracas
