// What every page of the window has: the backdrop, margins that suit the window's size, and a way out.
#pragma once

#include "app/shell/notice.h"
#include "server/panel/widget_kit.h"

#include <QPointer>

namespace fracas {

// A scroller for what is only read, which therefore takes the focus itself, so that keys can scroll it.
QWidget* makeReader(const QString& name, QLayout* content);

// A page lives only while it is shown. In a window that is too small for it, it scrolls.
class Page : public QWidget {
    Q_OBJECT
public:
    // `name` goes into the window's title.
    explicit Page(QString name);

    const QString& name() const { return m_name; }
    void takeFocus();
    // Where the first arrow takes the focus, if no control has it. Null if there is no control.
    QWidget* entrance() const;
    // For a pad's B. Where Esc does not leave, because that would give up a seat, the first only goes to the
    // way out.
    void goBack();
    // A pad's press, before it moves the focus or presses anything. Whether it has been used up.
    virtual bool takePad(int /*pad*/, const QString& /*control*/) { return false; }

signals:
    void left();
    void noticed(const fracas::Notice& notice);

protected:
    void setContent(QLayout* content);
    void setContentWidth(int most) { m_contentWidth = most; }
    void setFirstFocus(QWidget* widget) { m_firstFocus = widget; }
    void leaveOnEscape();
    // A button that emits `left`, and beside it the titles. More can be added at the right.
    QBoxLayout* makeHeader(const QString& wayOut, const QString& title, const QString& subtitle);

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QString m_name;
    QLayout* m_content = nullptr;
    int m_contentWidth = 1560;
    QPointer<QWidget> m_firstFocus;
    QPushButton* m_wayOut = nullptr;
    bool m_leavesAtOnce = false;
};

} // namespace fracas
