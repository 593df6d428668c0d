// The first tab: what can be made, what was open lately, and unsaved work to take up again.
#pragma once

#include "editor/document/recovery.h"
#include "editor/widgets/kind.h"

class QBoxLayout;
class QGridLayout;
class QListWidget;

namespace fracas::editor {

class Workspace;

class StartPage : public QWidget {
    Q_OBJECT
public:
    explicit StartPage(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QListWidget* makeFileList(const QString& name);
    QWidget* makeLeftoverRow(const Leftover& leftover);
    void refresh();

    Workspace& m_workspace;
    QBoxLayout* m_leftovers;
    QGridLayout* m_grid;
    std::vector<QWidget*> m_cards;
    QListWidget* m_recent;
};

} // namespace fracas::editor
