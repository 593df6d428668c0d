// A text document's own text, to read and to type in.
#pragma once

#include "editor/document/text_document.h"

#include <QPlainTextEdit>
#include <QPointer>

namespace fracas::editor {

class SourceView : public QPlainTextEdit {
    Q_OBJECT
public:
    SourceView();

    // May be null.
    void follow(TextDocument* document);
    void showLine(int line);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showText();
    void takeTyping();

    QPointer<TextDocument> m_document;
    QStringList m_shown; // its lines, when they were last those of the document
    bool m_busy = false;
    Gesture m_typing = Gesture::None;
    int m_typedLine = -1;
};

} // namespace fracas::editor
