// A game in the launcher: its picture, its name, and the buttons that play and host it.
#pragma once

#include "game/engine/core/game_info.h"

#include <QWidget>

class QLabel;

namespace fracas {

class GameCard : public QWidget {
    Q_OBJECT
public:
    explicit GameCard(const GameInfo& game);

    QWidget* playButton() const { return m_play; }

signals:
    void playAsked();
    void hostAsked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QPixmap makeBackdrop(QSize pixels) const;

    QString m_pictureFile;
    QPixmap m_backdrop;
    QLabel* m_title;
    QLabel* m_tagline;
    QWidget* m_play;
};

} // namespace fracas
