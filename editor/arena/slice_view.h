// One slice of an arena from above, north at the top, to paint on.
#pragma once

#include "editor/arena/workbench.h"
#include "editor/widgets/keyboard.h"

#include <QWidget>

namespace fracas::editor {

QColor colourOf(cycles::Ground ground);

class SliceView : public QWidget {
    Q_OBJECT
public:
    explicit SliceView(Workbench& bench);

    QRectF boxOf(int x, int y) const;

signals:
    void pointedAt(const QString& place);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    QPoint cellAt(QPointF pixel) const;
    QRectF boxOf(const cycles::Shape& shape) const;
    void point(std::optional<QPoint> cell);
    CellCursor::Hand cursorHand();
    void paintCells(QPainter& painter) const;
    void paintRulers(QPainter& painter) const;
    void paintCrashes(QPainter& painter) const;
    void paintStart(QPainter& painter, int index) const;

    Workbench& m_bench;
    CellCursor m_cursor;
    std::optional<QPoint> m_pointed;
    int m_wheelAngle = 0;
};

} // namespace fracas::editor
