// The waves as bars along the level's time. A bar is dragged to move its wave, and its end to lengthen it.
#pragma once

#include "editor/gallery/booth_document.h"

#include <QWidget>

namespace fracas::editor {

class WaveChart : public QWidget {
    Q_OBJECT
public:
    explicit WaveChart(BoothDocument& document);

    void setTime(Tick time);
    void setSelected(BoothItem item);
    QRectF barOf(int wave) const;
    qreal xOf(Tick time) const;

signals:
    void picked(fracas::editor::BoothItem item);
    void sought(fracas::Tick time);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Grip {
        int wave = 0;
        bool atEnd = false;
        Tick offset = 0; // of the pointer from the wave's start
        Gesture gesture = Gesture::None;
    };

    void follow();
    Tick timeAt(qreal x) const;
    std::optional<Grip> gripAt(QPointF place) const;
    void paintRuler(QPainter& painter) const;
    void paintWave(QPainter& painter, int index) const;

    BoothDocument& m_document;
    Tick m_span = 1; // it stays as it is during a drag
    Tick m_time = 0;
    BoothItem m_selected;
    std::optional<Grip> m_grip;
};

} // namespace fracas::editor
