// A game's picture as a button, for a party's playlist and its ballot.
#pragma once

#include "game/engine/core/game_info.h"

#include <QAbstractButton>

namespace fracas {

class GameTile : public QAbstractButton {
public:
    struct Look {
        bool dimmed = false;
        bool framed = false;
        QString mark;            // in a corner, such as its place in the playlist
        std::vector<int> badges; // of those who vote for it
    };

    explicit GameTile(const GameInfo& game);

    void setLook(Look look);
    // It is then only a picture.
    void makeInert();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintWords(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;

    QImage m_picture;
    QPixmap m_fitted;
    QString m_tagline;
    Look m_look;
};

// In two columns, under a banner if their number is odd.
QLayout* makeTileGrid(const std::vector<GameTile*>& tiles);

} // namespace fracas
