#include "app/launcher/launcher_page.h"

#include "app/launcher/game_card.h"
#include "app/launcher/server_list.h"
#include "app/settings/preferences.h"
#include "app/settings/settings_page.h"
#include "server/panel/terms.h"

#include <QComboBox>
#include <QLineEdit>

namespace fracas {
namespace {

constexpr QLatin1String kAddressKey("network/lastAddress");

QComboBox* makeSkillBox(Preferences& preferences)
{
    QComboBox* box = makeComboBox(LauncherPage::tr("Skill of the bots"));
    for (const Occupant skill : kBotSkills) {
        box->addItem(Terms::skill(skill));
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
    QFrame* player = makePanel({makeRow({makeLabel(tr("Name"), "quiet"),
                                         {makeNameField(preferences), 1},
                                         makeLabel(tr("Bots"), "quiet"),
                                         makeSkillBox(preferences)})});
    QLayout* cards = makeCards(games);
    setContent(makeColumn(
        {makeTopRow(playersHere),
         {makeRow({{cards, 7}, {makeColumn({player, {makeNetworkPanel(preferences), 1}}, 16), 3}}, 16), 1}},
        18));
}

QLayout* LauncherPage::makeTopRow(int playersHere)
{
    QLabel* logo = makePicture(namedIcon("logo"), {221, 52});
    logo->setAccessibleName(QStringLiteral("Fracas"));
    QPushButton* players = makeButton(
        playersHere == 1 ? tr("Split screen") : tr("%n player(s)", nullptr, playersHere), "flat", "split");
    QPushButton* replays = makeButton(tr("Replays"), "flat", "replay");
    connect(replays, &QPushButton::clicked, this, &LauncherPage::replaysAsked);
    QPushButton* editor = makeButton(tr("Editor"), "flat", "editor");
    connect(players, &QPushButton::clicked, this, &LauncherPage::playersAsked);
    connect(editor, &QPushButton::clicked, this, &LauncherPage::editorAsked);
    QPushButton* controls = makeButton(tr("Controls"), "flat", "controls");
    QPushButton* settings = makeButton(tr("Settings"), "flat", "settings");
    connect(controls, &QPushButton::clicked, this, &LauncherPage::controlsAsked);
    connect(settings, &QPushButton::clicked, this, &LauncherPage::settingsAsked);
    return makeRow({logo, kStretch, players, replays, editor, controls, settings}, 0);
}

QLayout* LauncherPage::makeCards(GameTable games)
{
    auto* grid = new QGridLayout;
    grid->setSpacing(16);
    const auto add = [grid](GameCard* card) {
        const int place = grid->count();
        grid->addWidget(card, place / 2, place % 2);
        grid->setRowStretch(place / 2, 1);
    };
    QStringList ids;
    for (const Rules* game : games) {
        const GameInfo& info = game->info();
        ids << QString::fromStdString(info.id);
        auto* card = new GameCard(Terms::ofGame(info.title), Terms::ofGame(info.tagline), {ids.back()});
        connect(card, &GameCard::playAsked, this, [this, game] { emit playAsked(game); });
        connect(card, &GameCard::hostAsked, this, [this, game] { emit hostAsked(game); });
        if (grid->count() == 0)
            setFirstFocus(card->playButton());
        add(card);
    }
    auto* party =
        new GameCard(tr("Party night"), tr("Join once and play them all, for one scoreboard."), ids);
    connect(party, &GameCard::playAsked, this, [this] { emit partyAsked(true); });
    connect(party, &GameCard::hostAsked, this, [this] { emit partyAsked(false); });
    add(party);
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
    panel->setMinimumWidth(300);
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
