// What is wrong with the current document.
#pragma once

#include "editor/document/document.h"

#include <QListWidget>

namespace fracas::editor {

class ProblemList : public QListWidget {
    Q_OBJECT
public:
    ProblemList();

    void setProblems(const std::vector<Problem>& problems);

signals:
    void chosen(const fracas::editor::Problem& problem);

private:
    void choose(const QListWidgetItem* item);

    std::vector<Problem> m_problems;
};

} // namespace fracas::editor
