#include "editor/window/problem_list.h"

#include "server/panel/widget_kit.h"

#include <QFileInfo>

namespace fracas::editor {
namespace {

constexpr std::size_t kMostShown = 200;

} // namespace

ProblemList::ProblemList()
{
    setAccessibleName(tr("Problems"));
    setWordWrap(true);
    setTextElideMode(Qt::ElideNone);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setResizeMode(Adjust);
    setIconSize({18, 18});
    connect(this, &QListWidget::itemClicked, this, &ProblemList::choose);
    connect(this, &QListWidget::itemActivated, this, &ProblemList::choose);
}

void ProblemList::setProblems(const std::vector<Problem>& problems)
{
    m_problems.assign(problems.begin(), problems.begin() + std::min(problems.size(), kMostShown));
    clear();
    for (const Problem& problem : m_problems) {
        QStringList place;
        if (!problem.file.isEmpty())
            place << QFileInfo(problem.file).fileName();
        if (problem.line > 0)
            place << tr("line %1").arg(problem.line);
        const QString text = problem.message.left(1).toUpper() + problem.message.mid(1);
        new QListWidgetItem(
            namedIcon(problem.severity == Problem::Severity::Error ? "error" : "edit/warning"),
            place.isEmpty() ? text : text + " (" + place.join(", ") + ')', this);
    }
    if (problems.size() > kMostShown)
        addItem(tr("and %1 more").arg(problems.size() - kMostShown));
    if (problems.empty())
        (new QListWidgetItem(namedIcon("edit/good"), tr("None. Press F5 to play."), this))
            ->setFlags(Qt::ItemIsEnabled);
}

void ProblemList::choose(const QListWidgetItem* item)
{
    if (const int index = row(item); index < std::ssize(m_problems))
        emit chosen(Problem(m_problems[index]));
}

} // namespace fracas::editor
