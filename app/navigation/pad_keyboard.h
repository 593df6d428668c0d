// Keys on the screen, with which a pad types into a field.
#pragma once

#include <QFrame>
#include <QPointer>

class QLineEdit;
class QPushButton;

namespace fracas {

// It floats over the field's window, and deletes itself when it is done or the field goes.
class PadKeyboard : public QFrame {
    Q_OBJECT
public:
    explicit PadKeyboard(QLineEdit& field);

    void erase();
    // As Enter does.
    void finish();
    // Keeps what has been typed, and gives the focus back to the field.
    void putAway();

private:
    QLayout* makeKeys();
    void send(int key, const QString& text = {});
    void shift(bool capitals);

    QPointer<QLineEdit> m_field;
    QList<QPushButton*> m_keys;
};

} // namespace fracas
