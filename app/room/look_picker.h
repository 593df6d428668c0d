// Where a player picks a colour and shape, and a figure if the game has several.
#pragma once

#include <QWidget>

class QButtonGroup;

namespace fracas {

class Preferences;
class Session;

class LookPicker : public QWidget {
    Q_OBJECT
public:
    LookPicker(Session& session, Preferences& preferences);

private:
    void choose(int badge, int model);
    void refresh();

    Session& m_session;
    Preferences& m_preferences;
    QButtonGroup* m_badges;
    QButtonGroup* m_models;
};

} // namespace fracas
