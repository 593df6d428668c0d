// Which controls work which of a game's actions: the game's defaults, under the player's changes.
#pragma once

#include "game/engine/scene/game_view.h"

#include <QStringList>

namespace fracas {

class Preferences;

// The mouse counts among the keys. The halves are for two who share a keyboard.
enum class Device : std::uint8_t { Keys, Pad, LeftKeys, RightKeys };

class Bindings {
public:
    Bindings(const ViewInfo& view, Preferences& preferences) : m_view(view), m_preferences(preferences) {}

    const std::vector<ActionInfo>& actions() const { return m_view.actions; }
    QStringList controls(std::size_t action, Device device) const;
    // Puts `control` at that place of the action's list, or at its end, and takes it from any other action.
    // An empty one clears the place.
    void bind(std::size_t action, Device device, qsizetype place, const QString& control);
    void reset();

private:
    QStringList defaults(std::size_t action, Device device) const;
    QString group() const;
    QString key(std::size_t action, Device device) const;

    const ViewInfo& m_view;
    Preferences& m_preferences;
};

} // namespace fracas
