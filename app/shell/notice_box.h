// A notice that floats over its parent.
#pragma once

#include "app/shell/notice.h"

#include <QFrame>

namespace fracas {

// It deletes itself when it is dismissed, which for anything but an error happens after a while.
class NoticeBox : public QFrame {
    Q_OBJECT
public:
    NoticeBox(const Notice& notice, QWidget& parent);

    bool isError() const { return m_isError; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    bool m_isError;
};

} // namespace fracas
