#include "app/play/match_chat.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QTextBoundaryFinder>

namespace fracas {
namespace {

constexpr int kShownLines = 7;
constexpr float kShownMs = 8000;
constexpr float kFadeMs = 600;
// A note is one line, with room for about this many characters.
constexpr qsizetype kLineLength = 70;

// The last place at or before `position` at which the text can be cut.
qsizetype cutBefore(const QString& text, qsizetype position, QTextBoundaryFinder::BoundaryType type)
{
    QTextBoundaryFinder finder(type, text);
    finder.setPosition(position);
    return finder.isAtBoundary() ? finder.position() : finder.toPreviousBoundary();
}

QString takeLine(QString& text, qsizetype length)
{
    qsizetype cut = cutBefore(text, length, QTextBoundaryFinder::Line);
    if (cut <= 0)
        cut = cutBefore(text, length, QTextBoundaryFinder::Grapheme);
    QString line = text.left(cut > 0 ? cut : length);
    text.remove(0, line.size());
    return line;
}

} // namespace

void MatchChat::add(const ChatEntry& entry)
{
    const Argb colour = entry.speaker.isEmpty() ? palette::kAmber : palette::kPaper;
    QString speaker = entry.speaker.isEmpty() ? QString() : entry.speaker + QLatin1String(": ");
    for (QString rest = entry.text; !rest.isEmpty(); speaker.clear()) {
        Line line;
        if (!speaker.isEmpty())
            line.spans.push_back(
                {speaker.toStdString(), entry.badge < 0 ? palette::kMist : badgeColour(entry.badge)});
        line.spans.push_back({takeLine(rest, kLineLength - speaker.size()).toStdString(), colour});
        line.age.start();
        m_lines.push_front(std::move(line));
    }
    m_lines.resize(std::min<qsizetype>(m_lines.size(), kShownLines));
}

void MatchChat::type(const QString& text)
{
    if (!m_draft)
        return;
    for (const char32_t character : text.toUcs4()) {
        if (QChar::category(character) != QChar::Other_Control && m_draft->size() < kMaxChatLength)
            *m_draft += QString::fromUcs4(&character, 1);
    }
}

QString MatchChat::press(const QKeyEvent& key)
{
    if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter)
        return key.isAutoRepeat() ? QString() : std::exchange(m_draft, std::nullopt)->trimmed();
    if (key.key() == Qt::Key_Escape)
        m_draft.reset();
    else if (key.key() == Qt::Key_Backspace)
        m_draft->truncate(cutBefore(*m_draft, m_draft->size() - 1, QTextBoundaryFinder::Grapheme));
    else
        type(key.matches(QKeySequence::Paste) ? QGuiApplication::clipboard()->text() : key.text());
    return {};
}

void MatchChat::draw(Scene& scene) const
{
    if (m_draft) {
        const QString end = m_draft->mid(
            cutBefore(*m_draft, m_draft->size() - kLineLength + 10, QTextBoundaryFinder::Grapheme));
        scene.addNote(
            NotePlace::BottomLeft,
            {{tr("Say: ").toStdString(), palette::kAmber}, {end.toStdString()}, {"_", palette::kAmber}});
    }
    for (const Line& line : m_lines) {
        const float opacity =
            m_draft ? 1 : std::min(1.0F, (kShownMs - static_cast<float>(line.age.elapsed())) / kFadeMs);
        if (opacity > 0)
            scene.addNote(NotePlace::BottomLeft, line.spans, opacity);
    }
}

} // namespace fracas
