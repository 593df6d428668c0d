#include "app/input/bindings.h"

#include "app/settings/preferences.h"

namespace fracas {

QStringList Bindings::controls(std::size_t action, Device device) const
{
    QStringList defaults;
    for (const std::string& name : device == Device::Keys ? actions()[action].keys : actions()[action].pad)
        defaults << QString::fromStdString(name);
    return m_preferences.words(key(action, device), defaults);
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
    return group() + u'/' + QString::fromStdString(actions()[action].id) +
           QLatin1String(device == Device::Keys ? ".keys" : ".pad");
}

} // namespace fracas
