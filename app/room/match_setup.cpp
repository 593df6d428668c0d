#include "app/room/match_setup.h"

#include "app/room/visit.h"
#include "game/engine/content/user_levels.h"
#include "game/engine/core/phrase.h"
#include "game/titles/rules_table.h"
#include "server/panel/map_overview.h"
#include "server/panel/terms.h"
#include "server/panel/widget_kit.h"

#include <QComboBox>
#include <QEvent>
#include <QFileDialog>
#include <QRegularExpression>
#include <QSpinBox>

namespace fracas {
namespace {

constexpr int kColumns = 2;
constexpr int kSecondsStep = 30;

// Shows seconds as minutes and seconds, and takes a plain number for minutes.
class ClockBox : public QSpinBox {
protected:
    QString textFromValue(int value) const override { return Terms::clock(value); }

    int valueFromText(const QString& text) const override
    {
        return text.section(u':', 0, 0).toInt() * 60 + text.section(u':', 1, 1).toInt();
    }

    QValidator::State validate(QString& text, int&) const override
    {
        static const QRegularExpression clock(QStringLiteral(R"(^\d{0,4}(:\d{0,2})?$)"));
        if (!clock.match(text).hasMatch())
            return QValidator::Invalid;
        const int value = valueFromText(text);
        return value >= minimum() && value <= maximum() ? QValidator::Acceptable : QValidator::Intermediate;
    }
};

QSpinBox* makeSpinBox(const SettingInfo& setting)
{
    QSpinBox* box = setting.seconds ? new ClockBox : new QSpinBox;
    box->setRange(setting.min, setting.max);
    box->setSingleStep(setting.seconds ? kSecondsStep : 1);
    box->setKeyboardTracking(false);
    if (setting.min == 0)
        box->setSpecialValueText(Terms::ofGame(setting.zeroLabel));
    return box;
}

// Leaves alone what the host is typing, unless the value has changed.
void showValue(QSpinBox* box, int value)
{
    const QSignalBlocker quiet(box);
    if (box->value() != value)
        box->setValue(value);
}

} // namespace

MatchSetup::MatchSetup(Visit& visit)
    : m_visit(visit), m_game(visit.session().game()), m_overview(new MapOverview),
      m_levels(makeComboBox(tr("Level"))), m_fields(new QGridLayout)
{
    Session& session = visit.session();
    const GameInfo& game = session.game().info();
    listLevels();
    QPushButton* open = makeButton(tr("Open a map file…"), "small");
    open->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    m_fields->setHorizontalSpacing(10);
    m_fields->setVerticalSpacing(6);
    for (std::size_t index = 0; index < game.settings.size(); ++index)
        addSetting(game.settings[index],
                   [index](MatchSettings& settings) -> int& { return settings.values.at(index); });
    addSeats();
    setLayout(
        makeColumn({makePanel({makeRow({makeLabel(tr("MATCH"), "heading"), kStretch, {makeGameBox(), 3}}),
                               {m_overview, 1},
                               makeRow({{m_levels, 1}, open}),
                               m_fields})}));
    m_levels->setEnabled(visit.server() != nullptr);
    open->setVisible(visit.server() != nullptr);

    m_levels->installEventFilter(this);
    connect(m_levels, &QComboBox::activated, this, &MatchSetup::pickLevel);
    connect(open, &QPushButton::clicked, this, &MatchSetup::openFile);
    connect(&session, &Session::roomChanged, this, &MatchSetup::refresh);
    connect(&session, &Session::levelReady, this, [this] { m_overview->setPicture(m_visit.levelPicture()); });
    m_overview->setPicture(visit.levelPicture());
    refresh();
}

QWidget* MatchSetup::makeGameBox()
{
    QComboBox* box = makeComboBox(tr("Game"));
    for (const Rules* game : allGames()) {
        box->addItem(Terms::ofGame(game->info().title));
        if (game == &m_game)
            box->setCurrentIndex(box->count() - 1);
    }
    connect(box, &QComboBox::activated, this, [this](int index) {
        if (allGames()[index] != &m_game)
            useLevel(*allGames()[index], {});
    });
    if (!m_visit.server())
        box->hide();
    return box;
}

void MatchSetup::listLevels()
{
    m_levels->clear();
    for (const LevelInfo& level : m_game.info().levels)
        m_levels->addItem(tr("%1 · %n seat(s)", nullptr, level.seats).arg(Phrase::ofLevel(level.title)),
                          QString::fromStdString(level.id));
    for (const UserLevel& level : m_visit.server() ? userLevels(m_game.info()) : std::vector<UserLevel>())
        m_levels->addItem(namedIcon("editor"), level.title, level.path);
    m_listed = m_levels->count();
}

// The editor may have saved a level since the list was made.
bool MatchSetup::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::WindowActivate) {
        listLevels();
        refresh();
    }
    return false;
}

void MatchSetup::addField(const QString& label, QWidget* field)
{
    const int place = m_fields->count();
    field->setAccessibleName(label);
    field->setEnabled(m_visit.server() != nullptr);
    m_fields->addLayout(makeColumn({makeElidedLabel(label, "quiet"), field}, 2), place / kColumns,
                        place % kColumns);
    m_fields->setColumnStretch(place % kColumns, 1);
}

void MatchSetup::addSetting(const SettingInfo& setting, const Place& place)
{
    const auto send = [this, place](int value) { change(place, value); };
    if (setting.choices.empty()) {
        QSpinBox* box = makeSpinBox(setting);
        connect(box, &QSpinBox::valueChanged, this, send);
        m_showers.emplace_back([box, place](MatchSettings settings) { showValue(box, place(settings)); });
        return addField(Terms::ofGame(setting.label), box);
    }
    QComboBox* box = makeComboBox({});
    for (const SettingChoice& choice : setting.choices)
        box->addItem(Terms::ofGame(choice.label));
    connect(box, &QComboBox::activated, this, send);
    m_showers.emplace_back([box, place](MatchSettings settings) { box->setCurrentIndex(place(settings)); });
    addField(Terms::ofGame(setting.label), box);
}

void MatchSetup::addSeats()
{
    QSpinBox* box = makeSpinBox({.min = 1, .max = kMaxSeats});
    connect(box, &QSpinBox::valueChanged, this, [this](int seats) {
        change([](MatchSettings& settings) -> int& { return settings.seats; }, seats);
    });
    m_showers.emplace_back([this, box](const MatchSettings& settings) {
        const RoomInfo& room = m_visit.session().room();
        const QSignalBlocker quiet(box);
        box->setRange(std::max(1, room.seatedPeople()), room.level.capacity);
        showValue(box, settings.seats);
    });
    addField(tr("Seats"), box);
}

void MatchSetup::change(const Place& place, int value)
{
    MatchSettings settings = m_visit.session().room().settings;
    place(settings) = value;
    m_visit.server()->setSettings(settings);
}

void MatchSetup::pickLevel(int index)
{
    if (const QString id = m_levels->itemData(index).toString(); !id.isEmpty())
        useLevel(m_game, id);
}

void MatchSetup::openFile()
{
    const GameInfo& game = m_visit.session().game().info();
    const QString levels = game.levelKind == LevelKind::TileMap
                               ? tr("Tiled maps (*.tmx *.tmj *.json)")
                               : tr("Levels (*.%1)").arg(game.levelEnding.c_str());
    // Not a nested event loop: the room goes on meanwhile, and may take this page away.
    auto* dialog = new QFileDialog(this, tr("Open a map file"), {}, levels + ";;" + tr("All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString& file) { useLevel(m_game, file); });
    dialog->open();
}

void MatchSetup::useLevel(const Rules& game, const QString& idOrFile)
{
    const auto level = hostLevel(game, idOrFile);
    if (level)
        return m_visit.server()->setLevel(*level);
    emit noticed({tr("Cannot open the map"), QString::fromStdString(level.error().text()), true});
    refresh();
}

void MatchSetup::refresh()
{
    const Session& session = m_visit.session();
    const RoomInfo& room = session.room();
    if (&session.game() != &m_game)
        return; // the page is about to be replaced
    if (!session.level())
        m_overview->setPicture({});

    // Any other file is listed last, for as long as it is the level.
    m_levels->removeItem(m_listed);
    const QString title = Phrase::ofLevel(room.level.title);
    int index = room.level.id.empty() ? m_levels->findText(title)
                                      : m_levels->findData(QString::fromStdString(room.level.id));
    if (index < 0) {
        m_levels->addItem(title);
        index = m_listed;
    }
    m_levels->setCurrentIndex(index);
    for (const auto& show : m_showers)
        show(room.settings);
}

} // namespace fracas
