# Every drawing below this folder, as :/art/PATH.
file(GLOB_RECURSE drawings CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.svg)
add_library(fracas_art STATIC)
target_link_libraries(fracas_art PUBLIC Qt6::Core)
qt_add_resources(fracas_art art PREFIX /art FILES ${drawings})
