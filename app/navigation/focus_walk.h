// Which control lies next to another, by where they are on the screen.
#pragma once

#include "game/titles/common/ui/ui_input.h"

#include <QList>

class QWidget;

namespace fracas {

// Those within `scope` that can be worked now.
QList<QWidget*> controlsIn(const QWidget& scope);
// Null at the edge.
QWidget* neighbourOf(const QWidget& from, UiInput::Kind direction, const QWidget& scope);
// Scrolls every area round it so that it shows.
void bringIntoView(QWidget& control);

} // namespace fracas
