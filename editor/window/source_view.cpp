#include "editor/window/source_view.h"

#include "editor/widgets/property_form.h"
#include "game/engine/scene/palette.h"
#include "server/panel/widget_kit.h"

#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSyntaxHighlighter>

namespace fracas::editor {
namespace {

class Colours : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override
    {
        setFormat(0, std::max<int>(0, text.indexOf('=')), QColor(palette::kAmber));
        if (const int comment = text.indexOf("//"); comment >= 0)
            setFormat(comment, text.size(), QColor(palette::kMist));
    }
};

QStringList linesIn(const QTextDocument& text)
{
    return text.toRawText().split(QChar::ParagraphSeparator);
}

} // namespace

SourceView::SourceView()
{
    setAccessibleName(tr("Text"));
    setRole(this, "source");
    setLineWrapMode(NoWrap);
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    makeFieldYield(this);
    new Colours(document());
    connect(this, &QPlainTextEdit::textChanged, this, &SourceView::takeTyping);
}

void SourceView::follow(TextDocument* document)
{
    if (m_document)
        m_document->disconnect(this);
    m_document = document;
    m_typedLine = -1;
    if (document)
        connect(document, &Document::changed, this, &SourceView::showText);
    showText();
}

void SourceView::showEvent(QShowEvent* event)
{
    QPlainTextEdit::showEvent(event);
    showText();
}

void SourceView::showText()
{
    if (m_busy || !m_document || !isVisible())
        return;
    const QScopedValueRollback busy(m_busy, true);
    const int scrolled = verticalScrollBar()->value();
    const int position = textCursor().position();
    // Qt would break a line at a paragraph separator, and the rules do not.
    setPlainText(
        QString::fromUtf8(m_document->lines().copy({}).join('\n')).replace(QChar::ParagraphSeparator, u' '));
    m_shown = linesIn(*document());
    QTextCursor cursor = textCursor();
    cursor.setPosition(std::min(position, document()->characterCount() - 1));
    setTextCursor(cursor);
    verticalScrollBar()->setValue(scrolled);
}

void SourceView::showLine(int line)
{
    showText();
    QTextCursor cursor(document()->findBlockByNumber(std::clamp(line - 1, 0, blockCount() - 1)));
    cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    setTextCursor(cursor);
    centerCursor();
    setFocus();
}

// Only the lines that differ are replaced, so the others keep their endings and their encoding.
void SourceView::takeTyping()
{
    if (m_busy || !m_document)
        return;
    const QStringList typed = linesIn(*document());
    const QStringList before = std::exchange(m_shown, typed);
    if (typed == before)
        return;
    const int head = std::ranges::mismatch(before, typed).in1 - before.begin();
    const int tail =
        std::mismatch(before.rbegin(), before.rend() - head, typed.rbegin(), typed.rend() - head).first -
        before.rbegin();
    QByteArrayList lines;
    for (const QString& line : typed.mid(head, typed.size() - head - tail))
        lines << line.toUtf8();
    if (std::exchange(m_typedLine, head) != head)
        m_typing = m_document->newGesture();
    const QScopedValueRollback busy(m_busy, true);
    const auto replace = [&](KeyValueText& text) {
        text.remove({head + 1, static_cast<int>(before.size()) - tail});
        text.insert(head + 1, lines);
    };
    m_document->edit(tr("Type"), replace, m_typing);
}

} // namespace fracas::editor
