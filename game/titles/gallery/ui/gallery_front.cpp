#include "game/titles/gallery/ui/gallery_front.h"

#include "game/engine/content/levels.h"
#include "game/titles/common/ui/menu.h"
#include "game/titles/gallery/rules/catalogue.h"
#include "game/titles/gallery/rules/gallery.h"
#include "game/titles/gallery/ui/debris.h"
#include "game/titles/gallery/ui/gun_view.h"
#include "game/titles/gallery/ui/stall.h"

#include <cmath>
#include <map>

namespace fracas::gallery {
namespace {

using enum UiInput::Kind;

// Somebody who is still firing as a match ends must not shoot its results away.
constexpr float kDeafSeconds = 0.6F;
constexpr float kNoticeSeconds = 6;

std::optional<Point> directionOf(UiInput::Kind kind)
{
    if (kind == Up || kind == Down)
        return Point{0, kind == Up ? -1.0F : 1.0F};
    if (kind == Left || kind == Right)
        return Point{kind == Left ? -1.0F : 1.0F, 0};
    return std::nullopt;
}

// The nearest sign that way, with a liking for those straight ahead.
std::size_t neighbour(const std::vector<Sign>& signs, std::size_t from, Point direction)
{
    std::size_t best = from;
    float least = HUGE_VALF;
    for (std::size_t index = 0; index < signs.size(); ++index) {
        const Point step = signs[index].box.centre() - signs[from].box.centre();
        const float ahead = step.x * direction.x + step.y * direction.y;
        const float cost = ahead + 3 * std::abs(step.x * direction.y + step.y * direction.x);
        if (ahead > 1 && cost < least) {
            least = cost;
            best = index;
        }
    }
    return best;
}

class GalleryFront : public Front, private Fair {
public:
    explicit GalleryFront(FrontHost& host)
        : m_host(host), m_gun(GunSettings::load(host)), m_stall(titleStall(*this))
    {
    }

    void present(const ViewContext& context, Scene& scene) override;
    void handle(const UiInput& input) override;
    bool drawsPointer() const override { return true; }
    void matchBegan(GameView& view) override;
    void matchOver(const Outcome* outcome, const QString& trouble) override;

private:
    FrontHost& host() override { return m_host; }
    void show(std::unique_ptr<Stall> stall) override { m_next = std::move(stall); }
    void play(const Bout& bout, int carriedScore) override;
    void sound(const std::string& effect) override { m_cues.push_back({effect}); }
    const Booth& booth(std::size_t level) override;
    GunSettings gun() const override { return GunSettings::load(m_host); } // Settings has the border too
    void setGun(const GunSettings& gun) override;

    bool listens() const { return !m_starting && m_deafSeconds <= 0; }
    bool usesPhotodiode() const
    {
        return m_gun.kind == GunKind::Photodiode && !m_calm && !m_stall->calibrates();
    }
    void followPhotodiode(const Moment& moment);
    void workSigns(const UiInput& input);
    void strike(const Sign& sign);
    void changeStall();
    void notify(const QString& text);
    void drawOverStall(const Easel& easel, float elapsedSeconds);

    FrontHost& m_host;
    GunSettings m_gun;
    std::map<std::size_t, Booth> m_booths;
    std::unique_ptr<Stall> m_stall;
    std::unique_ptr<Stall> m_next;
    bool m_starting = false;
    int m_carriedScore = 0;

    Point m_viewSize{kStageWidth, kStageHeight};
    Stage m_stage;
    double m_seconds = 0;
    float m_deafSeconds = 0;
    QString m_notice;
    float m_noticeSeconds = 0;
    std::vector<SoundCue> m_cues;
    Debris m_debris;
    Point m_sight{kStageWidth / 2.0F, kStageHeight};
    bool m_pointing = false; // otherwise the sight glides to the sign that is selected

    Trigger m_trigger;
    bool m_lastPressWasPad = false;
    std::optional<FlashSequence> m_flashes;
    bool m_calm = false;
};

void GalleryFront::present(const ViewContext& context, Scene& scene)
{
    m_viewSize = {context.width, context.height};
    m_stage = Stage::fitting(context.width, context.height);
    m_seconds += context.elapsedSeconds;
    m_deafSeconds -= context.elapsedSeconds;
    const Moment moment{m_stage, m_viewSize, context.controls->down(GalleryAction::Light),
                        m_trigger.pulled(*context.controls) && m_lastPressWasPad, context.reduceFlashing};
    if (!std::exchange(m_calm, moment.calm) && m_calm && m_gun.kind == GunKind::Photodiode)
        notify(flashingForbidden());
    followPhotodiode(moment);
    changeStall();

    scene.panel.box = m_stage.place(kWholeStage);
    const Easel easel{{scene.panel.canvas, m_stage}, {scene.hud, m_stage}, m_seconds, m_calm};
    easel.scenery(booth(m_stall->scenery));
    m_stall->paint(easel);
    for (std::size_t index = 0; index < m_stall->signs.size(); ++index)
        easel.sign(m_stall->signs[index], index == m_stall->selected);
    drawOverStall(easel, context.elapsedSeconds);
    drawBars(scene.hud, m_viewSize);
    scene.noteArea = scene.panel.box.grown(-12);
    m_stall->measure(moment, scene);
    if (m_flashes)
        m_flashes->draw(scene, m_viewSize);

    scene.sound.music = "gallery-menu";
    scene.sound.cues = std::exchange(m_cues, {});
}

void GalleryFront::drawOverStall(const Easel& easel, float elapsedSeconds)
{
    m_debris.draw(easel.live, elapsedSeconds);
    m_noticeSeconds -= elapsedSeconds;
    if (m_noticeSeconds > 0) {
        easel.live.draw(Label{.spans = {words(m_notice, palette::kAmber)},
                              .box = {20, 682, kStageWidth - 40, 34},
                              .size = 20,
                              .align = Align::Centre,
                              .plate = palette::kInk});
    }
    if (!m_pointing && !m_stall->signs.empty()) {
        const Point mark = markOf(m_stall->signs[m_stall->selected]);
        m_sight = mark + (m_sight - mark) * std::exp(-22 * elapsedSeconds);
    }
    // While calibrating, people would aim with the sight instead of the gun.
    if (!m_stall->signs.empty())
        easel.live.draw(Sprite{.art = kSight, .centre = m_sight, .size = {64, 64}, .paint = palette::kBad});
}

void GalleryFront::followPhotodiode(const Moment& moment)
{
    if (moment.pulled && usesPhotodiode() && listens() && !m_flashes) {
        std::vector<Box> boxes;
        for (const Sign& sign : m_stall->signs)
            boxes.push_back(m_stage.place(sign.box));
        m_flashes.emplace(std::move(boxes), m_gun.displayDelay);
    }
    const std::optional<FlashSequence::Verdict> verdict =
        m_flashes ? m_flashes->advance(moment.light) : std::nullopt;
    if (!verdict)
        return;
    m_flashes.reset();
    if (verdict->hit)
        return handle({Click, verdict->hit->centre()});
    sound("gallery-shot");
    if (verdict->lamp)
        notify(Words::tr("The gun saw light while the screen was black. Is it pointing at a lamp?"));
}

void GalleryFront::handle(const UiInput& input)
{
    UiInput onStage = input;
    if (input.kind == Move || input.kind == Click) {
        const Point aim = m_stall->calibrates() ? input.position : m_gun.aim(input.position, m_viewSize);
        m_sight = onStage.position = (aim - m_stage.origin) * (1 / m_stage.scale);
        m_pointing = true;
    }
    if (input.isPress())
        m_lastPressWasPad = input.fromPad;
    // To the app, a photodiode gun's trigger is a pad's button. Its flashes decide what it has chosen.
    const bool isTrigger = input.fromPad && usesPhotodiode() && (input.kind == Accept || input.kind == Other);
    if (!listens() || isTrigger)
        return;

    if (input.kind == Click)
        sound("gallery-shot");
    else if (input.kind == SecondClick)
        sound("gallery-reload");
    if (!m_stall->take(onStage))
        workSigns(onStage);
    changeStall();
}

void GalleryFront::workSigns(const UiInput& input)
{
    Stall& stall = *m_stall;
    if (input.kind == Back)
        return stall.back();
    if (const std::optional<Point> direction = directionOf(input.kind)) {
        m_pointing = false;
        stall.selected = neighbour(stall.signs, stall.selected, *direction);
        return;
    }
    std::optional<Sign> struck;
    std::vector<Menu::Item> items;
    items.reserve(stall.signs.size());
    for (const Sign& sign : stall.signs)
        items.push_back({sign.label, [&] { struck = sign; }, sign.box});
    Menu menu(std::move(items));
    menu.select(stall.selected);
    menu.handle(input);
    stall.selected = menu.selected();

    if (struck && input.kind == Accept) {
        m_pointing = false;
        m_sight = markOf(*struck);
        sound("gallery-shot");
    }
    if (struck)
        strike(*struck);
    else if (input.kind == Click)
        m_debris.addHole(input.position);
}

void GalleryFront::strike(const Sign& sign)
{
    if (const Character* character = findCharacter(sign.character)) {
        m_debris.addFaller(markOf(sign), *character);
        sound(std::string(character->sound));
    } else {
        m_debris.addChips(m_sight, sign.paint);
        sound("target-pop");
    }
    m_noticeSeconds = 0;
    sign.action();
}

void GalleryFront::changeStall()
{
    if (!m_next)
        return;
    m_stall = std::move(m_next);
    m_flashes.reset();
}

void GalleryFront::play(const Bout& bout, int carriedScore)
{
    const Result<std::uint16_t> hosted = m_host.host(bout);
    m_starting = hosted.has_value();
    m_carriedScore = m_starting ? carriedScore : 0;
    if (!hosted)
        notify(QString::fromStdString(hosted.error().text()));
}

void GalleryFront::matchBegan(GameView& view)
{
    if (auto* gunView = dynamic_cast<GunView*>(&view))
        gunView->carryScore(m_carriedScore);
    m_flashes.reset();
    m_debris = {};
    m_stall->matchBegan();
    m_deafSeconds = kDeafSeconds;
}

void GalleryFront::matchOver(const Outcome* outcome, const QString& trouble)
{
    // A join that has failed is an everyday part of searching.
    const bool worthSaying = std::exchange(m_starting, false) || m_deafSeconds > 0;
    if (worthSaying && !trouble.isEmpty())
        notify(trouble);
    m_carriedScore = 0;
    m_stall->matchOver(outcome && outcome->seat != kNoSeat ? outcome : nullptr);
    changeStall();
}

const Booth& GalleryFront::booth(std::size_t level)
{
    const auto [entry, isNew] = m_booths.try_emplace(level);
    if (isNew) {
        const GameInfo& game = Gallery::info();
        packBuiltInLevel(game, QString::fromStdString(game.levels[level].id))
            .and_then([](const PackedLevel& packed) { return Gallery::load(packed.pack); })
            .map([&booth = entry->second](Booth loaded) { booth = std::move(loaded); })
            .or_else([this](const Error& error) { notify(QString::fromStdString(error.text())); });
    }
    return entry->second;
}

void GalleryFront::setGun(const GunSettings& gun)
{
    m_gun = gun;
    gun.save(m_host);
}

void GalleryFront::notify(const QString& text)
{
    m_notice = text;
    m_noticeSeconds = kNoticeSeconds;
}

} // namespace
} // namespace fracas::gallery

namespace fracas {

FrontInfo galleryFront()
{
    return {Gallery::info().id, [](FrontHost& host) { return std::make_unique<gallery::GalleryFront>(host); },
            [](std::unique_ptr<GameView> view, FrontHost& host) {
                std::unique_ptr<GalleryView> own(static_cast<GalleryView*>(view.release()));
                return std::make_unique<gallery::GunView>(std::move(own), gallery::GunSettings::load(host));
            }};
}

} // namespace fracas
