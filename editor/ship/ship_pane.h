// The editor of a class of ship: its figures, its ports and its shape.
#pragma once

#include "editor/ship/ship_view.h"

namespace fracas::editor {

Kind shipKind();

class ShipPane : public Pane {
    Q_DECLARE_TR_FUNCTIONS(ShipPane)
public:
    explicit ShipPane(ShipDocument& document);

    void select(const Path& path);
    ShipView& view() const { return *m_view; }

    Properties properties() override;
    bool reveal(const Problem& problem) override;
    bool canPerform(EditCommand command) const override;
    void perform(EditCommand command) override;
    bool takeFile(const QString& path) override;

private:
    // ship_pane.cpp
    void addCommands();
    void addPort(dogfight::FileKind weapon);
    void addPart(const dogfight::HullPart& part);
    void duplicate();
    void askForModel();
    bool report(const Result<>& outcome);
    std::vector<OutlineRow> rows() const;
    void follow();

    // ship_properties.cpp
    Properties shipProperties();
    Properties portProperties(PortId id);
    Properties partProperties(int index);
    Properties sectionProperties(int index);
    // A setter that changes a copy of the part, and makes that the part.
    template <class Value>
    std::function<void(Value)> changing(int index, std::function<void(dogfight::HullPart&, Value)> change);

    ShipDocument& m_document;
    ShipSelection m_selection;
    int m_section = 0; // of the selected part
    Outline* m_outline;
    ShipView* m_view;
    QAction* m_turning = nullptr;
};

QString nameOf(dogfight::PartKind kind);

} // namespace fracas::editor
