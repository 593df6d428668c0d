# The window's style sheet, icons and launcher pictures, as :/ui/PATH.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qss *.svg *.jpg)
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
fracas_library(ui SOURCES ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp LIBRARIES Qt6::Core)
qt_add_resources(fracas_ui ui PREFIX /ui FILES ${files})
