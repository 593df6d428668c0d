// The matches that have been recorded, to watch, keep or delete.
#pragma once

#include "app/shell/page.h"
#include "game/engine/replay/shelf.h"

#include <QHash>

namespace fracas {

class ReplaysPage : public Page {
    Q_OBJECT
public:
    // The replay at `focused`, if it is listed, has the focus.
    explicit ReplaysPage(replay::Shelf shelf, const QString& focused = {});

signals:
    void watchAsked(const QString& path);

private:
    class Row;

    void fill(bool onlyKept, const QString& focused);
    void addRows(qsizetype count, const QString& focused);
    void showAdviceIfEmpty();
    QPixmap pictureOf(const std::string& game);

    replay::Shelf m_shelf;
    QStringList m_unlisted; // a file is read only once its row is wanted
    QHash<QString, QPixmap> m_pictures;
    QBoxLayout* m_rows = makeColumn({}, 8);
    QPushButton* m_more = makeButton(tr("Show older replays"));
    QLabel* m_advice = makeParagraph({}, "quiet");
};

} // namespace fracas
