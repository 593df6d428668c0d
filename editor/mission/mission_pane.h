// The editor of space missions: a tree of races, wings and ships beside the view in which they are placed.
#pragma once

#include "editor/mission/mission_document.h"

namespace fracas::editor {

class MissionView;

Kind missionKind();

class MissionPane : public Pane {
    Q_DECLARE_TR_FUNCTIONS(MissionPane)
public:
    explicit MissionPane(MissionDocument& document);

    void select(const Path& path);
    const Path& selection() const { return m_selection; }
    MissionView& view() const { return *m_view; }

    Properties properties() override;
    bool reveal(const Problem& problem) override;
    bool canPerform(EditCommand command) const override;
    void perform(EditCommand command) override;

private:
    void addCommands();
    void add(MissionDepth depth);
    void take(const Result<Path>& made);
    void follow();
    Properties missionProperties();
    Properties raceProperties(const dogfight::RaceRecord& race);
    Properties shipProperties(const dogfight::ShipRecord& ship);
    Property nameProperty(const std::string& name, int line);

    MissionDocument& m_document;
    Path m_selection;
    Outline* m_outline;
    MissionView* m_view;
};

} // namespace fracas::editor
