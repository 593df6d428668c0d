#include "game/titles/dogfight/ui/dogfight_front.h"

#include "game/engine/core/phrase.h"
#include "game/titles/dogfight/rules/dogfight.h"
#include "game/titles/dogfight/ui/dispatches.h"

#include <QRandomGenerator>
#include <utility>

namespace fracas {
namespace {

using namespace dogfight;

// With "More" and "Back", what a list has room for.
constexpr std::size_t kListed = 9;
constexpr const char* kDifficultyKey = "dogfight/difficulty";

const SettingInfo& difficultySetting()
{
    return *std::ranges::find(Dogfight::info().settings, "difficulty", &SettingInfo::key);
}

class DogfightFront final : public Front {
public:
    explicit DogfightFront(FrontHost& host) : m_host(host), m_showroom(QRandomGenerator::global()->generate())
    {
        showTitle();
    }

    void present(const ViewContext& context, Scene& scene) override;
    void handle(const UiInput& input) override;
    void matchOver(const Outcome* outcome, const QString& trouble) override;

private:
    enum class Company : std::uint8_t { Alone, Lan };

    template <class... Arguments>
    Action go(void (DogfightFront::*page)(Arguments...), std::type_identity_t<Arguments>... arguments)
    {
        return [=, this] { (this->*page)(arguments...); };
    }

    void show(std::unique_ptr<Page> page, Items items, Action back);
    void showList(const QString& above, const QString& heading, const QString& note, const Items& all,
                  const Action& back, std::size_t first = 0);
    void showTitle();
    void showMain();
    void showStory();
    void showGallery();
    void showCredits(bool leaves);
    void showCampaigns(Company company);
    void showChapters(std::size_t campaign, Company company);
    void showHosting();
    void showSkirmishes();
    void showTrouble(const QString& heading, const QString& text);
    void load(std::size_t campaign, std::size_t chapter, Company company);
    void showBriefing(Company company);
    void offerLaunch(Company company);
    const SettingChoice& difficulty() const;
    void changeDifficulty(Company company);
    void start(const Bout& bout);
    const Campaign& campaign() const { return m_catalogue.campaigns[m_campaign]; }

    FrontHost& m_host;
    Showroom m_showroom;
    Catalogue m_catalogue;
    Progress m_progress;
    QString m_progressTrouble;
    std::unique_ptr<Page> m_page;
    float m_age = 0;
    Action m_onceShown; // slow work, which waits until the page that says so is on the screen
    Soundscape m_clicks;
    std::size_t m_campaign = 0;
    std::size_t m_chapter = 0;
    Dispatch m_briefing;
};

void DogfightFront::present(const ViewContext& context, Scene& scene)
{
    if (m_age > 0 && m_onceShown)
        std::exchange(m_onceShown, {})();
    if (m_page->lifetime && m_age > *m_page->lifetime) {
        m_page->lifetime.reset();
        Action(m_page->back)();
    }
    m_age += std::max(context.elapsedSeconds, 1e-4F);
    m_showroom.setBackdrop(m_page->backdrop);
    m_showroom.advance(context.elapsedSeconds);
    scene.spaces.push_back(
        std::make_shared<const Space>(m_page->scenery(m_showroom, {0, 0, context.width, context.height})));
    m_page->draw(Glass(scene.hud, {context.width, context.height}), m_age);
    scene.sound = std::exchange(m_clicks, {});
    scene.sound.music = m_page->music;
    scene.noteArea = {16, 16, context.width - 32, context.height - 24};
    if (!m_progressTrouble.isEmpty())
        scene.addNote(NotePlace::BottomLeft, m_progressTrouble.toStdString(), palette::kAmber);
}

void DogfightFront::handle(const UiInput& input)
{
    if (m_age < m_page->deafness && input.isPress() && input.kind != UiInput::Kind::Click)
        return;
    // The action replaces the page that holds it.
    const Action back = m_page->back;
    if (input.kind == UiInput::Kind::Back || (m_page->lifetime && input.isPress()))
        back();
    else
        m_page->menu.handle(input, &m_clicks);
}

void DogfightFront::show(std::unique_ptr<Page> page, Items items, Action back)
{
    page->menu = Menu(std::move(items));
    page->back = std::move(back);
    m_page = std::move(page);
    m_age = 0;
    m_onceShown = {};
}

void DogfightFront::showList(const QString& above, const QString& heading, const QString& note,
                             const Items& all, const Action& back, std::size_t first)
{
    const std::size_t end = std::min(all.size(), first + kListed);
    Items items(all.begin() + static_cast<std::ptrdiff_t>(first),
                all.begin() + static_cast<std::ptrdiff_t>(end));
    if (all.size() > kListed)
        items.push_back(
            {Words::tr("More…"), [=, this] { showList(above, heading, note, all, back, end % all.size()); }});
    items.push_back({Words::tr("Back"), back});
    show(listPage(above, heading, note), std::move(items), back);
}

void DogfightFront::showTitle()
{
    show(titlePage(), {}, go(&DogfightFront::showMain));
}

void DogfightFront::showMain()
{
    m_catalogue = readCatalogue();
    const Result<Progress> progress = Progress::load();
    m_progress = progress.value_or(Progress());
    m_progressTrouble = progress ? QString()
                                 : Words::tr("Your progress cannot be read: %1")
                                       .arg(QString::fromStdString(progress.error().message));
    const std::size_t next = m_progress.nextIn(m_catalogue.campaigns.front());
    const Action exit = go(&DogfightFront::showCredits, true);
    show(mainPage(),
         {{next == 0 ? Words::tr("Start") : Words::tr("Start mission %1").arg(next + 1),
           go(&DogfightFront::load, 0, next, Company::Alone)},
          {Words::tr("Missions"), go(&DogfightFront::showCampaigns, Company::Alone)},
          {Words::tr("Host on the LAN"), go(&DogfightFront::showHosting)},
          {Words::tr("Controls"), [this] { m_host.showControls(); }},
          {Words::tr("Settings"), [this] { m_host.showSettings(); }},
          {Words::tr("Story"), go(&DogfightFront::showStory)},
          {Words::tr("Gallery"), go(&DogfightFront::showGallery)},
          {Words::tr("Exit"), exit}},
         exit);
}

void DogfightFront::showStory()
{
    const Action back = go(&DogfightFront::showMain);
    show(storyPage(), {{Words::tr("Back"), back}}, back);
}

void DogfightFront::showGallery()
{
    const Action back = go(&DogfightFront::showMain);
    Items items;
    for (const Exhibit& exhibit : m_showroom.exhibits())
        items.push_back({Phrase::ofLevel(exhibit.shipClass.name), [] {}});
    items.push_back({Words::tr("Back"), back});
    show(galleryPage(m_showroom.exhibits()), std::move(items), back);
}

void DogfightFront::showCredits(bool leaves)
{
    show(creditsPage(), {}, leaves ? [this] { m_host.returnToLauncher(); } : go(&DogfightFront::showMain));
}

void DogfightFront::showCampaigns(Company company)
{
    Items items;
    for (std::size_t index = 0; index < m_catalogue.campaigns.size(); ++index) {
        const Campaign& each = m_catalogue.campaigns[index];
        if (each.name.isEmpty())
            items.push_back({each.chapters.front().title(), go(&DogfightFront::load, index, 0, company)});
        else
            items.push_back(
                {(index == 0 ? Words::tr("Campaign: %1") : Words::tr("Your campaign: %1")).arg(each.name),
                 go(&DogfightFront::showChapters, index, company)});
    }
    for (const Chapter& skirmish :
         company == Company::Alone ? m_catalogue.skirmishes : std::vector<Chapter>()) {
        items.push_back({Words::tr("Skirmish: %1").arg(skirmish.title()),
                         [this, level = skirmish.level] { start({.level = level}); }});
    }
    showList(company == Company::Alone ? Words::tr("Alone") : Words::tr("Co-op"), Words::tr("Missions"),
             Words::tr("Missions that you make in the editor are listed here too. Those that name the same "
                       "campaign follow each other."),
             items, go(company == Company::Alone ? &DogfightFront::showMain : &DogfightFront::showHosting));
}

void DogfightFront::showChapters(std::size_t index, Company company)
{
    const Campaign& chosen = m_catalogue.campaigns[index];
    Items items;
    for (std::size_t chapter = 0; chapter < chosen.chapters.size(); ++chapter) {
        if (!m_progress.isOpen(chosen, chapter))
            continue;
        const QString label = m_progress.hasWon(chosen.chapters[chapter].file) ? Words::tr("%1. %2 (won)")
                                                                               : Words::tr("%1. %2");
        items.push_back({label.arg(QString::number(chapter + 1), chosen.chapters[chapter].title()),
                         go(&DogfightFront::load, index, chapter, company)});
    }
    showList(Words::tr("Campaign"), chosen.name,
             items.size() < chosen.chapters.size()
                 ? Words::tr("Each win opens the next of its %1 missions.").arg(chosen.chapters.size())
                 : QString(),
             items, go(&DogfightFront::showCampaigns, company));
}

void DogfightFront::showHosting()
{
    showList(Words::tr("Play together"), Words::tr("Host on the LAN"),
             Words::tr("The others find your game in their launcher's list."),
             {{Words::tr("Campaign in co-op"), go(&DogfightFront::showCampaigns, Company::Lan)},
              {Words::tr("Team skirmish"), go(&DogfightFront::showSkirmishes)}},
             go(&DogfightFront::showMain));
}

void DogfightFront::showSkirmishes()
{
    Items items;
    for (const Chapter& skirmish : m_catalogue.skirmishes)
        items.push_back({skirmish.title(), [this, level = skirmish.level] {
                             start({Bout::Audience::Lobby, level});
                         }});
    showList(Words::tr("Play together"), Words::tr("Team skirmish"),
             Words::tr("People are dealt to opposing races, and lost ships come back."), items,
             go(&DogfightFront::showHosting));
}

void DogfightFront::showTrouble(const QString& heading, const QString& text)
{
    const Action back = go(&DogfightFront::showMain);
    show(dispatchPage({.heading = heading, .colour = palette::kBad, .text = text}),
         {{Words::tr("Back"), back}}, back);
}

void DogfightFront::load(std::size_t index, std::size_t chapter, Company company)
{
    m_campaign = index;
    m_chapter = chapter;
    show(dispatchPage(outline(campaign(), chapter)), {}, go(&DogfightFront::showMain));
    m_onceShown = go(&DogfightFront::showBriefing, company);
}

void DogfightFront::showBriefing(Company company)
{
    const Result<Dispatch> told = briefing(campaign(), m_chapter);
    if (!told)
        return showTrouble(Words::tr("The mission cannot be loaded"),
                           QString::fromStdString(told.error().text()));
    m_briefing = *told;
    offerLaunch(company);
}

void DogfightFront::offerLaunch(Company company)
{
    const bool alone = company == Company::Alone;
    const Bout bout{alone ? Bout::Audience::Alone : Bout::Audience::Lobby,
                    campaign().chapters[m_chapter].level,
                    {"difficulty=" + difficulty().key}};
    const Action back = go(&DogfightFront::showMain);
    show(dispatchPage(m_briefing),
         {{alone ? Words::tr("Launch") : Words::tr("Open the lobby"), [=, this] { start(bout); }},
          {Words::tr("Difficulty: %1").arg(Phrase::ofGame(difficulty().label)),
           go(&DogfightFront::changeDifficulty, company)},
          {Words::tr("Back"), back}},
         back);
}

const SettingChoice& DogfightFront::difficulty() const
{
    const SettingInfo& setting = difficultySetting();
    const auto chosen = std::ranges::find(
        setting.choices, m_host.setting(kDifficultyKey).toString().toStdString(), &SettingChoice::key);
    return chosen == setting.choices.end() ? setting.choices[setting.initial] : *chosen;
}

void DogfightFront::changeDifficulty(Company company)
{
    const std::vector<SettingChoice>& choices = difficultySetting().choices;
    const SettingChoice& next = choices[(&difficulty() - choices.data() + 1) % choices.size()];
    m_host.setSetting(kDifficultyKey, QString::fromStdString(next.key));
    const std::size_t selected = m_page->menu.selected();
    offerLaunch(company);
    m_page->menu.select(selected);
}

void DogfightFront::start(const Bout& bout)
{
    if (const Result<std::uint16_t> port = m_host.host(bout); !port)
        return showTrouble(Words::tr("The match cannot be started"),
                           QString::fromStdString(port.error().text()));
    m_page->menu = Menu();
    m_page->back = [this] {
        m_host.cancel();
        showMain();
    };
}

void DogfightFront::matchOver(const Outcome* outcome, const QString& trouble)
{
    const Action menu = go(&DogfightFront::showMain);
    if (!trouble.isEmpty())
        return showTrouble(Words::tr("The match has stopped"), trouble);
    if (!outcome || battleOf(outcome->world).mode != Mode::Mission || !battleOf(outcome->world).finished())
        return showMain();
    const bool won = battleOf(outcome->world).missionWon();
    const bool last = m_chapter + 1 == campaign().chapters.size();
    Dispatch told = debriefing(m_briefing, *outcome, m_showroom.exhibits());
    Items items{{Words::tr("Menu"), menu}};
    if (!won || !last)
        items.insert(items.begin(),
                     {won ? Words::tr("Next mission") : Words::tr("Try again"),
                      go(&DogfightFront::load, m_campaign, m_chapter + (won ? 1 : 0), Company::Alone)});
    const bool ending = won && last && !campaign().name.isEmpty();
    if (ending) {
        told.heading = Words::tr("The end");
        items = {{Words::tr("Credits"), go(&DogfightFront::showCredits, false)}};
    }
    show(dispatchPage(std::move(told)), std::move(items), menu);
    m_page->deafness = 1;
    if (ending)
        m_page->music = creditsPage()->music;
}

// Saves a win the moment that it is confirmed, for a guest as for a host, and even if the player then leaves.
class Chronicler final : public GameView {
public:
    explicit Chronicler(std::unique_ptr<GameView> view) : m_view(std::move(view)) {}

    InputBits read(const Controls& controls) override { return m_view->read(controls); }
    void present(const Timeline& timeline, const ViewContext& context, Scene& scene) override
    {
        m_view->present(timeline, context, scene);
        const World& world = timeline.at(timeline.confirmed);
        if (!m_saved && context.seat != kNoSeat && battleOf(world).missionWon())
            m_saved = Progress::recordWin(missionOf(world).file);
        if (m_saved && !*m_saved)
            scene.addNote(NotePlace::BottomLeft,
                          Words::tr("Your progress cannot be saved: %1")
                              .arg(QString::fromStdString(m_saved->error().message))
                              .toStdString(),
                          palette::kAmber);
    }

private:
    std::unique_ptr<GameView> m_view;
    std::optional<Result<>> m_saved;
};

// Each goes by its races, in the colour of the first.
std::vector<TeamLook> teamsOf(const ContentPack& pack)
{
    const Result<Mission> mission = Dogfight::load(pack);
    if (!mission)
        return {};
    std::vector<TeamLook> teams(mission->teams);
    for (const Race& race : mission->races) {
        if (race.team >= mission->teams)
            continue;
        TeamLook& team = teams[race.team];
        const auto [red, green, blue] = race.colour;
        if (team.name.isEmpty())
            team.colour =
                mixed(static_cast<Argb>(0xff000000U | red << 16 | green << 8 | blue), kWhite, 0.25F);
        else
            team.name += QLatin1String(" + ");
        team.name += QString(Phrase::ofLevel(race.name));
    }
    return teams;
}

} // namespace

FrontInfo dogfightFront()
{
    return {Dogfight::info().id, [](FrontHost& host) { return std::make_unique<DogfightFront>(host); },
            [](std::unique_ptr<GameView> view, FrontHost&) {
                return std::make_unique<Chronicler>(std::move(view));
            },
            taleOf, teamsOf};
}

} // namespace fracas
