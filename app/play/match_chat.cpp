#include "app/play/match_chat.h"

#include "game/engine/core/phrase.h"
#include "game/engine/render/typesetter.h"

#include <QClipboard>
#include <QFontMetricsF>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QTextBoundaryFinder>
#include <QTextLayout>

namespace fracas {
namespace {

constexpr int kShownLines = 7;
constexpr float kShownMs = 8000;
constexpr float kFadeMs = 600;
// A note is one line, a little longer than this many times its letters' size.
constexpr int kLetterSize = 20;
constexpr qreal kLineWidth = 40 * kLetterSize;

qreal widthOf(const QString& text)
{
    return QFontMetricsF(hudFont(kLetterSize)).horizontalAdvance(text);
}

// By measure and by the rules of the text's script, for Chinese has wide letters and Thai has no spaces.
QString takeLine(QString& text, qreal width)
{
    QTextLayout layout(text, hudFont(kLetterSize));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.beginLayout();
    QTextLine first = layout.createLine();
    first.setLineWidth(width);
    QString line = text.left(std::max(1, first.textLength()));
    layout.endLayout();
    text.remove(0, line.size());
    return line;
}

void eraseLastLetter(QString& text)
{
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, text);
    letters.toEnd();
    text.truncate(letters.toPreviousBoundary());
}

} // namespace

void MatchChat::add(const ChatEntry& entry)
{
    const Argb colour = entry.speaker.isEmpty() ? palette::kAmber : palette::kPaper;
    QString speaker = entry.speaker.isEmpty()
                          ? QString()
                          : QString(Phrase::isolated(entry.speaker.toStdString())) + QLatin1String(": ");
    for (QString rest = entry.text; !rest.isEmpty(); speaker.clear()) {
        Line line;
        if (!speaker.isEmpty())
            line.spans.push_back(
                {speaker.toStdString(), entry.badge < 0 ? palette::kMist : badgeColour(entry.badge)});
        line.spans.push_back({takeLine(rest, kLineWidth - widthOf(speaker)).toStdString(), colour});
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
        eraseLastLetter(*m_draft);
    else
        type(key.matches(QKeySequence::Paste) ? QGuiApplication::clipboard()->text() : key.text());
    return {};
}

void MatchChat::draw(Scene& scene) const
{
    if (m_draft) {
        const QString prompt = tr("Say:");
        const QString end = QFontMetricsF(hudFont(kLetterSize))
                                .elidedText(*m_draft, Qt::ElideLeft, kLineWidth - widthOf(prompt));
        scene.addNote(NotePlace::BottomLeft,
                      {{prompt.toStdString(), palette::kAmber}, {end.toStdString()}, {"_", palette::kAmber}});
    }
    for (const Line& line : m_lines) {
        const float opacity =
            m_draft ? 1 : std::min(1.0F, (kShownMs - static_cast<float>(line.age.elapsed())) / kFadeMs);
        if (opacity > 0)
            scene.addNote(NotePlace::BottomLeft, line.spans, opacity);
    }
}

} // namespace fracas
