// The match's settings, for playing and testing, and how a test with bots is going.
#pragma once

#include "editor/window/tab.h"

#include <QPointer>

class QLabel;
class QProgressBar;
class QPushButton;

namespace fracas::editor {

class PropertyForm;

class TrialPanel : public QWidget {
    Q_OBJECT
public:
    TrialPanel();

    // May be null.
    void follow(Tab* tab);

signals:
    void startAsked();

private:
    class Bars;

    void showSettings();
    void showReport();

    QPointer<Tab> m_tab;
    PropertyForm* m_settings;
    QPushButton* m_button;
    QProgressBar* m_progress;
    QLabel* m_summary;
    Bars* m_bars;
};

} // namespace fracas::editor
