#include "app/settings/settings_page.h"

#include "app/shell/services.h"
#include "game/engine/netcode/room_info.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSlider>

namespace fracas {
namespace {

QLayout* makeField(const QString& label, QWidget* field)
{
    QLabel* caption = makeLabel(label);
    caption->setMinimumWidth(110);
    field->setAccessibleName(label);
    return makeRow({caption, {field, 1}});
}

QSlider* makeSlider(Preferences& preferences, const Preference& preference)
{
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(0, preference.max);
    slider->setSingleStep(5);
    slider->setValue(preferences.get(preference));
    QObject::connect(slider, &QSlider::valueChanged, &preferences,
                     [&preferences, preference](int value) { preferences.set(preference, value); });
    return slider;
}

QCheckBox* makeSwitch(const QString& label, Preferences& preferences, const Preference& preference)
{
    auto* box = new QCheckBox(label);
    const auto show = [box, &preferences, preference] { box->setChecked(preferences.get(preference) != 0); };
    show();
    QObject::connect(&preferences, &Preferences::changed, box, show);
    QObject::connect(box, &QCheckBox::clicked, &preferences,
                     [&preferences, preference](bool on) { preferences.set(preference, on ? 1 : 0); });
    return box;
}

} // namespace

QWidget* makeNameField(Preferences& preferences)
{
    auto* field = new QLineEdit(preferences.name());
    field->setAccessibleName(SettingsPage::tr("Your name"));
    field->setMaxLength(kMaxNameLength);
    QObject::connect(field, &QLineEdit::textEdited, &preferences, &Preferences::setName);
    QObject::connect(field, &QLineEdit::editingFinished, &preferences,
                     [field, &preferences] { field->setText(preferences.name()); });
    return field;
}

SettingsPage::SettingsPage(Services& services) : Page(tr("Settings"))
{
    Preferences& preferences = services.preferences;
    QSlider* effects = makeSlider(preferences, preference::kEffectsVolume);
    connect(effects, &QSlider::sliderReleased, this, [&services] { services.sounds.playEffect("ui-join"); });

    QFrame* player =
        makePanel({makeLabel(tr("PLAYER"), "heading"), makeField(tr("Name"), makeNameField(preferences))});
    QFrame* sound = makePanel({makeLabel(tr("SOUND"), "heading"),
                               makeField(tr("Music"), makeSlider(preferences, preference::kMusicVolume)),
                               makeField(tr("Effects"), effects)});
    QFrame* display =
        makePanel({makeLabel(tr("DISPLAY"), "heading"),
                   makeSwitch(tr("Full screen (F11)"), preferences, preference::kFullscreen),
                   makeSwitch(tr("Reduce flashing and shake"), preferences, preference::kReduceFlashing),
                   makeSwitch(tr("White border for a light gun"), preferences, preference::kGunBorder)});
    setContentWidth(620);
    setContent(makeColumn({makeHeader(tr("Back"), name(), {}), player, sound, display, kStretch}, 16));
    leaveOnEscape();
}

} // namespace fracas
