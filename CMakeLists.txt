cmake_minimum_required(VERSION 3.25)
project(Fracas VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(FRACAS_MODULES_FROM_PROGRAMS ../lib/fracas) # in the build as in an installation
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/fracas)

option(FRACAS_TESTS "Build the tests and benchmarks" ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets OpenGL OpenGLWidgets Network Multimedia Svg)
find_package(PkgConfig REQUIRED)
find_package(tl-expected REQUIRED)

include_directories(${PROJECT_SOURCE_DIR})
# Fused multiply-add would make floats differ between machines.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
add_compile_definitions(_REENTRANT) # SDL asks for it, and precompiled headers need the same macros everywhere
add_link_options(LINKER:--as-needed)

# fracas_library(NAME [MOC] [OPTIMISED] SOURCES ... [LIBRARIES ...]) declares a folder's target, fracas_NAME.
# OPTIMISED is for code that a debug build must still run in real time.
function(fracas_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC;OPTIMISED" "" "SOURCES;LIBRARIES")
    add_library(fracas_${name} STATIC ${arg_SOURCES})
    target_link_libraries(fracas_${name} PUBLIC ${arg_LIBRARIES})
    set_target_properties(fracas_${name} PROPERTIES AUTOMOC ${arg_MOC})
    if(arg_OPTIMISED)
        target_compile_options(fracas_${name} PRIVATE $<$<NOT:$<CONFIG:Fuzz>>:-O2>)
    endif()
endfunction()

add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(game)
add_subdirectory(server)
add_subdirectory(editor)
add_subdirectory(app)
add_subdirectory(resources/desktop)

if(FRACAS_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

add_subdirectory(game/precompiled)
fracas_precompile_folder(${PROJECT_SOURCE_DIR})
