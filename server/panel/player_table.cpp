#include "server/panel/player_table.h"

#include "server/panel/badges.h"

#include <QHeaderView>
#include <numeric>

namespace fracas {
namespace {

constexpr int kNameWidth = 200;
constexpr int kRemarkWidth = 92; // a column without a heading
constexpr int kFigureWidth = 58;
constexpr int kIdRole = Qt::UserRole;
constexpr int kBadgeRole = Qt::UserRole + 1;

} // namespace

PlayerTable::PlayerTable(const QStringList& headings) : QTableWidget(0, static_cast<int>(headings.size()) + 1)
{
    setAccessibleName(tr("Players"));
    setHorizontalHeaderLabels(QStringList(tr("Name")) + headings);
    horizontalHeaderItem(0)->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);

    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setHighlightSections(false);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(38);
    setEditTriggers(NoEditTriggers);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setIconSize({24, 24});
}

void PlayerTable::setPlayer(int row, const Member& member, const QStringList& cells)
{
    QTableWidgetItem& name = cell(row, 0);
    name.setText(QString::fromStdString(member.name));
    name.setData(kIdRole, member.id);
    const int badge = member.seat == kNoSeat ? -1 : member.badge;
    if (name.data(kBadgeRole) != badge) {
        name.setData(kBadgeRole, badge);
        name.setIcon(badge < 0 ? QIcon() : badgeIcon(badge));
    }
    for (int column = 0; column < cells.size(); ++column)
        cell(row, column + 1).setText(cells[column]);
}

std::optional<MemberId> PlayerTable::selectedPlayer() const
{
    const QModelIndexList rows = selectionModel()->selectedRows();
    return rows.isEmpty() ? std::nullopt : std::optional(rows.first().data(kIdRole).toInt());
}

void PlayerTable::selectPlayer(std::optional<MemberId> id)
{
    if (id == selectedPlayer())
        return;
    clearSelection();
    for (int row = 0; row < rowCount(); ++row) {
        if (cell(row, 0).data(kIdRole).toInt() == id)
            selectRow(row);
    }
}

// In a narrow table the figures close up before the names are cut.
void PlayerTable::resizeEvent(QResizeEvent* event)
{
    QTableWidget::resizeEvent(event);
    std::vector<int> least;
    for (int column = 1; column < columnCount(); ++column) {
        const QString heading = horizontalHeaderItem(column)->text();
        least.push_back(isColumnHidden(column) ? 0
                        : heading.isEmpty()
                            ? kRemarkWidth
                            : std::max(kFigureWidth, fontMetrics().horizontalAdvance(heading) + 12));
    }
    const double spare = viewport()->width() - kNameWidth;
    const double growth = std::clamp(spare / std::reduce(least.begin(), least.end()), 1.0, 1.4);
    for (int column = 1; column < columnCount(); ++column)
        setColumnWidth(column, qRound(least[column - 1] * growth));
}

QTableWidgetItem& PlayerTable::cell(int row, int column)
{
    if (!item(row, column)) {
        auto* added = new QTableWidgetItem;
        added->setTextAlignment(column == 0 ? Qt::AlignLeft | Qt::AlignVCenter : Qt::AlignCenter);
        setItem(row, column, added);
    }
    return *item(row, column);
}

} // namespace fracas
