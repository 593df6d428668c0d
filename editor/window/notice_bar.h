// A line over the document that says what happened, and perhaps asks what to do, without stopping the work.
#pragma once

#include <QFrame>
#include <QTimer>
#include <functional>

namespace fracas::editor {

struct Notice {
    struct Answer {
        QString label;
        std::function<void()> run;
    };

    QString text;         // empty for none
    bool isError = false; // stays until it is closed
    std::vector<Answer> answers;
};

class NoticeBar : public QFrame {
    Q_OBJECT
public:
    // It floats at the top of its parent, so that the view below does not move.
    explicit NoticeBar(QWidget* parent);

    void showNotice(const Notice& notice);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    QWidget* m_content = nullptr;
    QTimer m_expiry;
};

} // namespace fracas::editor
