# Every level and tileset below this folder, as :/levels/PATH. Qt links the resources into whatever uses the
# library, which needs a source of its own to exist.
file(GLOB_RECURSE levels CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.tmx *.tsx *.arena *.gallery dogfight/*.txt)
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
fracas_library(levels SOURCES ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp LIBRARIES Qt6::Core)
qt_add_resources(fracas_levels levels PREFIX /levels FILES ${levels})
