// The page of the player's name, language, volumes and display settings.
#pragma once

#include "app/shell/page.h"

class QComboBox;

namespace fracas {

class Preferences;
struct Services;

// A field that edits the player's name.
QWidget* makeNameField(Preferences& preferences);

class SettingsPage : public Page {
    Q_OBJECT
public:
    explicit SettingsPage(Services& services);

    void focusLanguage();

signals:
    // The page is still in the former language.
    void languageChosen();

private:
    QComboBox* makeLanguageBox(Preferences& preferences);

    QComboBox* m_language;
};

} // namespace fracas
