#include "app/replay/replay_screen.h"

#include "app/input/control_names.h"
#include "app/shell/services.h"
#include "game/engine/core/phrase.h"
#include "game/engine/scene/copyable_view.h"
#include "game/engine/scene/scene.h"
#include "game/titles/rules_table.h"
#include "game/titles/view_table.h"

#include <QKeyEvent>
#include <cmath>

namespace fracas {
namespace {

using enum ReplayCommand;

constexpr int kSlowestExponent = -3;
constexpr int kFastestExponent = 3;
constexpr double kSeekTicks = 5 * kTicksPerSecond;
// A kill is shown from so long before it.
constexpr double kRunUpTicks = 3 * kTicksPerSecond;
// After a cut the new view is run through so much, unseen, so that its camera has settled and its smoke has
// risen.
constexpr double kRehearsedTicks = kTicksPerSecond;
constexpr double kRehearsalStep = 12;
constexpr float kBarSeconds = 3;
constexpr float kSlideSeconds = 0.2F;

std::optional<ReplayCommand> commandOfKey(const QKeyEvent& key)
{
    static const QHash<int, ReplayCommand> commands{
        {Qt::Key_Escape, Leave},      {Qt::Key_Space, Pause},
        {Qt::Key_Return, Pause},      {Qt::Key_Enter, Pause},
        {Qt::Key_Left, Rewind},       {Qt::Key_Right, Forward},
        {Qt::Key_Comma, StepBack},    {Qt::Key_Period, Step},
        {Qt::Key_Home, Restart},      {Qt::Key_Down, Slower},
        {Qt::Key_Up, Faster},         {Qt::Key_PageUp, PreviousMark},
        {Qt::Key_PageDown, NextMark}, {Qt::Key_Backtab, PreviousPlayer},
        {Qt::Key_Tab, NextPlayer}};
    return commands.contains(key.key()) ? std::optional(commands[key.key()]) : std::nullopt;
}

std::optional<ReplayCommand> commandOfPad(const QString& control)
{
    static const QHash<QString, ReplayCommand> commands{{"b", Leave},
                                                        {"a", Pause},
                                                        {"start", Pause},
                                                        {"x", Step},
                                                        {"back", Restart},
                                                        {"dpleft", Rewind},
                                                        {"dpright", Forward},
                                                        {"dpdown", Slower},
                                                        {"dpup", Faster},
                                                        {"+lefttrigger", PreviousMark},
                                                        {"+righttrigger", NextMark},
                                                        {"leftshoulder", PreviousPlayer},
                                                        {"rightshoulder", NextPlayer}};
    return commands.contains(control) ? std::optional(commands[control]) : std::nullopt;
}

QString titleOf(const replay::Playback& playback)
{
    return Phrase::ofLevel(playback.contents().heading.level);
}

} // namespace

Result<std::unique_ptr<ReplayScreen>> ReplayScreen::open(const QString& path, Services& services)
{
    Result<std::unique_ptr<replay::Playback>> playback = replay::Playback::open(path, allGames());
    if (!playback)
        return failure(playback.error());
    const ViewInfo& info = *findView((*playback)->game().info().id);
    Result<std::unique_ptr<GameView>> view = info.create((*playback)->pack());
    if (!view)
        return (*playback)->file().fail(QString::fromStdString(view.error().text()));
    std::unique_ptr<ReplayScreen> screen(new ReplayScreen(std::move(*playback), info, services));
    screen->m_unusedView = std::move(*view);
    screen->m_view = screen->newView();
    return screen;
}

ReplayScreen::ReplayScreen(std::unique_ptr<replay::Playback> playback, const ViewInfo& view,
                           Services& services)
    : Screen(tr("Replay"), services.pads), m_playback(std::move(playback)), m_viewInfo(view),
      m_services(services), m_ownSounds(ownSoundsIn(m_playback->pack())),
      m_input(Bindings(view, services.preferences)), m_players(m_playback->contents().playersAt(0)),
      m_watched(m_playback->contents().heading.seat)
{
}

double ReplayScreen::speed() const
{
    return std::ldexp(1.0, m_speedExponent);
}

Qt::CursorShape ReplayScreen::cursor() const
{
    return m_barPresence > 0 ? Qt::ArrowCursor : Qt::BlankCursor;
}

bool ReplayScreen::compose(Scene& scene, QSizeF size, float seconds)
{
    const int misfits = m_playback->misfits();
    if (const std::optional<double> wanted = std::exchange(m_wantedTime, std::nullopt))
        cutTo(*wanted, scene, size);
    // The view's own clock runs on at the end, for the winner's banner.
    const bool held = m_paused || m_scrubbing;
    const double ticks = held ? m_ticksToStep : seconds * speed() * kTicksPerSecond;
    m_ticksToStep = 0;
    stopAt(m_playback->advance(ticks));
    present(scene, size, static_cast<float>(ticks / kTicksPerSecond));
    playSound(scene.sound, !held && !m_playback->atEnd());
    if (m_playback->misfits() > misfits)
        announce(tr("Fracas has changed too much to show this part of the replay"));

    m_bar.resize(static_cast<float>(size.width()), static_cast<float>(size.height()));
    const bool needed = m_scrubbing || m_playback->atEnd() || (m_pointer && m_bar.covers(*m_pointer));
    m_idleSeconds = needed ? 0 : m_idleSeconds + seconds;
    m_barPresence = std::clamp(
        m_barPresence + (m_idleSeconds < kBarSeconds ? seconds : -seconds) / kSlideSeconds, 0.0F, 1.0F);
    if (m_paused && m_barPresence == 0)
        scene.addNote(NotePlace::BottomLeft, tr("Paused").toStdString(), palette::kAmber);
    scene.noteArea.height =
        std::min(scene.noteArea.height, static_cast<float>(size.height()) * 0.8F - scene.noteArea.y);
    m_bar.draw(scene.hud,
               {m_playback->contents(), m_players, titleOf(*m_playback), time(), speed(), isPaused(),
                m_watched, m_onPad},
               m_barPresence, m_pointer);
    return true;
}

std::unique_ptr<GameView> ReplayScreen::newView() const
{
    const auto* copyable = dynamic_cast<const CopyableView*>(m_unusedView.get());
    return copyable ? copyable->copy() : m_viewInfo.create(m_playback->pack()).value(); // it has worked once
}

// A view's time never runs backwards, and its player never changes.
void ReplayScreen::cutTo(double time, Scene& scene, QSizeF size)
{
    const double before = m_playback->time();
    Result<> reached = m_playback->seek(time - kRehearsedTicks);
    if (reached || m_playback->time() != before)
        m_view = newView();
    while (reached && m_playback->time() < time) {
        const double ticks = std::min(kRehearsalStep, time - m_playback->time());
        reached = m_playback->advance(ticks);
        present(scene, size, static_cast<float>(ticks / kTicksPerSecond));
        scene.clear();
    }
    stopAt(reached);
}

void ReplayScreen::present(Scene& scene, QSizeF size, float seconds)
{
    const Timeline timeline = m_playback->timeline();
    m_players = m_playback->contents().playersAt(timeline.confirmed);
    std::vector<SeatLook> looks;
    looks.reserve(m_players.size());
    for (const replay::Player& player : m_players)
        looks.push_back({player.name, player.badge, player.model});
    m_view->present(timeline,
                    {.seat = m_watched,
                     .looks = looks,
                     .controls = &m_input.sampleForFrame(),
                     .width = static_cast<float>(size.width()),
                     .height = static_cast<float>(size.height()),
                     .elapsedSeconds = seconds,
                     .reduceFlashing = m_services.preferences.get(preference::kReduceFlashing) != 0},
                    scene);
}

// Slow motion sounds deeper; at more than double speed the effects would be only noise.
void ReplayScreen::playSound(Soundscape& sound, bool moving)
{
    const auto pitch = static_cast<float>(std::pow(speed(), 0.25));
    if (speed() > 2)
        sound.cues.clear();
    if (speed() > 2 || !moving)
        sound.loops.clear();
    for (SoundCue& cue : sound.cues)
        cue.pitch *= pitch;
    for (SoundLoop& loop : sound.loops)
        loop.cue.pitch *= pitch;
    m_services.sounds.play(sound, m_ownSounds);
}

void ReplayScreen::stopAt(const Result<>& outcome)
{
    if (outcome)
        return;
    m_paused = true;
    announce(tr("Cannot go on: %1").arg(QString::fromStdString(outcome.error().message)));
}

void ReplayScreen::run(ReplayCommand command)
{
    m_idleSeconds = 0;
    switch (command) {
    case Leave:
        return emit left();
    case Pause:
        m_paused = !isPaused();
        return m_playback->atEnd() ? seek(0) : void();
    case Rewind:
    case Forward:
        return seek(time() + (command == Rewind ? -kSeekTicks : kSeekTicks) * std::max(1.0, speed()));
    case StepBack:
        m_paused = true;
        return seek(std::ceil(time()) - 1);
    case Step:
        m_paused = true;
        ++m_ticksToStep;
        return;
    case Restart:
        return seek(0);
    case Slower:
    case Faster:
        m_speedExponent =
            std::clamp(m_speedExponent + (command == Slower ? -1 : 1), kSlowestExponent, kFastestExponent);
        return;
    case PreviousMark:
    case NextMark:
        return goToMark(command == NextMark ? 1 : -1);
    case PreviousPlayer:
    case NextPlayer:
        return changePlayer(command == NextPlayer ? 1 : -1);
    }
}

void ReplayScreen::seek(double time)
{
    m_wantedTime = std::clamp<double>(time, m_playback->contents().first(), m_playback->contents().last());
}

// Among those of the player who is watched. Going back passes over the run-up that has only just begun.
void ReplayScreen::goToMark(int direction)
{
    std::optional<double> found;
    for (const replay::Mark& mark : m_playback->contents().marks) {
        const double start = mark.tick - kRunUpTicks;
        if (mark.concerns(m_watched) &&
            (direction > 0 ? !found && start > time() : start < time() - kTicksPerSecond))
            found = start;
    }
    if (found || direction < 0)
        seek(found.value_or(0));
}

// Through the seats that are taken now, and the spectator.
void ReplayScreen::changePlayer(int direction)
{
    const Timeline timeline = m_playback->timeline();
    const std::vector<Standing> seats = timeline.worlds.back()->standings().seats;
    const auto isEmpty = [&](Seat seat) {
        // Before a match's first tick nobody is seated yet.
        return timeline.confirmed == 0 ? m_players[seat].name.empty()
                                       : seats[seat].occupant == Occupant::Empty;
    };
    const int choices = static_cast<int>(seats.size()) + 1;
    do
        m_watched = (m_watched + 1 + direction + choices) % choices - 1;
    while (m_watched != kNoSeat && isEmpty(m_watched));
    seek(time());
}

bool ReplayScreen::handle(QEvent& event, const std::optional<UiInput>& meaning)
{
    if (event.type() == QEvent::Hide || event.type() == QEvent::FocusOut) {
        m_input.releaseAll();
        m_scrubbing = false;
    }
    if (event.type() == QEvent::Hide && event.spontaneous()) // minimised
        m_services.sounds.playMusic({});
    if (event.type() == QEvent::Leave)
        m_pointer.reset();
    if (const auto* wheel = dynamic_cast<const QWheelEvent*>(&event)) {
        m_wheelAngle += wheel->angleDelta().y();
        if (std::abs(m_wheelAngle) >= QWheelEvent::DefaultDeltasPerStep)
            run(std::exchange(m_wheelAngle, 0) > 0 ? Faster : Slower);
        return true;
    }
    if (const auto* key = dynamic_cast<const QKeyEvent*>(&event);
        key && event.type() != QEvent::ShortcutOverride) {
        const bool pressed = event.type() == QEvent::KeyPress;
        const std::optional<ReplayCommand> command = commandOfKey(*key);
        m_onPad = false;
        if (!command && !key->isAutoRepeat())
            m_input.setKey(keyName(key->nativeScanCode()), pressed);
        else if (command && pressed && !(key->isAutoRepeat() && (command == Pause || command == Leave)))
            run(*command);
        return true;
    }
    if (meaning)
        workMouse(*meaning);
    return meaning.has_value();
}

void ReplayScreen::handlePad(int pad, const QString& control, float value,
                             const std::optional<UiInput>& meaning)
{
    const std::optional<ReplayCommand> command = commandOfPad(control);
    m_onPad |= meaning.has_value();
    if (!command)
        m_input.setPadControl(pad, control, value);
    else if (meaning)
        run(*command);
}

void ReplayScreen::workMouse(const UiInput& input)
{
    const replay::Contents& contents = m_playback->contents();
    m_idleSeconds = 0;
    m_pointer = input.position;
    if (input.kind == UiInput::Kind::Release)
        m_scrubbing = false;
    if (input.kind == UiInput::Kind::Click) {
        const TransportBar::Hit hit = m_bar.hitAt(input.position, contents);
        m_scrubbing = hit.time.has_value();
        if (hit.mark) {
            m_watched = hit.mark->chief();
            seek(hit.mark->tick - kRunUpTicks);
        } else if (hit.command || !m_bar.covers(input.position)) {
            run(hit.command.value_or(Pause));
        }
    }
    if (m_scrubbing)
        seek(m_bar.timeAt(input.position, contents));
}

} // namespace fracas
