# A module, which content/images.cpp loads on first need: SDL2 and its decoders bring dozens of libraries that
# a server playing built-in levels never uses.
pkg_check_modules(SDL2_IMAGE REQUIRED IMPORTED_TARGET SDL2_image)
add_library(fracas_assets MODULE image_decoder.cpp pcx.cpp)
target_link_libraries(fracas_assets PRIVATE tl::expected PkgConfig::SDL2_IMAGE)
set_target_properties(fracas_assets PROPERTIES CXX_VISIBILITY_PRESET hidden)
