#include "app/settings/controls_page.h"

#include "app/input/control_names.h"
#include "app/settings/binding_button.h"
#include "app/shell/services.h"
#include "game/titles/rules_table.h"
#include "game/titles/view_table.h"
#include "server/panel/terms.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QStackedLayout>

namespace fracas {
namespace {

constexpr int kKeyPlaces = 4;
constexpr int kPadPlaces = 2;

} // namespace

ControlsPage::ControlsPage(Services& services, std::string_view game)
    : Page(tr("Controls")), m_services(services), m_tables(new QStackedLayout),
      m_padNames(makeElidedLabel({}, "quiet"))
{
    QPushButton* reset = makeButton(tr("Reset this game's controls"), "small");
    connect(reset, &QPushButton::clicked, this, [this] { m_games[m_tables->currentIndex()].reset(); });
    auto* tables = new QWidget;
    tables->setLayout(m_tables);
    QLayout* tabs = makeTabs(game);
    QLabel* fixedKeys =
        makeLabel(tr("Esc menu  ·  Enter chat  ·  F2 server  ·  F3 network  ·  F11 full screen"), "quiet");

    setContentWidth(1120);
    setContent(makeColumn(
        {makeHeader(tr("Back"), name(),
                    tr("Pick a box, then press the new key or button. Delete, or X on a pad, clears a box.")),
         {makePanel({makeRow({tabs, kStretch}), {tables, 1}, makeRow({makeKeyboardBox(), kStretch, reset})}),
          1},
         makeRow({{m_padNames, 1}, fixedKeys})},
        14));
    leaveOnEscape();
    connect(&services.preferences, &Preferences::changed, this, &ControlsPage::refresh);
    connect(&services.pads, &Pads::plugged, this, &ControlsPage::refresh);
    refresh();
}

QLayout* ControlsPage::makeTabs(std::string_view shownGame)
{
    QBoxLayout* row = makeRow({}, 4);
    auto* group = new QButtonGroup(this);
    connect(group, &QButtonGroup::idClicked, m_tables, &QStackedLayout::setCurrentIndex);
    for (const Rules* game : allGames()) {
        m_games.emplace_back(*findView(game->info().id), m_services.preferences);
        const int index = m_tables->addWidget(makeTable(m_games.size() - 1));
        QPushButton* tab = makeButton(Terms::ofGame(game->info().title), "choice");
        tab->setCheckable(true);
        group->addButton(tab, index);
        row->addWidget(tab);
        if (index == 0 || game->info().id == shownGame) {
            tab->click();
            setFirstFocus(tab);
        }
    }
    return row;
}

QWidget* ControlsPage::makeKeyboardBox()
{
    QComboBox* box = makeComboBox(tr("Part of the keyboard"));
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->addItems(
        {tr("Keys for one player"), tr("Shared keyboard: left player"), tr("Shared keyboard: right player")});
    connect(box, &QComboBox::activated, this, [this](int index) {
        m_keyboard = std::array{Device::Keys, Device::LeftKeys, Device::RightKeys}.at(index);
        refresh();
    });
    return box;
}

QWidget* ControlsPage::makeTable(std::size_t game)
{
    constexpr int padColumn = kKeyPlaces + 2;
    auto* grid = new QGridLayout;
    grid->setContentsMargins(0, 6, 0, 0);
    grid->setSpacing(6);
    grid->setColumnMinimumWidth(padColumn - 1, 14);
    grid->setColumnStretch(0, 3);
    grid->addWidget(makeLabel(tr("KEYBOARD AND MOUSE"), "heading"), 0, 1, 1, kKeyPlaces);
    grid->addWidget(makeLabel(tr("PAD"), "heading"), 0, padColumn, 1, kPadPlaces);
    const std::vector<ActionInfo>& actions = m_games[game].actions();
    for (std::size_t action = 0; action < actions.size(); ++action) {
        const int row = static_cast<int>(action) + 1;
        grid->addWidget(makeElidedLabel(Terms::ofGame(actions[action].label)), row, 0);
        for (int place = 0; place < kKeyPlaces + kPadPlaces; ++place) {
            const bool pad = place >= kKeyPlaces;
            const int index = pad ? place - kKeyPlaces : place;
            const int column = index + (pad ? padColumn : 1);
            grid->addWidget(makePlace({nullptr, game, action, pad ? Device::Pad : Device::Keys, index}), row,
                            column);
            grid->setColumnStretch(column, 2);
        }
    }
    grid->setRowStretch(grid->rowCount(), 1);
    return makeScroller(grid);
}

BindingButton* ControlsPage::makePlace(Place place)
{
    const bool pad = place.device == Device::Pad;
    place.button = new BindingButton(pad);
    const QString action = Terms::ofGame(m_games[place.game].actions()[place.action].label);
    place.button->setAccessibleName(
        (pad ? tr("%1, pad control %2") : tr("%1, key %2")).arg(action, QString::number(place.index + 1)));
    connect(place.button, &BindingButton::chosen, this,
            [this, place](const QString& control) { bind(place, control); });
    m_places.push_back(place);
    return place.button;
}

void ControlsPage::bind(const Place& place, const QString& control)
{
    if (isReserved(control))
        emit noticed({tr("%1 is taken").arg(m_labels.of(control)), tr("It does the same in every game.")});
    else
        m_games[place.game].bind(place.action, deviceOf(place), place.index, control);
}

bool ControlsPage::takePad(int, const QString& control)
{
    auto* button = qobject_cast<BindingButton*>(focusWidget());
    return button && button->offerPadControl(control);
}

void ControlsPage::refresh()
{
    for (const Place& place : m_places) {
        const QString control =
            m_games[place.game].controls(place.action, deviceOf(place)).value(place.index);
        place.button->setLabel(control.isEmpty() ? control : m_labels.of(control));
    }
    const QStringList pads = m_services.pads.connected().values();
    m_padNames->setText(pads.isEmpty() ? tr("No pad is plugged in") : pads.join(QLatin1String(", ")));
}

} // namespace fracas
