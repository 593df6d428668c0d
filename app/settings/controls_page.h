// The page on which every action of every game is bound to keys, the mouse and pads.
#pragma once

#include "app/input/bindings.h"
#include "app/input/control_labels.h"
#include "app/shell/page.h"

class QStackedLayout;

namespace fracas {

class BindingButton;
struct Services;

class ControlsPage : public Page {
    Q_OBJECT
public:
    // It opens on the game with that id, or on the first.
    ControlsPage(Services& services, std::string_view game);

    bool takePad(int pad, const QString& control) override;

private:
    struct Place {
        BindingButton* button;
        std::size_t game;
        std::size_t action;
        Device device;
        int index;
    };

    QLayout* makeTabs(std::string_view shownGame);
    QWidget* makeKeyboardBox();
    QWidget* makeTable(std::size_t game);
    BindingButton* makePlace(Place place);
    Device deviceOf(const Place& place) const
    {
        return place.device == Device::Pad ? Device::Pad : m_keyboard;
    }
    void bind(const Place& place, const QString& control);

    void refresh();

    Services& m_services;
    ControlLabels m_labels;
    std::vector<Bindings> m_games;
    std::vector<Place> m_places;
    QStackedLayout* m_tables;
    QLabel* m_padNames;
    Device m_keyboard = Device::Keys;
};

} // namespace fracas
