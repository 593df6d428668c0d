#include "app/room/chat_box.h"

#include "app/room/visit.h"
#include "game/engine/core/phrase.h"
#include "game/engine/scene/palette.h"
#include "server/panel/terms.h"
#include "server/panel/widget_kit.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>

namespace fracas {

ChatBox::ChatBox(Visit& visit) : m_lines(new QPlainTextEdit)
{
    m_lines->setAccessibleName(tr("Chat"));
    m_lines->setPlaceholderText(tr("Nobody has said anything yet."));
    m_lines->setReadOnly(true);
    m_lines->setMaximumBlockCount(kMaxChatLines);
    m_lines->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_lines->document()->setDocumentMargin(0);
    keepLeftToRight(*m_lines->document());
    auto* field = new QLineEdit;
    field->setPlaceholderText(tr("Say something"));
    field->setAccessibleName(field->placeholderText());
    field->setMaxLength(kMaxChatLength);
    setLayout(makeColumn({makePanel({makeLabel(tr("CHAT"), "heading"), {m_lines, 1}, field})}));

    for (const ChatEntry& entry : visit.chat())
        append(entry);
    const auto followChat = [field, &visit] {
        const bool off = visit.session().room().chatOff;
        field->setEnabled(!off);
        field->setPlaceholderText(off ? tr("The chat is off") : tr("Say something"));
    };
    connect(&visit.session(), &Session::roomChanged, this, followChat);
    followChat();
    connect(&visit, &Visit::heard, this, &ChatBox::append);
    connect(field, &QLineEdit::returnPressed, &visit, [field, &visit] {
        if (!field->text().trimmed().isEmpty())
            visit.session().say(field->text());
        field->clear();
    });
}

void ChatBox::append(const ChatEntry& entry)
{
    QScrollBar* bar = m_lines->verticalScrollBar();
    const bool wasAtEnd = bar->value() == bar->maximum();
    QTextCursor cursor(m_lines->document());
    cursor.movePosition(QTextCursor::End);
    if (!cursor.atStart())
        cursor.insertBlock();

    QTextCharFormat words;
    words.setForeground(QColor(entry.speaker.isEmpty() ? palette::kMist : palette::kPaper));
    if (!entry.speaker.isEmpty()) {
        QTextCharFormat name;
        name.setFontWeight(QFont::Bold);
        name.setForeground(QColor(entry.badge < 0 ? palette::kMist : badgeColour(entry.badge)));
        cursor.insertText(QString(Phrase::isolated(entry.speaker.toStdString())) + QLatin1String(": "), name);
    }
    cursor.insertText(
        entry.speaker.isEmpty() ? entry.text : QString(Phrase::isolated(entry.text.toStdString())), words);
    if (wasAtEnd)
        bar->setValue(bar->maximum());
}

} // namespace fracas
