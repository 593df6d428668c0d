// The room's chat on a page: its lines so far, and a field to add one.
#pragma once

#include <QWidget>

class QPlainTextEdit;

namespace fracas {

class Visit;
struct ChatEntry;

class ChatBox : public QWidget {
    Q_OBJECT
public:
    explicit ChatBox(Visit& visit);

private:
    void append(const ChatEntry& entry);

    QPlainTextEdit* m_lines;
};

} // namespace fracas
