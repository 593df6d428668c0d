// A table of players, each with a badge, a name and some figures.
#pragma once

#include "game/engine/netcode/room_info.h"

#include <QTableWidget>
#include <optional>

namespace fracas {

class PlayerTable : public QTableWidget {
    Q_OBJECT
public:
    // `headings` are those of the columns after the name.
    explicit PlayerTable(const QStringList& headings);

    // Changes the row in place, so that the selection and the scroll position stay.
    void setPlayer(int row, const Member& member, const QStringList& cells);
    std::optional<MemberId> selectedPlayer() const;
    void selectPlayer(std::optional<MemberId> id);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QTableWidgetItem& cell(int row, int column);
};

} // namespace fracas
