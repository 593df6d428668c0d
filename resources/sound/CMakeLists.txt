fracas_library(sound_generator OPTIMISED
    SOURCES generator/generator.cpp generator/phrase.cpp generator/recipe.cpp generator/score.cpp
        generator/source_reader.cpp generator/synthesis.cpp
    LIBRARIES tl::expected)
add_executable(make-sound generator/main.cpp)
target_link_libraries(make-sound PRIVATE fracas_sound_generator)
set_target_properties(make-sound PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} effects/*.sfx signals/*.sfx music/*.song)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/effects ${CMAKE_CURRENT_BINARY_DIR}/signals ${CMAKE_CURRENT_BINARY_DIR}/music)
set(sounds)
foreach(source IN LISTS sources)
    string(REGEX REPLACE "\\.sfx$" ".wav" sound ${CMAKE_CURRENT_BINARY_DIR}/${source})
    string(REGEX REPLACE "\\.song$" ".mid" sound ${sound})
    add_custom_command(OUTPUT ${sound}
        COMMAND make-sound ${CMAKE_CURRENT_SOURCE_DIR}/${source} ${sound}
        DEPENDS make-sound ${source}
        COMMENT "Making ${source}"
        VERBATIM)
    list(APPEND sounds ${sound})
endforeach()

# The files are :/sound/effects/NAME.wav, :/sound/signals/NAME.wav and :/sound/music/NAME.mid.
add_library(fracas_sounds OBJECT)
target_link_libraries(fracas_sounds PRIVATE Qt6::Core)
qt_add_resources(fracas_sounds sounds PREFIX /sound BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${sounds})
