// Gives the application's widgets the product's palette, typeface and style sheet.
#pragma once

namespace fracas {

void applyTheme();

} // namespace fracas
