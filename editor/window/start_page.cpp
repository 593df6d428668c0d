#include "editor/window/start_page.h"

#include "editor/kinds.h"
#include "editor/window/workspace.h"
#include "game/engine/scene/palette.h"
#include "server/panel/widget_kit.h"

#include <QFileInfo>
#include <QKeyEvent>
#include <QListWidget>
#include <QPainter>
#include <QPainterPath>

namespace fracas::editor {
namespace {

constexpr int kSideWidth = 300;
constexpr int kCardWidth = 250;
constexpr int kWidestPage = 1500;

class Card : public QAbstractButton {
public:
    explicit Card(const Template& model) : m_picture(model.picture), m_blurb(model.blurb)
    {
        setText(model.title);
        setAccessibleName(model.title);
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
        setMinimumHeight(150);
        setMaximumHeight(250);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter
            ? click()
            : QAbstractButton::keyPressEvent(event);
    }

    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        QPainterPath outline;
        outline.addRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 12, 12);
        painter.fillPath(outline, QColor(underMouse() ? palette::kSlate : palette::kNight));
        const QRect top(0, 0, width(), height() - 60);
        const qreal scale = devicePixelRatioF();
        const QImage covering =
            m_picture.scaled(top.size() * scale, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
        QBrush brush(covering);
        const QSize cut = (covering.size() - top.size() * scale) / 2;
        brush.setTransform(
            QTransform::fromScale(1 / scale, 1 / scale).translate(-cut.width(), -cut.height()));
        painter.setClipRect(top);
        painter.fillPath(outline, brush);
        painter.setClipping(false);
        const Argb edge = underMouse() ? palette::kAmber : hasFocus() ? palette::kPaper : palette::kSlate;
        painter.strokePath(outline, QPen(QColor(edge), 2));
        write(painter, text(), top.bottom() + 8, 17, palette::kPaper);
        write(painter, m_blurb, top.bottom() + 30, 13, palette::kMist);
    }

private:
    void write(QPainter& painter, const QString& words, int y, int size, Argb colour) const
    {
        QFont letters = font();
        letters.setPixelSize(size);
        letters.setBold(colour == palette::kPaper);
        painter.setFont(letters);
        painter.setPen(QColor(colour));
        const QRect box(14, y, width() - 24, 22);
        painter.drawText(box, Qt::AlignVCenter,
                         QFontMetrics(letters).elidedText(words, Qt::ElideRight, box.width()));
    }

    QImage m_picture;

    QString m_blurb;
};

void addFile(QListWidget* list, const Kind& kind, const QString& title, const QString& path)
{
    auto* item = new QListWidgetItem(namedIcon(kind.icon), title, list);
    item->setData(Qt::UserRole, path);
    item->setStatusTip(path.startsWith(':') ? kind.title : path);
}

} // namespace

StartPage::StartPage(Workspace& workspace)
    : m_workspace(workspace), m_leftovers(makeColumn({}, 6)), m_grid(new QGridLayout),
      m_recent(makeFileList(tr("Recent files")))
{
    QListWidget* builtIn = makeFileList(tr("Built-in content"));
    for (const Kind& kind : allKinds()) {
        for (const Template& model : kind.templates) {
            auto* card = new Card(model);
            connect(card, &Card::clicked, this, [this, &kind, &model] { m_workspace.create(kind, model); });
            m_cards.push_back(card);
            m_grid->addWidget(card);
        }
        for (const BuiltInFile& file : kind.builtIn)
            addFile(builtIn, kind, file.title, file.path);
    }
    m_grid->setSpacing(14);
    setFocusProxy(m_cards.front());
    QPushButton* open = makeButton(tr("Open a file…"), "", "folder");
    connect(open, &QPushButton::clicked, &workspace, &Workspace::askToOpen);

    auto* side = new QWidget;
    side->setFixedWidth(kSideWidth);
    side->setLayout(makeColumn({{makePanel({makeLabel(tr("RECENT"), "heading"), m_recent, open}), 1},
                                {makePanel({makeLabel(tr("START FROM A COPY"), "heading"), builtIn}), 1}},
                               14));
    QBoxLayout* welcome =
        makeColumn({makeLabel(tr("What will you make?"), "title"),
                    makeParagraph(tr("Each of these is ready to play. Change it, press F5 to try it against "
                                     "bots, and Esc to come back."),
                                  "quiet")},
                   2);
    QWidget* cards = makeScroller(makeColumn({{m_grid, 100}, kStretch}, 0));
    setLayout(makeRow({{makeColumn({m_leftovers, welcome, {cards, 1}}, 14), 1}, side}, 20));
    setRole(this, "start");
    setAttribute(Qt::WA_StyledBackground);
}

QListWidget* StartPage::makeFileList(const QString& name)
{
    auto* list = new QListWidget;
    list->setAccessibleName(name);
    list->setIconSize({18, 18});
    list->setMouseTracking(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    const auto open = [this](const QListWidgetItem* item) {
        if (const QString path = item->data(Qt::UserRole).toString(); !path.isEmpty() && isVisible())
            m_workspace.open(path);
    };
    connect(list, &QListWidget::itemClicked, this, open);
    connect(list, &QListWidget::itemActivated, this, open);
    return list;
}

QWidget* StartPage::makeLeftoverRow(const Leftover& leftover)
{
    QPushButton* restore = makeButton(tr("Restore"), "smallPrimary");
    QPushButton* discard = makeButton(tr("Discard"), "small");
    connect(restore, &QPushButton::clicked, this, [this, leftover] { m_workspace.recover(leftover); });
    connect(discard, &QPushButton::clicked, this, [this, leftover] {
        leftover.discard();
        refresh();
    });
    const QString when = locale().toString(leftover.time, QLocale::ShortFormat);
    auto* row = new QFrame;
    setRole(row, "ownRow");
    row->setLayout(
        makeRow({{makeElidedLabel(tr("%1 has unsaved changes from %2.").arg(leftover.title, when)), 1},
                 restore,
                 discard}));
    row->layout()->setContentsMargins(14, 8, 8, 8);
    return row;
}

void StartPage::refresh()
{
    while (const std::unique_ptr<QLayoutItem> row{m_leftovers->takeAt(0)}) {
        row->widget()->hide();
        row->widget()->deleteLater();
    }
    for (const Leftover& leftover : findLeftovers())
        m_leftovers->addWidget(makeLeftoverRow(leftover));
    m_recent->clear();
    for (const QString& path : Workspace::recentFiles()) {
        if (const Kind* kind = kindOfFile(path))
            addFile(m_recent, *kind, QFileInfo(path).completeBaseName(), path);
    }
    if (m_recent->count() == 0)
        (new QListWidgetItem(tr("Nothing yet"), m_recent))->setFlags({});
}

void StartPage::showEvent(QShowEvent*)
{
    refresh();
}

void StartPage::resizeEvent(QResizeEvent*)
{
    const int margin = std::max(24, (width() - kWidestPage) / 2);
    layout()->setContentsMargins(margin, 20, margin, 20);
    const int columns = std::clamp((width() - 2 * margin - kSideWidth) / kCardWidth, 1, 4);
    for (int i = 0; i < std::ssize(m_cards); ++i) {
        m_grid->removeWidget(m_cards[i]);
        m_grid->addWidget(m_cards[i], i / columns, i % columns);
    }
}

} // namespace fracas::editor
