#include "app/input/bindings.h"

#include "app/settings/preferences.h"

namespace fracas {
namespace {

// Each half's keys, the handiest first.
QStringList keysOf(Device half)
{
    return (half == Device::LeftKeys
                ? QStringLiteral(
                      "Space KeyF KeyQ KeyE KeyR KeyC KeyV KeyX KeyZ KeyG KeyB Digit1 Digit2 Digit3 Digit4 "
                      "Digit5 Tab Backquote ShiftLeft ControlLeft AltLeft KeyW KeyA KeyS KeyD")
                : QStringLiteral(
                      "ControlRight ShiftRight Slash Period Comma Semicolon Quote KeyL KeyK KeyP KeyO KeyI "
                      "KeyM KeyJ KeyU KeyN KeyH BracketLeft BracketRight Numpad0 NumpadDecimal Delete End "
                      "PageDown PageUp ArrowUp ArrowDown ArrowLeft ArrowRight"))
        .split(u' ');
}

QStringList namesOf(const std::vector<std::string>& controls)
{
    QStringList names;
    for (const std::string& name : controls)
        names << QString::fromStdString(name);
    return names;
}

// On the left W, A, S and D stand in for the arrows. Then an action keeps its keys that lie in the half, and
// the mouse. One that has none there gets a free key.
QList<QStringList> shareOut(const std::vector<ActionInfo>& actions, Device half)
{
    QStringList free = keysOf(half);
    QList<QStringList> shares(std::ssize(actions));
    const auto grant = [&](const auto& counterpart) {
        for (qsizetype action = 0; action < shares.size(); ++action) {
            for (const QString& key : namesOf(actions[action].keys)) {
                if (free.removeOne(counterpart(key)))
                    shares[action] << counterpart(key);
            }
        }
    };
    const QHash<QString, QString> letters{
        {"ArrowUp", "KeyW"}, {"ArrowLeft", "KeyA"}, {"ArrowDown", "KeyS"}, {"ArrowRight", "KeyD"}};
    grant([&](const QString& key) { return letters.value(key); });
    grant(std::identity());
    for (qsizetype action = 0; action < shares.size(); ++action) {
        const QStringList keys = namesOf(actions[action].keys);
        if (shares[action].isEmpty() && !keys.isEmpty() && !free.isEmpty())
            shares[action] << free.takeFirst();
        shares[action] << keys.filter("Mouse") << keys.filter("Wheel");
    }
    return shares;
}

} // namespace

QStringList Bindings::controls(std::size_t action, Device device) const
{
    return m_preferences.words(key(action, device), defaults(action, device));
}

QStringList Bindings::defaults(std::size_t action, Device device) const
{
    if (device == Device::Keys || device == Device::Pad)
        return namesOf(device == Device::Keys ? actions()[action].keys : actions()[action].pad);
    return shareOut(actions(), device)[static_cast<qsizetype>(action)];
}

void Bindings::bind(std::size_t action, Device device, qsizetype place, const QString& control)
{
    for (std::size_t each = 0; each < actions().size(); ++each) {
        const QStringList before = controls(each, device);
        QStringList after = before;
        std::ranges::replace(after, control, QString());
        if (each == action && place < after.size())
            after[place] = control;
        else if (each == action)
            after << control;
        after.removeAll(QString());
        if (after != before)
            m_preferences.setWords(key(each, device), after);
    }
}

void Bindings::reset()
{
    m_preferences.forget(group());
}

QString Bindings::group() const
{
    return QStringLiteral("controls-") + QString::fromStdString(m_view.game);
}

QString Bindings::key(std::size_t action, Device device) const
{
    constexpr std::array kEndings{".keys", ".pad", ".left", ".right"};
    return group() + u'/' + QString::fromStdString(actions()[action].id) +
           QLatin1String(kEndings[static_cast<std::size_t>(device)]);
}

} // namespace fracas
