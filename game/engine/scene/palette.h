// The product's one palette and typeface, and the badges that tell players apart.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace fracas {

using Argb = std::uint32_t;

namespace palette {

constexpr const char* kTypeface = "Play";

constexpr Argb kInk = 0xff14161f; // outlines, and the darkest background
constexpr Argb kNight = 0xff1c2030;
constexpr Argb kSlate = 0xff2a3045;
constexpr Argb kSteel = 0xff47506b;
constexpr Argb kMist = 0xff9aa3bd;
constexpr Argb kPaper = 0xfff4f1e8;
constexpr Argb kAmber = 0xffffb629; // the accent
constexpr Argb kGood = 0xff6fd66a;
constexpr Argb kBad = 0xffff5a4f;

constexpr std::array<Argb, 8> kPlayers{0xffff5a4f, 0xff3fa2ff, 0xffffd23f, 0xff5fe07a,
                                       0xffb879ff, 0xffff9038, 0xff45e3dc, 0xffff8fd0};
constexpr std::array<Argb, 2> kTeams{kPlayers[0], kPlayers[1]};

} // namespace palette

// A badge, from 0 to 63, is a pair of colour and shape. The first eight differ in both.
Argb badgeColour(int badge);
// A polygon within -1..1, with y down, every point of which can be seen from the origin.
std::vector<std::array<float, 2>> badgeOutline(int badge);

} // namespace fracas
