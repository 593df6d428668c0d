#include "editor/document/document.h"

#include "game/engine/content/built_in.h"
#include "game/engine/content/files.h"
#include "game/engine/content/user_levels.h"

#include <QFileInfo>

namespace fracas::editor {
namespace {

void applyChoices(const GameInfo& game, const SettingChoices& choices, MatchSettings& settings)
{
    if (settings.values.empty())
        settings.values = defaultSettings(game).values;
    if (settings.seats == 0)
        settings.seats = game.levels.front().seats;
    if (const auto seats = choices.find("seats"); seats != choices.end())
        settings.seats = seats->second;
    for (std::size_t i = 0; i < game.settings.size(); ++i) {
        if (const auto choice = choices.find(game.settings[i].key); choice != choices.end())
            settings.values[i] = std::clamp(choice->second, game.settings[i].min, game.settings[i].max);
    }
}

} // namespace

Problem problemOf(const Error& error, Problem::Severity severity)
{
    return {severity, QString::fromStdString(error.message), QString::fromStdString(error.file), error.line};
}

Document::Document()
{
    connect(&m_history, &QUndoStack::cleanChanged, this, &Document::statusChanged);
}

Result<> Document::open(const QString& path)
{
    const QFileInfo file(path);
    const QString whole = file.absoluteFilePath();
    const QString title = printable(file.completeBaseName());
    return read(whole).map(
        [&] { isBuiltIn(path) ? begin(path, tr("%1 copy").arg(title), {}) : begin(whole, title, whole); });
}

Result<> Document::adopt(const QByteArray& content, const QString& origin, const QString& title)
{
    return restore(content, origin).map([&] { begin(origin, title, {}); });
}

Result<> Document::recover(const QByteArray& content, const QString& origin, const QString& title,
                           const QString& path)
{
    return restore(content, origin).map([&] {
        begin(origin, title, path);
        m_history.resetClean();
    });
}

void Document::begin(const QString& origin, const QString& title, const QString& path)
{
    m_origin = origin;
    m_title = title;
    m_path = path;
    m_stamp = stampNow();
    m_history.clear();
    emit changed();
    emit statusChanged();
}

Result<> Document::save(const QString& path)
{
    const QString whole = QFileInfo(path).absoluteFilePath();
    if (Result<> written = write(whole); !written)
        return written;
    m_path = whole;
    m_title = printable(QFileInfo(whole).completeBaseName());
    m_stamp = stampNow();
    m_history.setClean();
    if (std::exchange(m_origin, whole) != whole)
        emit changed(); // its references now lead from elsewhere
    emit statusChanged();
    return {};
}

Document::Stamp Document::stampNow() const
{
    const QFileInfo file(m_path);
    return m_path.isEmpty() ? Stamp() : Stamp{file.lastModified(), file.size()};
}

bool Document::changedOutside() const
{
    return stampNow() != m_stamp;
}

void Document::ignoreOutsideChange()
{
    m_stamp = stampNow();
    m_history.resetClean();
}

Result<Playable> Document::prepareToPlay(const SettingChoices& choices) const
{
    Result<Playable> ready = playable();
    if (!ready)
        return ready;
    const Result<std::shared_ptr<const Level>> level = ready->game->load(ready->level.pack);
    if (!level)
        return failure(level.error());
    ready->level.title = m_title.toStdString();
    applyChoices(ready->game->info(), choices, ready->settings);
    ready->settings.seats = std::max(1, std::min({ready->settings.seats, (*level)->capacity(), kMaxSeats}));
    return ready;
}

std::vector<Problem> Document::check() const
{
    const Result<Playable> ready = prepareToPlay();
    return ready ? std::vector<Problem>() : std::vector{problemOf(ready.error())};
}

std::function<QByteArray()> Document::snapshotJob() const
{
    return [content = snapshot()] { return content; };
}

std::function<std::vector<Problem>()> Document::checkJob() const
{
    return [problems = check()] { return problems; };
}

QString Document::suggestedPath() const
{
    const GameInfo& info = game().info();
    return userLevelFolder(info) + '/' + m_title + '.' + info.levelEnding.c_str();
}

Result<> Document::read(const QString& path)
{
    return readFile(path).and_then([&](const QByteArray& content) { return restore(content, path); });
}

Result<> Document::write(const QString& path)
{
    return writeFile(path, snapshot());
}

} // namespace fracas::editor
