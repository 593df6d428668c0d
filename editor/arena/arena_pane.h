// The arena editor: a slice to paint on, beside the arena in three dimensions.
#pragma once

#include "editor/arena/workbench.h"
#include "editor/widgets/pane.h"

class QListWidget;

namespace fracas::editor {

class ArenaView;

class ArenaPane : public Pane {
    Q_OBJECT
public:
    explicit ArenaPane(ArenaDocument& document);

    Properties properties() override;
    bool reveal(const Problem& problem) override;
    bool canPerform(EditCommand command) const override;
    void perform(EditCommand command) override;
    void showTrial(const TrialReport& report) override;

private:
    QWidget* makeSliceSide();
    void addTools();
    void addGrounds();
    void addCommands();
    void addPartList();
    void listParts(QListWidget& list);

    Workbench m_bench;
    ArenaView* m_arenaView;
};

} // namespace fracas::editor
