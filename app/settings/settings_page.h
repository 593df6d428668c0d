// The page of the player's name, volumes and display settings.
#pragma once

#include "app/shell/page.h"

namespace fracas {

class Preferences;
struct Services;

// A field that edits the player's name.
QWidget* makeNameField(Preferences& preferences);

class SettingsPage : public Page {
    Q_OBJECT
public:
    explicit SettingsPage(Services& services);
};

} // namespace fracas
