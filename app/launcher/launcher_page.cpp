#include "app/launcher/launcher_page.h"

#include "app/launcher/game_card.h"
#include "app/launcher/server_list.h"
#include "app/settings/preferences.h"
#include "app/settings/settings_page.h"
#include "server/panel/words.h"

#include <QComboBox>
#include <QLineEdit>

namespace fracas {
namespace {

constexpr QLatin1String kAddressKey("network/lastAddress");

QComboBox* makeSkillBox(Preferences& preferences)
{
    QComboBox* box = makeComboBox(LauncherPage::tr("Skill of the bots"));
    for (const Occupant skill : kBotSkills) {
        box->addItem(Words::skill(skill));
        if (skill == preferences.botSkill())
            box->setCurrentIndex(box->count() - 1);
    }
    QObject::connect(box, &QComboBox::activated, &preferences,
                     [&preferences](int index) { preferences.setBotSkill(kBotSkills.at(index)); });
    return box;
}

} // namespace

LauncherPage::LauncherPage(GameTable games, Preferences& preferences, int playersHere) : Page(tr("Launcher"))
{
    setContent(makeColumn({makeTopRow(preferences, playersHere),
                           {makeRow({{makeCards(games), 7}, {makeNetworkPanel(preferences), 3}}, 16), 1}},
                          18));
}

QLayout* LauncherPage::makeTopRow(Preferences& preferences, int playersHere)
{
    QLabel* logo = makePicture(namedIcon("logo"), {221, 52});
    logo->setAccessibleName(QStringLiteral("Fracas"));
    QWidget* nameField = makeNameField(preferences);
    nameField->setMaximumWidth(180);
    QPushButton* players = makeButton(
        playersHere == 1 ? tr("Split screen") : tr("%1 players").arg(playersHere), "flat", "split");
    QPushButton* replays = makeButton(tr("Replays"), "flat", "replay");
    connect(replays, &QPushButton::clicked, this, &LauncherPage::replaysAsked);
    QPushButton* editor = makeButton(tr("Editor"), "flat", "editor");
    connect(players, &QPushButton::clicked, this, &LauncherPage::playersAsked);
    connect(editor, &QPushButton::clicked, this, &LauncherPage::editorAsked);
    QPushButton* controls = makeButton(tr("Controls"), "flat", "controls");
    QPushButton* settings = makeButton(tr("Settings"), "flat", "settings");
    connect(controls, &QPushButton::clicked, this, &LauncherPage::controlsAsked);
    connect(settings, &QPushButton::clicked, this, &LauncherPage::settingsAsked);
    return makeRow({logo, kStretch, makeRow({makeLabel(tr("Name"), "quiet"), nameField}),
                    makeRow({makeLabel(tr("Bots"), "quiet"), makeSkillBox(preferences)}),
                    makeRow({players, replays, editor, controls, settings}, 0)},
                   20);
}

QLayout* LauncherPage::makeCards(GameTable games)
{
    // Up to three are banners. More go in pairs, under a banner if their number is odd.
    const int count = static_cast<int>(games.size());
    const int columns = count > 3 ? 2 : 1;
    auto* grid = new QGridLayout;
    grid->setSpacing(16);
    for (int place = 0; const Rules* game : games) {
        auto* card = new GameCard(game->info());
        connect(card, &GameCard::playAsked, this, [this, game] { emit playAsked(game); });
        connect(card, &GameCard::hostAsked, this, [this, game] { emit hostAsked(game); });
        if (place == 0)
            setFirstFocus(card->playButton());
        const int span = place == 0 ? 1 + count % columns : 1;
        grid->addWidget(card, place / columns, place % columns, 1, span);
        grid->setRowStretch(place / columns, 1);
        place += span;
    }
    return grid;
}

QWidget* LauncherPage::makeNetworkPanel(Preferences& preferences)
{
    auto* list = new ServerList;
    connect(&m_browser, &ServerBrowser::changed, list,
            [this, list] { list->setServers(m_browser.servers()); });
    connect(list, &ServerList::joinAsked, this, &LauncherPage::joinAsked);
    QFrame* panel = makePanel({makeLabel(tr("ON YOUR NETWORK"), "heading"),
                               {makeScroller(makeColumn({list})), 1},
                               makeAddressRow(preferences)});
    panel->setMinimumWidth(320);
    return panel;
}

QLayout* LauncherPage::makeAddressRow(Preferences& preferences)
{
    auto* field = new QLineEdit(preferences.words(kAddressKey, {}).value(0));
    field->setPlaceholderText(tr("Join by address"));
    field->setAccessibleName(field->placeholderText());
    QPushButton* join = makeButton(tr("Join"), "small");
    join->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    join->setEnabled(!field->text().isEmpty());
    connect(field, &QLineEdit::textChanged, join,
            [join](const QString& text) { join->setEnabled(!text.isEmpty()); });
    connect(field, &QLineEdit::returnPressed, join, &QPushButton::click);
    connect(join, &QPushButton::clicked, this, [this, field, &preferences] {
        preferences.setWords(kAddressKey, {field->text()});
        if (const Result<Address> address = parseAddress(field->text()))
            emit joinAsked(*address, Role::Player);
        else
            emit noticed(
                {tr("That is not an address"), QString::fromStdString(address.error().text()), true});
    });
    return makeRow({{field, 1}, join}, 6);
}

} // namespace fracas
