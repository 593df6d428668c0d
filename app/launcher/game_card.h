// A game in the launcher: its picture, its name, and the buttons that play and host it.
#pragma once

#include <QWidget>

class QLabel;

namespace fracas {

class GameCard : public QWidget {
    Q_OBJECT
public:
    // It shows the pictures of the games with those ids, side by side.
    GameCard(const QString& title, const QString& tagline, QStringList games);

    QWidget* playButton() const { return m_play; }

signals:
    void playAsked();
    void hostAsked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QImage makePicture(QSize pixels) const;
    QPixmap makeBackdrop(QSize pixels) const;

    QStringList m_games;
    QPixmap m_backdrop;
    QLabel* m_title;
    QLabel* m_tagline;
    QWidget* m_play;
};

} // namespace fracas
