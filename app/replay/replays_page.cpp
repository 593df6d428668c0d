#include "app/replay/replays_page.h"

#include "game/engine/content/files.h"
#include "game/engine/core/phrase.h"
#include "game/engine/replay/replay_file.h"
#include "game/titles/rules_table.h"
#include "server/panel/terms.h"

#include <QButtonGroup>
#include <QDateTime>
#include <QDesktopServices>
#include <QDir>
#include <QPainter>
#include <QTimer>
#include <QUrl>

namespace fracas {
namespace {

constexpr int kRowsAtOnce = 25;
constexpr QSize kPictureSize(112, 63);
constexpr int kConfirmMs = 3000;

// People before bots.
QString namesIn(const replay::Contents& contents)
{
    QStringList people;
    int bots = 0;
    for (const replay::Player& player : contents.playersAt(contents.last()))
        bots += player.bot ? 1 : 0;
    for (const replay::Roster& roster : contents.rosters) {
        for (const replay::Player& player : roster.players) {
            const QString name = Phrase::isolated(player.name);
            if (!player.bot && people.size() < kMaxSeats && !people.contains(name))
                people << name;
        }
    }
    if (bots > 0)
        people << ReplaysPage::tr("%n bot(s)", nullptr, bots);
    return QLocale().createSeparatedList(people);
}

QString dateText(qint64 seconds)
{
    const QDateTime moment = QDateTime::fromSecsSinceEpoch(seconds);
    const qint64 days = moment.date().daysTo(QDate::currentDate());
    const QString day = days == 0   ? ReplaysPage::tr("Today")
                        : days == 1 ? ReplaysPage::tr("Yesterday")
                                    : QLocale().toString(moment.date(), QLocale::ShortFormat);
    return day + ", " + moment.toString(ReplaysPage::tr("HH:mm"));
}

} // namespace

class ReplaysPage::Row : public QFrame {
public:
    Row(ReplaysPage& page, QString path) : m_page(page), m_path(std::move(path))
    {
        setRole(this, "row");
        m_picture->setFixedSize(kPictureSize);
        QBoxLayout* figures = makeColumn({kStretch, m_length, m_date, kStretch}, 3);
        m_length->setAlignment(Qt::AlignRight);
        m_date->setAlignment(Qt::AlignRight);
        setLayout(makeRow({m_picture,
                           {makeColumn({kStretch, m_title, m_players, kStretch}, 3), 1},
                           figures,
                           makeRow({m_watch, m_keep, m_delete}, 4)},
                          18));
        layout()->setContentsMargins(8, 8, 12, 8);
        m_keep->setMinimumWidth(86);
        m_delete->setAccessibleName(ReplaysPage::tr("Delete"));
        m_delete->setToolTip(ReplaysPage::tr("Delete"));
        describe();
        showKept();
        connect(m_watch, &QPushButton::clicked, this, [this] { emit m_page.watchAsked(m_path); });
        connect(m_keep, &QPushButton::clicked, this, &Row::toggleKept);
        connect(m_delete, &QPushButton::clicked, this, &Row::remove);
    }

    QPushButton* watchButton() const { return m_watch; }

private:
    void describe()
    {
        const Result<std::unique_ptr<replay::ReplayFile>> file = replay::ReplayFile::open(m_path);
        m_watch->setEnabled(file.has_value());
        if (!file) {
            m_title->setText(printable(QFileInfo(m_path).fileName()));
            m_players->setText(ReplaysPage::tr("Cannot be played: %1").arg(file.error().message.c_str()));
            return;
        }
        const replay::Contents& contents = (*file)->contents();
        const replay::Heading& heading = contents.heading;
        const Rules* game = findGame(allGames(), heading.game);
        const QString dot = QStringLiteral("  ·  ");
        if (game)
            m_picture->setPixmap(m_page.pictureOf(heading.game));
        m_title->setText(Terms::ofGame(game ? game->info().title : heading.game) + dot +
                         QString(Phrase::ofLevel(heading.level)));
        m_players->setText(namesIn(contents) + (contents.whole ? "" : dot + ReplaysPage::tr("cut short")));
        m_length->setText(replay::clockText(contents.last() - contents.first()));
        m_date->setText(dateText(heading.startedAt));
        m_watch->setAccessibleName(ReplaysPage::tr("Watch %1").arg(m_title->text()));
    }

    void showKept()
    {
        const bool kept = m_page.m_shelf.isKept(m_path);
        m_keep->setAccessibleName(kept ? ReplaysPage::tr("Kept") : ReplaysPage::tr("Keep"));
        m_keep->setText(u' ' + m_keep->accessibleName());
        m_keep->setIcon(namedIcon(kept ? "kept" : "keep"));
    }

    void toggleKept()
    {
        if (const Result<QString> moved = m_page.m_shelf.setKept(m_path, !m_page.m_shelf.isKept(m_path)))
            m_path = *moved;
        else
            emit m_page.noticed(
                {ReplaysPage::tr("Cannot move the replay"), moved.error().text().c_str(), true});
        showKept();
    }

    // It takes a second click.
    void remove()
    {
        if (m_delete->text().isEmpty()) {
            m_delete->setText(ReplaysPage::tr("Delete?"));
            QTimer::singleShot(kConfirmMs, m_delete, [this] { m_delete->setText({}); });
        } else if (QFile file(m_path); file.remove()) {
            m_page.m_rows->removeWidget(this);
            hide();
            deleteLater();
            m_page.showAdviceIfEmpty();
        } else {
            emit m_page.noticed({ReplaysPage::tr("Cannot delete the replay"), file.errorString(), true});
        }
    }

    ReplaysPage& m_page;
    QString m_path;
    QLabel* m_picture = makeLabel({});
    QLabel* m_title = makeElidedLabel({}, "strong");
    QLabel* m_players = makeElidedLabel({}, "quiet");
    QLabel* m_length = makeLabel({}, "strong");
    QLabel* m_date = makeLabel({}, "quiet");
    QPushButton* m_watch = makeButton(ReplaysPage::tr("Watch"), "smallPrimary", "play");
    QPushButton* m_keep = makeButton({}, "flat");
    QPushButton* m_delete = makeButton({}, "flat", "delete");
};

ReplaysPage::ReplaysPage(replay::Shelf shelf, const QString& focused)
    : Page(tr("Replays")), m_shelf(std::move(shelf))
{
    QBoxLayout* header = makeHeader(
        tr("Back"), name(),
        tr("Every match that you play is recorded. Beyond %1 MiB the oldest go, unless you keep them.")
            .arg(replay::Shelf::kBudgetBytes >> 20));
    auto* filters = new QButtonGroup(this);
    for (const QString& label : {tr("All"), tr("Kept")}) {
        QPushButton* choice = makeButton(label, "choice");
        choice->setCheckable(true);
        choice->setChecked(filters->buttons().isEmpty());
        filters->addButton(choice, static_cast<int>(filters->buttons().size()));
        header->addWidget(choice);
    }
    QPushButton* folder = makeButton(tr("Folder"), "flat", "folder");
    header->addWidget(folder);
    connect(filters, &QButtonGroup::idClicked, this, [this](int id) { fill(id == 1, {}); });
    connect(folder, &QPushButton::clicked, this, [this] {
        QDir().mkpath(m_shelf.folder());
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(m_shelf.folder())))
            emit noticed({tr("Your replays are in this folder"), m_shelf.folder()});
    });
    connect(m_more, &QPushButton::clicked, this, [this] { addRows(kRowsAtOnce, {}); });
    m_advice->setAlignment(Qt::AlignCenter);

    setContentWidth(1080);
    setContent(makeColumn({header,
                           {makeScroller(makeColumn(
                                {m_rows, makeRow({kStretch, m_more, kStretch}), {m_advice, 100}, kStretch})),
                            1}},
                          16));
    leaveOnEscape();
    fill(false, focused);
}

void ReplaysPage::fill(bool onlyKept, const QString& focused)
{
    while (m_rows->count() > 0)
        delete m_rows->itemAt(0)->widget();
    m_unlisted = m_shelf.list();
    m_unlisted.removeIf([&](const QString& path) { return onlyKept && !m_shelf.isKept(path); });
    m_advice->setText(
        onlyKept ? tr("You have not kept any replay yet. Click Keep on one, and it is never deleted.")
                 : tr("There is no replay yet. Play a match, and it shows up here."));
    addRows(std::max<qsizetype>(kRowsAtOnce, m_unlisted.indexOf(focused) + 1), focused);
}

void ReplaysPage::addRows(qsizetype count, const QString& focused)
{
    for (; count > 0 && !m_unlisted.isEmpty(); --count) {
        const QString path = m_unlisted.takeFirst();
        auto* row = new Row(*this, path);
        if (m_rows->count() == 0 || path == focused)
            setFirstFocus(row->watchButton());
        m_rows->addWidget(row);
    }
    m_more->setVisible(!m_unlisted.isEmpty());
    showAdviceIfEmpty();
}

void ReplaysPage::showAdviceIfEmpty()
{
    m_advice->setVisible(m_rows->count() == 0 && m_unlisted.isEmpty());
}

// The game's card in miniature.
QPixmap ReplaysPage::pictureOf(const std::string& game)
{
    QPixmap& picture = m_pictures[QString::fromStdString(game)];
    if (!picture.isNull())
        return picture;
    const qreal ratio = devicePixelRatioF();
    picture = QPixmap(kPictureSize * ratio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    if (const QImage card(QStringLiteral(":/ui/cards/%1.jpg").arg(game.c_str())); !card.isNull()) {
        const QImage small =
            card.scaled(picture.size(), Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
        painter.setBrush(small);
        painter.setBrushOrigin((picture.width() - small.width()) / 2,
                               (picture.height() - small.height()) / 2);
        painter.drawRoundedRect(picture.rect(), 5 * ratio, 5 * ratio);
    }
    painter.end();
    picture.setDevicePixelRatio(ratio);
    return picture;
}

} // namespace fracas
