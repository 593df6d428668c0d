#include "game/engine/scene/palette.h"

#include <cmath>
#include <numbers>

namespace fracas {
namespace {

using Outline = std::vector<std::array<float, 2>>;

// Corners on a circle, starting at the top; every second one is pulled in to `inner`.
Outline radial(int corners, float inner)
{
    Outline outline;
    for (int i = 0; i < corners; ++i) {
        const float angle =
            2 * std::numbers::pi_v<float> * static_cast<float>(i) / static_cast<float>(corners);
        const float radius = i % 2 == 0 ? 1 : inner;
        outline.push_back({radius * std::sin(angle), -radius * std::cos(angle)});
    }
    return outline;
}

} // namespace

Argb badgeColour(int badge)
{
    return palette::kPlayers[badge % palette::kPlayers.size()];
}

std::vector<std::array<float, 2>> badgeOutline(int badge)
{
    constexpr float arm = 0.36F;
    switch ((badge + badge / 8) % 8) {
    case 0:
        return radial(20, 1);
    case 1:
        return {{-0.82F, -0.82F}, {0.82F, -0.82F}, {0.82F, 0.82F}, {-0.82F, 0.82F}};
    case 2:
        return {{0, -0.95F}, {1, 0.8F}, {-1, 0.8F}};
    case 3:
        return radial(4, 1);
    case 4:
        return radial(10, 0.5F);
    case 5:
        return {{-arm, -1}, {arm, -1}, {arm, -arm}, {1, -arm}, {1, arm},   {arm, arm},
                {arm, 1},   {-arm, 1}, {-arm, arm}, {-1, arm}, {-1, -arm}, {-arm, -arm}};
    case 6:
        return {{-1, -0.8F}, {1, -0.8F}, {0, 0.95F}};
    default:
        return {{-0.9F, -0.9F}, {0.9F, -0.9F}, {0.3F, 0}, {0.9F, 0.9F}, {-0.9F, 0.9F}, {-0.3F, 0}};
    }
}

} // namespace fracas
