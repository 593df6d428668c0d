#include "app/play/control_hints.h"

#include "app/input/control_labels.h"
#include "game/engine/core/phrase.h"

namespace fracas {

std::vector<ControlHint> controlHints(const Bindings& bindings, Device device)
{
    const ControlLabels labels;
    std::vector<ControlHint> hints;
    for (std::size_t action = 0; const ActionInfo& info : bindings.actions()) {
        QStringList controls = bindings.controls(action++, device);
        if (device == Device::RightKeys) // the mouse is the other player's
            controls.removeIf(
                [](const QString& name) { return name.startsWith(u"Mouse") || name.startsWith(u"Wheel"); });
        if (!info.inCountdown || controls.isEmpty())
            continue;
        ControlHint& hint = hints.emplace_back(ControlHint{.action = Phrase::ofGame(info.label)});
        for (const QString& control : controls.mid(0, device == Device::Pad ? 1 : 2))
            hint.keys.push_back(labels.of(control).toStdString());
    }
    return hints;
}

} // namespace fracas
