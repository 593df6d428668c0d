#include "game/titles/gallery/ui/gun_settings.h"

#include "game/titles/common/ui/front.h"
#include "game/titles/gallery/ui/photodiode.h"

namespace fracas::gallery {
namespace {

constexpr const char* kKindKey = "gallery/gun";
constexpr std::array kKindNames{"none", "pointer", "photodiode"};

void visitNumbers(auto& settings, const auto& visit)
{
    constexpr float offset = AimCorrection::kMostOffset;
    visit("gallery/gunOffsetX", settings.correction.offset.x, -offset, offset);
    visit("gallery/gunOffsetY", settings.correction.offset.y, -offset, offset);
    visit("gallery/gunScaleX", settings.correction.scale.x, AimCorrection::kLeastScale,
          AimCorrection::kMostScale);
    visit("gallery/gunScaleY", settings.correction.scale.y, AimCorrection::kLeastScale,
          AimCorrection::kMostScale);
    visit("gallery/gunDelay", settings.displayDelay, 0, kMostDisplayDelay);
}

} // namespace

GunSettings GunSettings::load(const FrontHost& host)
{
    GunSettings settings{.border = host.setting(kGunBorderSetting).toInt() == 1};
    const auto name =
        std::ranges::find(kKindNames, host.setting(kKindKey).toString().toLower().toStdString());
    if (name != kKindNames.end())
        settings.kind = static_cast<GunKind>(name - kKindNames.begin());
    visitNumbers(settings, [&]<class T>(const char* key, T& value, double least, double most) {
        bool isNumber = false;
        const double stored = host.setting(key).toDouble(&isNumber);
        if (isNumber && stored >= least && stored <= most)
            value = static_cast<T>(stored);
    });
    return settings;
}

void GunSettings::save(FrontHost& host) const
{
    host.setSetting(kKindKey, kKindNames[static_cast<std::size_t>(kind)]);
    host.setSetting(kGunBorderSetting, border ? 1 : 0);
    visitNumbers(*this, [&](const char* key, double value, double, double) { host.setSetting(key, value); });
}

Point GunSettings::aim(Point reported, Point viewSize) const
{
    if (kind != GunKind::Pointer)
        return reported;
    return isOffScreen(reported, viewSize) ? viewSize * -1 : correction.apply(reported, viewSize);
}

} // namespace fracas::gallery
