// A bold frame round whatever has a window's focus, for as long as the keys or a pad are moving it.
#pragma once

#include <QWidget>

namespace fracas {

// Tab brings it out, and a click puts it away.
class FocusRing : public QWidget {
    Q_OBJECT
public:
    explicit FocusRing(QWidget& window);

    void reveal();
    // In the accent's colour, while the arrows change a value instead of moving on.
    void setEngaged(bool engaged);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void followLater();
    void follow();

    bool m_wanted = false;
    bool m_engaged = false;
    bool m_due = false;
};

} // namespace fracas
