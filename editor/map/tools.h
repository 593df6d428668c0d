// What the pointer does on a map: the tools, what they paint with, and what is selected.
#pragma once

#include "editor/map/stamp.h"
#include "editor/map/terrain_painter.h"

namespace fracas::editor {

enum class Tool : std::uint8_t {
    Brush,
    Line,
    Rectangle,
    Ellipse,
    Fill,
    Eraser,
    Picker,
    Select,
    Wand,
    Move,
    Objects,
    Start,
    Flag,
    Drop,
};

class MapTools : public QObject {
    Q_OBJECT
public:
    static constexpr int kLargestBrush = 32;

    struct Options {
        int size = 2; // of the brush and the eraser, in cells
        Symmetry symmetry = Symmetry::None;
        bool allLayers = true; // for erasing, picking and selections
        bool hollow = false;
        bool random = false;
    };

    explicit MapTools(MapDocument& map);

    MapDocument& map() const { return m_map; }
    Tool tool() const { return m_tool; }
    void setTool(Tool tool);
    const Options& options() const { return m_options; }
    void setOptions(const Options& options);
    // The ink is one or the other.
    const Material* material() const;
    const Stamp& stamp() const { return m_stamp; }
    void useMaterial(int material);
    void useStamp(Stamp stamp);
    // Among all of the map's layers.
    int layer() const { return m_layer; }
    void setLayer(int layer);

    // Places are in cells.
    void press(QPointF place, Qt::MouseButton button, Qt::KeyboardModifiers keys = {});
    void move(QPointF place, Qt::KeyboardModifiers keys = {});
    void release();
    void leave();
    // Gives up the drag, or else the selection.
    void escape();
    // The cells that a click or the drag so far concerns.
    const std::vector<Region>& aim() const { return m_aim; }

    const Region& selection() const { return m_selection; }
    const std::vector<int>& chosenThings() const { return m_things; }
    void select(const Region& region);
    void chooseThings(std::vector<int> things);
    void copy() const;
    void paste();
    void remove();
    // The selection if it is being worked on, and otherwise the stamp.
    void turn(Turn turn);

signals:
    void changed(); // anything but the aim
    void aimed();
    void toolWanted(fracas::editor::Tool tool);
    void advised(const QString& advice);
    void failed(const QString& cause);

private:
    enum class Drag : std::uint8_t { None, Stroke, Shape, Capture, Marquee, Carry, Shift, Stretch };

    void followMap();
    void stopDrag();
    bool report(const Result<>& outcome);
    int tileLayer() const { return m_map.layers()[m_layer].tileLayer; }
    std::vector<int> layersInReach() const;
    QPoint cell() const;
    QRect dragBox() const;
    Region nib() const;
    QPoint nibCorner(QPointF place) const;
    std::vector<Region> imagesOf(const Region& region) const;
    Region shape() const;
    Region similarCells(QPoint seed) const;
    int inkLayer();
    bool readyInk();
    MapDocument::Painting inked(const Region& region, QPoint corner, Rim rim = Rim::Inside);
    MapDocument::Painting erased(const Region& region) const;
    MapDocument::Painting carried(const Stamp& stamp, const Region& to) const;
    void aimAgain();
    void stroke(QPointF from, QPointF to);
    void pressPainter();
    void pressThing();
    void placeThing(const QString& type, QRect cells);
    void dragThings();
    void pick();
    void combine(const Region& region);

    MapDocument& m_map;
    Tool m_tool = Tool::Brush;
    Options m_options;
    int m_material = -1;
    QString m_materialName; // by which it is found again when the tilesets change
    std::optional<int> m_materialLayer;
    Stamp m_stamp;
    int m_layer = 0;
    QString m_layerName;
    Region m_selection;
    std::vector<int> m_things;
    std::size_t m_thingCount = 0;

    std::optional<QPointF> m_pointer;
    Qt::KeyboardModifiers m_keys;
    std::vector<Region> m_aim;
    Drag m_drag = Drag::None;
    QPointF m_pressed;
    std::optional<QPointF> m_strokeEnd; // from which Shift draws a line
    Gesture m_gesture = Gesture::None;
    bool m_acting = false; // the map's changes are the tools' own
};

} // namespace fracas::editor
