#include "app/launcher/game_card.h"

#include "game/engine/scene/canvas.h"
#include "server/panel/widget_kit.h"

#include <QPainter>

namespace fracas {

GameCard::GameCard(const QString& title, const QString& tagline, QStringList games)
    : m_games(std::move(games)), m_title(makeElidedLabel(title, "title")), m_tagline(makeElidedLabel(tagline))
{
    QPushButton* play = makeButton(tr("Play"), "primary", "play");
    play->setAccessibleName(tr("Play %1 against bots").arg(m_title->text()));
    QPushButton* host = makeButton(tr("Host"), "", "host");
    host->setAccessibleName(tr("Host %1 on the network").arg(m_title->text()));
    connect(play, &QPushButton::clicked, this, &GameCard::playAsked);
    connect(host, &QPushButton::clicked, this, &GameCard::hostAsked);
    m_play = play;

    setLayout(
        makeColumn({kStretch, makeColumn({m_title, m_tagline}, 0), makeRow({play, host, kStretch})}, 14));
    layout()->setContentsMargins(18, 2, 12, 18);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void GameCard::paintEvent(QPaintEvent*)
{
    const QSize pixels = size() * devicePixelRatioF();
    if (m_backdrop.size() != pixels)
        m_backdrop = makeBackdrop(pixels);
    QPainter(this).drawPixmap(rect(), m_backdrop);
}

void GameCard::resizeEvent(QResizeEvent*)
{
    setRole(m_title, width() > 600 && height() > 240 ? "banner" : "title");
}

QImage GameCard::makePicture(QSize pixels) const
{
    QImage picture(pixels, QImage::Format_RGB32);
    picture.fill(palette::kInk);
    QPainter painter(&picture);
    const int count = static_cast<int>(m_games.size());
    for (int index = 0; index < count; ++index) {
        const QRect strip(pixels.width() * index / count, 0, pixels.width() / count + 1, pixels.height());
        const QImage whole =
            QImage(QStringLiteral(":/ui/cards/%1.jpg").arg(m_games[index]))
                .scaled(strip.size(), Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
        painter.drawImage(strip, whole, strip.translated(whole.rect().center() - strip.center()));
    }
    return picture;
}

QPixmap GameCard::makeBackdrop(QSize pixels) const
{
    const QBrush covering(makePicture(pixels));

    // Dark where the words are, and clear over the action. A low card is nearly all words.
    QLinearGradient shade(0.3, 1, 0.48, std::min(0.0, 1 - 190.0 / height()));
    shade.setCoordinateMode(QGradient::ObjectMode);
    for (const auto& [place, opacity] : {std::pair{0.0, 0.94F}, {0.5, 0.78F}, {0.74, 0.3F}, {1.0, 0.0F}})
        shade.setColorAt(place, QColor::fromRgba(faded(palette::kInk, opacity)));

    QPixmap backdrop(pixels);
    backdrop.fill(Qt::transparent);
    QPainter painter(&backdrop);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal unit = devicePixelRatioF();
    painter.setPen(QPen(QColor(palette::kSlate), 2 * unit));
    for (const QBrush& brush : {covering, QBrush(shade)}) {
        painter.setBrush(brush);
        painter.drawRoundedRect(QRectF(backdrop.rect()).adjusted(unit, unit, -unit, -unit), 12 * unit,
                                12 * unit);
    }
    painter.end();
    return backdrop;
}

} // namespace fracas
