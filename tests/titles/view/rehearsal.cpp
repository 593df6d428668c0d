#include "tests/titles/view/rehearsal.h"

#include "game/engine/content/levels.h"
#include "game/titles/rules_table.h"
#include "game/titles/view_table.h"

namespace fracas {
namespace {

constexpr std::size_t kHeldStates = 40;
constexpr std::array kNames{"Mika", "Rook", "Juniper", "Otto", "Vesna", "Big Sal", "Tariq", "Noodle"};

template <class T>
T orStop(Result<T> result)
{
    if (!result)
        qFatal("%s", result.error().text().c_str());
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

} // namespace

Rehearsal::Rehearsal(const RehearsalPlan& plan) : m_plan(plan)
{
    const Rules* rules = findGame(allGames(), plan.game.toStdString());
    const ViewInfo* info = findView(plan.game.toStdString());
    if (!rules || !info)
        qFatal("there is no game called %s", qPrintable(plan.game));
    const GameInfo& game = rules->info();
    const ContentPack pack =
        orStop(packLevel(game, plan.level.isEmpty() ? QString::fromStdString(game.levels[0].id) : plan.level))
            .pack;
    const std::shared_ptr<const Level> level = orStop(rules->load(pack));
    MatchSettings settings = defaultSettings(game);
    settings.seats = std::min(plan.seats, level->capacity());
    for (const QString& setting : plan.settings)
        orStop(applySetting(game, settings, setting.toStdString()));
    m_worlds.push_back(level->start(settings, plan.seed));
    view = orStop(info->create(pack));

    for (Seat seat = 0; seat < settings.seats; ++seat)
        looks.push_back({kNames[seat % kNames.size()], seat, seat});
    for (const ActionInfo& action : info->actions) {
        if (action.inCountdown)
            m_hints.push_back({action.keys, action.label});
    }
    controls.actions.resize(info->actions.size());
    context = {0, looks, m_hints, &controls, 1280, 720, 1.0F / kTicksPerSecond};
}

void Rehearsal::step()
{
    Frame<InputBits> frame{.inputs = std::vector<InputBits>(looks.size())};
    for (Seat seat = 0; seat < std::ssize(looks) && m_tick == 0; ++seat)
        frame.changes.push_back({seat, seat == 0 && m_plan.byHand ? Occupant::Person : Occupant::HardBot});
    if (m_plan.byHand)
        frame.inputs[0] = view->read(controls);
    m_worlds.push_back(m_worlds.back()->clone());
    if (m_worlds.size() > kHeldStates)
        m_worlds.pop_front();
    Events events;
    world().step(frame, events);
    ++m_tick;
    for (const Event& event : events) {
        const bool own = event.seat == context.seat && event.seat != kNoSeat && !event.onlyConfirmed;
        m_pending.emplace_back(m_tick + (own ? 0 : m_plan.lag), event);
    }
}

void Rehearsal::advance(int ticks)
{
    for (int i = 0; i < ticks; ++i) {
        step();
        shown.clear();
        for (const auto& [due, event] : m_pending) {
            if (due == m_tick)
                shown.push_back(event);
        }
        std::erase_if(m_pending, [&](const auto& pending) { return pending.first == m_tick; });
        present(shown);
    }
}

void Rehearsal::present(std::span<const Event> due)
{
    std::vector<const World*> worlds;
    worlds.reserve(m_worlds.size());
    for (const std::unique_ptr<World>& held : m_worlds)
        worlds.push_back(held.get());
    const Tick confirmed = std::max(0, m_tick - m_plan.lag);
    scene.clear();
    view->present({worlds, m_tick + 1 - static_cast<Tick>(worlds.size()), confirmed,
                   static_cast<double>(m_tick), static_cast<double>(confirmed), due},
                  context, scene);
}

} // namespace fracas
