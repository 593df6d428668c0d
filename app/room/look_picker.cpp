#include "app/room/look_picker.h"

#include "app/settings/preferences.h"
#include "game/engine/net/session.h"
#include "game/engine/scene/palette.h"
#include "server/panel/badges.h"
#include "server/panel/terms.h"
#include "server/panel/widget_kit.h"

#include <QButtonGroup>

namespace fracas {
namespace {

constexpr std::array<const char*, palette::kPlayers.size()> kColourNames{
    QT_TRANSLATE_NOOP("fracas::LookPicker", "Red"),    QT_TRANSLATE_NOOP("fracas::LookPicker", "Blue"),
    QT_TRANSLATE_NOOP("fracas::LookPicker", "Yellow"), QT_TRANSLATE_NOOP("fracas::LookPicker", "Green"),
    QT_TRANSLATE_NOOP("fracas::LookPicker", "Violet"), QT_TRANSLATE_NOOP("fracas::LookPicker", "Orange"),
    QT_TRANSLATE_NOOP("fracas::LookPicker", "Cyan"),   QT_TRANSLATE_NOOP("fracas::LookPicker", "Pink")};
constexpr int kColours = kColourNames.size();

// The first badge of that colour that no other person has: past eight players a colour comes in other shapes.
std::optional<int> freeBadge(const RoomInfo& room, MemberId self, int colour)
{
    const int offered = room.settings.seats > kColours ? kBadgeCount : kColours;
    for (int badge = colour; badge < offered; badge += kColours) {
        if (std::ranges::none_of(room.members, [&](const Member& member) {
                return member.id != self && !isBot(member.kind) && member.seat != kNoSeat &&
                       member.badge == badge;
            }))
            return badge;
    }
    return std::nullopt;
}

void addChoice(QButtonGroup& group, QBoxLayout& row, QPushButton* button)
{
    button->setCheckable(true);
    group.addButton(button, static_cast<int>(group.buttons().size()));
    row.addWidget(button);
}

} // namespace

LookPicker::LookPicker(Session& session, Preferences& preferences)
    : m_session(session), m_preferences(preferences), m_badges(new QButtonGroup(this)),
      m_models(new QButtonGroup(this))
{
    QBoxLayout* badges = makeRow({makeLabel(tr("Colour"), "quiet"), kStretch}, 1);
    for (const char* name : kColourNames)
        addChoice(*m_badges, *badges, makeIconButton("seat", tr(name)));
    QBoxLayout* column = makeColumn({badges}, 6);
    const std::vector<std::string>& models = session.game().info().models;
    if (models.size() > 1 && !session.party()) {
        QBoxLayout* row = makeRow({makeLabel(tr("Figure"), "quiet"), kStretch}, 2);
        for (const std::string& model : models)
            addChoice(*m_models, *row, makeButton(Terms::ofGame(model), "choice"));
        column->addLayout(row);
    }
    setLayout(column);

    connect(m_badges, &QButtonGroup::idClicked, this, [this](int colour) {
        if (const std::optional<int> badge = freeBadge(m_session.room(), m_session.self(), colour))
            choose(*badge, m_preferences.get(preference::kModel));
    });
    connect(m_models, &QButtonGroup::idClicked, this, [this](int model) {
        if (const Member* self = m_session.room().member(m_session.self()))
            choose(self->badge, model);
    });
    connect(&session, &Session::roomChanged, this, &LookPicker::refresh);
    refresh();
}

void LookPicker::choose(int badge, int model)
{
    m_preferences.set(preference::kBadge, badge);
    m_preferences.set(preference::kModel, model);
    m_session.chooseLook(badge, model);
}

void LookPicker::refresh()
{
    const Member* self = m_session.room().member(m_session.self());
    if (!self)
        return;
    for (int colour = 0; colour < kColours; ++colour) {
        const bool own = self->badge % kColours == colour;
        const std::optional<int> badge = own ? self->badge : freeBadge(m_session.room(), self->id, colour);
        QAbstractButton* button = m_badges->button(colour);
        button->setIcon(badgeIcon(badge.value_or(colour)));
        button->setEnabled(badge.has_value());
        button->setChecked(own);
    }
    if (const qsizetype models = m_models->buttons().size(); models > 0)
        m_models->button(static_cast<int>(self->model % models))->setChecked(true);
}

} // namespace fracas
