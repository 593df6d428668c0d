#include "app/room/game_tile.h"

#include "game/engine/scene/canvas.h"
#include "server/panel/badges.h"
#include "server/panel/terms.h"

#include <QGridLayout>
#include <QPainter>

namespace fracas {
namespace {

constexpr int kMargin = 14;
constexpr int kMarkSize = 32;
constexpr int kBadgeSize = 26;
// A taller tile has room for a larger title and the tagline.
constexpr int kTallHeight = 230;

} // namespace

GameTile::GameTile(const GameInfo& game)
    : m_picture(QStringLiteral(":/ui/cards/%1.jpg").arg(QString::fromStdString(game.id))),
      m_tagline(Terms::ofGame(game.tagline))
{
    setText(Terms::ofGame(game.title));
    setAccessibleName(text());
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setMinimumSize(150, 72);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void GameTile::setLook(Look look)
{
    m_look = std::move(look);
    setAccessibleDescription(m_look.mark);
    update();
}

void GameTile::makeInert()
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setFocusPolicy(Qt::NoFocus);
}

void GameTile::paintEvent(QPaintEvent*)
{
    const QSize pixels = size() * devicePixelRatioF();
    if (m_fitted.size() != pixels && !m_picture.isNull()) {
        const QImage covering =
            m_picture.scaled(pixels, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
        const QSize spare = (covering.size() - pixels) / 2;
        m_fitted = QPixmap::fromImage(covering.copy({{spare.width(), spare.height()}, pixels}));
    }
    QBrush picture = m_fitted.isNull() ? QBrush(QColor(palette::kSlate)) : QBrush(m_fitted);
    picture.setTransform(QTransform::fromScale(1 / devicePixelRatioF(), 1 / devicePixelRatioF()));
    QLinearGradient shade(0, height() - (height() > kTallHeight ? 170 : 90), 0, height());
    shade.setColorAt(0, QColor::fromRgba(faded(palette::kInk, m_look.dimmed ? 0.78F : 0)));
    shade.setColorAt(0.6, QColor::fromRgba(faded(palette::kInk, 0.78F)));
    shade.setColorAt(1, QColor::fromRgba(faded(palette::kInk, 0.94F)));

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Argb edge = hasFocus() || underMouse() ? palette::kPaper
                      : m_look.framed            ? palette::kAmber
                                                 : palette::kSlate;
    painter.setPen(QPen(QColor(m_look.framed ? palette::kAmber : edge), m_look.framed ? 4 : 2));
    for (const QBrush& brush : {picture, QBrush(shade)}) {
        painter.setBrush(brush);
        painter.drawRoundedRect(QRectF(rect()).adjusted(2, 2, -2, -2), 12, 12);
    }
    paintWords(painter);
    paintMarks(painter);
}

void GameTile::paintWords(QPainter& painter) const
{
    const bool tall = height() > kTallHeight;
    QRect box = rect().adjusted(kMargin, 0, -kMargin, tall ? -kMargin : -10);
    if (tall) {
        box.adjust(8, 0, -8, -4);
        paintLine(painter, box, Qt::AlignLeft | Qt::AlignBottom, m_tagline, {16, palette::kPaper, false});
        box.adjust(0, 0, 0, -24);
    }
    paintLine(painter, box, Qt::AlignLeft | Qt::AlignBottom, text(),
              {tall ? 34 : 19, m_look.dimmed ? palette::kMist : palette::kPaper});
}

void GameTile::paintMarks(QPainter& painter) const
{
    if (!m_look.mark.isEmpty()) {
        const QRectF disc(kMargin - 2, kMargin - 2,
                          std::max<qreal>(kMarkSize, 14 + 10.0 * m_look.mark.size()), kMarkSize);
        painter.setPen(QPen(QColor(palette::kInk), 2));
        painter.setBrush(QColor(palette::kAmber));
        painter.drawRoundedRect(disc, kMarkSize / 2.0, kMarkSize / 2.0);
        paintLine(painter, disc, Qt::AlignCenter, m_look.mark, {18, palette::kInk});
    }
    // They close up when there are many.
    const qreal room = width() - 3 * kMargin - kMarkSize - kBadgeSize - 8;
    const qreal step =
        std::min<qreal>(kBadgeSize + 2, room / std::max<qreal>(1, std::ssize(m_look.badges) - 1.0));
    for (qreal x = width() - kMargin - kBadgeSize / 2.0; const int badge : m_look.badges)
        paintBadge(painter, badge, {std::exchange(x, x - step), kMargin + kBadgeSize / 2.0}, kBadgeSize);
}

QLayout* makeTileGrid(const std::vector<GameTile*>& tiles)
{
    const int count = static_cast<int>(tiles.size());
    auto* grid = new QGridLayout;
    grid->setSpacing(8);
    for (int place = 0; GameTile * tile : tiles) {
        const int span = place == 0 ? 1 + count % 2 : 1;
        grid->addWidget(tile, place / 2, place % 2, 1, span);
        place += span;
    }
    return grid;
}

} // namespace fracas
