// What the player reads for a key, a button of the mouse or a control of a pad.
#pragma once

#include "app/input/keyboard_layout.h"

#include <QCoreApplication>

namespace fracas {

class ControlLabels {
    Q_DECLARE_TR_FUNCTIONS(fracas::ControlLabels)
public:
    QString of(const QString& control) const;

private:
    QHash<quint32, QString> m_layout = readKeyboardLayout();
};

} // namespace fracas
