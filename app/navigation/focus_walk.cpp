#include "app/navigation/focus_walk.h"

#include <QAbstractButton>
#include <QScrollArea>
#include <QScrollBar>

namespace fracas {
namespace {

using enum UiInput::Kind;

// Controls of one row may overlap by this much.
constexpr int kSlack = 6;

QRect placeOf(const QWidget& widget)
{
    return {widget.mapTo(widget.window(), QPoint()), widget.size()};
}

// From the innermost outwards.
QList<QScrollArea*> areasRound(const QWidget& widget)
{
    QList<QScrollArea*> areas;
    for (QWidget* outer = widget.parentWidget(); outer && !outer->isWindow(); outer = outer->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(outer))
            areas << area;
    }
    return areas;
}

// Turned so that the direction is to the right.
QRect turned(QRect box, UiInput::Kind direction)
{
    if (direction == Up || direction == Down)
        box = {box.topLeft().transposed(), box.size().transposed()};
    if (direction == Up || direction == Left)
        box.moveLeft(-box.right());
    return box;
}

// What lies straight ahead is preferred to what is nearer but off to one side.
std::optional<int> costOf(QRect from, QRect to)
{
    const int ahead = to.left() - from.right();
    if (ahead < -kSlack)
        return std::nullopt;
    const int aside = std::max(to.top() - from.bottom(), from.top() - to.bottom());
    return ahead + (aside > 0 ? 60 + 4 * aside : 0) + std::abs(to.center().y() - from.center().y()) / 16;
}

// A list is entered at a row that shows.
bool isScrolledAway(const QWidget& control, const QWidget& from)
{
    return std::ranges::any_of(areasRound(control), [&](const QScrollArea* area) {
        return !area->isAncestorOf(&from) && !placeOf(*area).contains(placeOf(control).center());
    });
}

QWidget* nearestIn(const QWidget& scope, const QWidget& from, UiInput::Kind direction)
{
    QWidget* nearest = nullptr;
    int least = INT_MAX;
    for (QWidget* control : controlsIn(scope)) {
        const std::optional<int> cost =
            costOf(turned(placeOf(from), direction), turned(placeOf(*control), direction));
        if (control != &from && cost && *cost < least && !isScrolledAway(*control, from)) {
            least = *cost;
            nearest = control;
        }
    }
    return nearest;
}

} // namespace

QList<QWidget*> controlsIn(const QWidget& scope)
{
    QList<QWidget*> controls = scope.findChildren<QWidget*>();
    controls.removeIf([&](const QWidget* widget) {
        // Of a group of buttons, Qt lets Tab reach only one.
        const Qt::FocusPolicy needed =
            qobject_cast<const QAbstractButton*>(widget) ? Qt::StrongFocus : Qt::TabFocus;
        return (widget->focusPolicy() & needed & (Qt::TabFocus | Qt::ClickFocus)) == 0 ||
               !widget->isVisible() || !widget->isEnabled() || widget->focusProxy() ||
               widget->window() != scope.window();
    });
    return controls;
}

QWidget* neighbourOf(const QWidget& from, UiInput::Kind direction, const QWidget& scope)
{
    // A list that scrolls is followed to its end, though its next row may lie under something else.
    for (const QScrollArea* area : areasRound(from)) {
        const QScrollBar* bar =
            direction == Up || direction == Down ? area->verticalScrollBar() : area->horizontalScrollBar();
        if (bar->maximum() == 0 || !scope.isAncestorOf(area))
            continue;
        if (QWidget* next = nearestIn(*area, from, direction))
            return next;
    }
    return nearestIn(scope, from, direction);
}

void bringIntoView(QWidget& control)
{
    for (QScrollArea* area : areasRound(control))
        area->ensureWidgetVisible(&control, 20, 50);
}

} // namespace fracas
