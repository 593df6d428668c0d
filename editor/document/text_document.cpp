#include "editor/document/text_document.h"

#include "game/engine/content/files.h"
#include "game/engine/content/user_levels.h"
#include "game/engine/core/key_values.h"

#include <QDir>

namespace fracas::editor {

// Keeps only the stretch that differs, so that a long history of a long text stays small.
class TextDocument::Splice : public QUndoCommand {
public:
    Splice(TextDocument& document, const QString& label, const QByteArray& after, Gesture gesture)
        : QUndoCommand(label), m_document(document), m_gesture(gesture)
    {
        compare(document.m_text, after);
    }

    int id() const override { return static_cast<int>(m_gesture); }
    void redo() override { swap(m_removed, m_inserted); }
    void undo() override { swap(m_inserted, m_removed); }

    bool mergeWith(const QUndoCommand* other) override
    {
        QByteArray before = m_document.m_text;
        for (const Splice* step : {static_cast<const Splice*>(other), static_cast<const Splice*>(this)})
            before.replace(step->m_start, step->m_inserted.size(), step->m_removed);
        compare(before, m_document.m_text);
        setObsolete(before == m_document.m_text);
        return true;
    }

private:
    void compare(const QByteArray& before, const QByteArray& after)
    {
        m_start = std::ranges::mismatch(before, after).in1 - before.begin();
        const qsizetype tail =
            std::mismatch(before.rbegin(), before.rend() - m_start, after.rbegin(), after.rend() - m_start)
                .first -
            before.rbegin();
        m_removed = before.mid(m_start, before.size() - m_start - tail);
        m_inserted = after.mid(m_start, after.size() - m_start - tail);
    }

    void swap(const QByteArray& from, const QByteArray& to)
    {
        m_document.m_text.replace(m_start, from.size(), to);
        emit m_document.changed();
    }

    TextDocument& m_document;
    Gesture m_gesture;
    qsizetype m_start = 0;
    QByteArray m_removed;
    QByteArray m_inserted;
};

void TextDocument::edit(const QString& label, const std::function<void(KeyValueText&)>& change,
                        Gesture gesture)
{
    KeyValueText edited = lines();
    change(edited);
    replaceText(label, edited.bytes(), gesture);
}

void TextDocument::replaceText(const QString& label, const QByteArray& text, Gesture gesture)
{
    if (text != m_text)
        history().push(new Splice(*this, label, text, gesture));
}

const TextFormat& TextDocument::format() const
{
    return *game().info().textFormats.at(0);
}

TextDraft TextDocument::draft() const
{
    return {path().isEmpty() ? suggestedPath() : path(), m_text};
}

std::function<std::vector<Problem>()> TextDocument::checkJob() const
{
    return [&info = game().info(), &form = format(), own = draft()] {
        const CheckedText checked = checkText(info, form, own);
        std::vector<Problem> problems;
        problems.reserve(checked.errors.size() + checked.warnings.size());
        for (const Error& error : checked.errors)
            problems.push_back(problemOf(error));
        for (const Error& warning : checked.warnings)
            problems.push_back(problemOf(warning, Problem::Severity::Warning));
        for (Problem& problem : problems) {
            if (problem.file == own.path)
                problem.file.clear();
        }
        return problems;
    };
}

bool TextDocument::isLevel() const
{
    return format().folder.empty();
}

QString TextDocument::suggestedPath() const
{
    return QDir::cleanPath(QStringList{userLevelFolder(game().info()), format().folder.c_str(),
                                       title() + '.' + format().ending.c_str()}
                               .join('/'));
}

Result<> TextDocument::restore(const QByteArray& content, const QString&)
{
    m_text = content;
    return {};
}

Result<QByteArray> readKeyValueFile(const QString& path)
{
    return readFile(path).and_then([&](const QByteArray& content) -> Result<QByteArray> {
        if (const auto entries = readKeyValues({content.begin(), content.end()}); !entries)
            return failureAt(path, entries.error().line, QString::fromStdString(entries.error().message));
        return content;
    });
}

Result<> TextDocument::read(const QString& path)
{
    return readKeyValueFile(path).and_then([&](const QByteArray& content) { return restore(content, path); });
}

Result<Playable> TextDocument::playable() const
{
    return packDraft(game().info(), draft()).map([&](PackedLevel&& level) {
        return Playable{&game(), std::move(level)};
    });
}

} // namespace fracas::editor
