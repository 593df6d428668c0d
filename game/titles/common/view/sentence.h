// A translated sentence of the HUD with names in it, in whatever order its language puts them.
#pragma once

#include "game/titles/common/view/hud_pen.h"

namespace fracas {

// `parts` take the places of %1 to %9, and the words between them have `colour`. Each part stays a span of
// its own, so its colour is kept, and a name that is written from right to left turns nothing else round.
std::vector<Span> sentence(const QString& pattern, const std::vector<Span>& parts,
                           Argb colour = palette::kPaper);
std::vector<Span> withIcon(Span icon, std::vector<Span> spans);

} // namespace fracas
