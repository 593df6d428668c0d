// A level from above, with the players' badges where they are.
#pragma once

#include "game/engine/core/rules.h"

#include <QImage>
#include <QWidget>

namespace fracas {

struct LevelPicture {
    QImage image; // null for none
    QSize extent; // in the projection's pixels
    Projection projection;
};

class MapOverview : public QWidget {
    Q_OBJECT
public:
    struct Marker {
        int badge = 0;
        std::array<float, 3> position{}; // as in Standing
    };

    MapOverview();

    void setPicture(const LevelPicture& picture);
    void setMarkers(std::vector<Marker> markers);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    LevelPicture m_picture;
    QImage m_fitted; // to the widget
    std::vector<Marker> m_markers;
};

} // namespace fracas
