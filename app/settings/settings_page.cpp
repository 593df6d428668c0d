#include "app/settings/settings_page.h"

#include "app/shell/language.h"
#include "app/shell/services.h"
#include "game/engine/netcode/room_info.h"

#include <QCheckBox>
#include <QComboBox>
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

QLayout* makeVolume(const QString& label, QSlider* slider)
{
    QLabel* figure = makeLabel(QString::number(slider->value()), "quiet");
    figure->setMinimumWidth(30);
    figure->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QObject::connect(slider, &QSlider::valueChanged, figure, qOverload<int>(&QLabel::setNum));
    return makeRow({{makeField(label, slider), 1}, figure});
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

SettingsPage::SettingsPage(Services& services)
    : Page(tr("Settings")), m_language(makeLanguageBox(services.preferences))
{
    Preferences& preferences = services.preferences;
    QSlider* effects = makeSlider(preferences, preference::kEffectsVolume);
    const auto sample = [effects, &services] {
        if (!effects->isSliderDown())
            services.sounds.playEffect("ui-join");
    };
    connect(effects, &QSlider::sliderReleased, this, sample);
    connect(effects, &QSlider::valueChanged, this, sample);
    QSlider* music = makeSlider(preferences, preference::kMusicVolume);
    setFirstFocus(music);

    QFrame* player =
        makePanel({makeLabel(tr("PLAYER"), "heading"), makeField(tr("Name"), makeNameField(preferences)),
                   makeField(tr("Language"), m_language),
                   makeParagraph(tr("The translations were made by a language model.") + u'\n' +
                                     tr("An open editor changes its language when it is next opened."),
                                 "quiet")});
    QFrame* sound = makePanel({makeLabel(tr("SOUND"), "heading"), makeVolume(tr("Music"), music),
                               makeVolume(tr("Effects"), effects)});
    QFrame* display =
        makePanel({makeLabel(tr("DISPLAY"), "heading"),
                   makeSwitch(tr("Full screen (F11)"), preferences, preference::kFullscreen),
                   makeSwitch(tr("Reduce flashing and shake"), preferences, preference::kReduceFlashing),
                   makeSwitch(tr("White border for a light gun"), preferences, preference::kGunBorder)});
    setContentWidth(620);
    setContent(makeColumn({makeHeader(tr("Back"), name(), {}), player, sound, display, kStretch}, 16));
    leaveOnEscape();
}

void SettingsPage::focusLanguage()
{
    m_language->setFocus();
}

QComboBox* SettingsPage::makeLanguageBox(Preferences& preferences)
{
    QComboBox* box = makeComboBox(tr("Language"));
    box->addItem(tr("As the system"), QString());
    for (const QString& code : languageCodes())
        box->addItem(nameOfLanguage(code), code);
    if (const QString chosen = preferences.language(); !chosen.isEmpty())
        box->setCurrentIndex(
            box->findData(matchLanguage(QStringList(chosen) + QLocale::system().uiLanguages())));
    connect(box, &QComboBox::activated, this, [this, box, &preferences] {
        preferences.setLanguage(box->currentData().toString());
        emit languageChosen();
    });
    return box;
}

} // namespace fracas
