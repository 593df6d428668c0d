# Every drawing below this folder, as :/art/PATH. Qt links the resources into whatever uses the library, which
# needs a source of its own to exist.
file(GLOB_RECURSE drawings CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.svg)
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
fracas_library(art SOURCES ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp LIBRARIES Qt6::Core)
qt_add_resources(fracas_art art PREFIX /art FILES ${drawings})
