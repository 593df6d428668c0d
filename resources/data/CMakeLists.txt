# The games' data files, as :/data/GAME/NAME. Qt links the resources into whatever uses the library, which needs
# a source of its own to exist.
file(GLOB_RECURSE data CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.txt)
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
fracas_library(data SOURCES ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp LIBRARIES Qt6::Core)
qt_add_resources(fracas_data data PREFIX /data FILES ${data})
