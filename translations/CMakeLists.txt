# Every fracas_LANGUAGE.ts here, as :/translations/fracas_LANGUAGE.qm. The English one holds only plural forms.
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

file(GLOB sources CONFIGURE_DEPENDS fracas_*.ts)
qt_add_translation(compiled ${sources} OPTIONS -silent)
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
fracas_library(translations SOURCES ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp LIBRARIES Qt6::Core)
qt_add_resources(fracas_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

add_executable(list-strings EXCLUDE_FROM_ALL list_strings.cpp)
target_link_libraries(list-strings PRIVATE fracas_rules fracas_views Qt6::Core)
set_target_properties(list-strings PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# Brings the .ts files up to date with the sources.
add_custom_target(update-translations
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/extract $<TARGET_FILE:Qt6::lupdate> $<TARGET_FILE:list-strings> ${sources}
    VERBATIM)
