// A level from above, with the players' badges where they are.
#pragma once

#include "game/engine/core/rules.h"

#include <QWidget>

namespace fracas {

class MapOverview : public QWidget {
    Q_OBJECT
public:
    struct Marker {
        int badge = 0;
        QPointF position; // as in Standing
    };

    MapOverview();

    // Null for none.
    void setLevel(const Level* level);
    void setMarkers(std::vector<Marker> markers);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QSize m_cells;
    QImage m_image;
    QImage m_fitted; // to the widget
    std::vector<Marker> m_markers;
};

} // namespace fracas
