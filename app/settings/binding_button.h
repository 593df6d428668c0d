// One place of one action's bindings: a button that, once pressed, takes the next key or click.
#pragma once

#include <QPushButton>

namespace fracas {

// It is checked while it listens.
class BindingButton : public QPushButton {
    Q_OBJECT
public:
    explicit BindingButton(bool forPad);

    // Empty for none.
    void setLabel(const QString& label);
    // Whether it had a use for it. While it listens for a key, a pad's press ends that.
    bool offerPadControl(const QString& control);

signals:
    // Empty when the place is to be cleared.
    void chosen(const QString& control);

protected:
    bool event(QEvent* event) override;

private:
    bool hear(QEvent& event);
    void take(const QString& control);
    void refresh();

    bool m_forPad;
    QString m_label;
};

} // namespace fracas
