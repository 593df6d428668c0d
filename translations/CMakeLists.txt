# Every fracas_LANGUAGE.ts here, as :/translations/fracas_LANGUAGE.qm. The English one holds only plural forms.
# To update it: lupdate -I . -pluralonly -locations none app server game -ts translations/fracas_en.ts
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

file(GLOB sources CONFIGURE_DEPENDS fracas_*.ts)
qt_add_translation(compiled ${sources} OPTIONS -silent)
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
fracas_library(translations SOURCES ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp LIBRARIES Qt6::Core)
qt_add_resources(fracas_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
