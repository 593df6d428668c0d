find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

# fracas_test(NAME [DISPLAY] [SERIAL] [SOURCES ...] LIBRARIES ...) builds NAME_test.cpp and runs it in a private
# network. DISPLAY gives it an X server. SERIAL is for real-time processes, which need the cores to themselves.
function(fracas_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "DISPLAY;SERIAL" "" "SOURCES;LIBRARIES")
    add_executable(${name}_test ${name}_test.cpp ${arg_SOURCES})
    target_link_libraries(${name}_test PRIVATE Qt6::Test rapidcheck ${arg_LIBRARIES})
    target_compile_options(${name}_test PRIVATE -O1)
    set_target_properties(${name}_test PROPERTIES AUTOMOC ON)
    add_test(NAME ${name}
        COMMAND ${PROJECT_SOURCE_DIR}/tests/support/isolate $<$<BOOL:${arg_DISPLAY}>:--display> $<TARGET_FILE:${name}_test>
        COMMAND_EXPAND_LISTS)
    set_tests_properties(${name} PROPERTIES
        TIMEOUT 600
        RUN_SERIAL ${arg_SERIAL}
        ENVIRONMENT "FRACAS_BIN=${PROJECT_BINARY_DIR}/bin;FRACAS_SOURCE=${PROJECT_SOURCE_DIR};RC_PARAMS=seed=1")
endfunction()

add_subdirectory(support)
add_subdirectory(engine/core)
add_subdirectory(engine/content)
add_subdirectory(engine/netcode)
add_subdirectory(engine/net)
add_subdirectory(engine/replay)
add_subdirectory(engine/render)
add_subdirectory(engine/audio)
add_subdirectory(titles/rules)
add_subdirectory(titles/view)
add_subdirectory(titles/cycles)
add_subdirectory(titles/gallery)
add_subdirectory(titles/dogfight)
add_subdirectory(titles/gallery_ui)
add_subdirectory(server)
add_subdirectory(editor)
add_subdirectory(editor/map)
add_subdirectory(editor/arena)
add_subdirectory(editor/gallery)
add_subdirectory(editor/space)
add_subdirectory(app)
add_subdirectory(conformance)
add_subdirectory(formats)
add_subdirectory(fuzz)
add_subdirectory(limits)
add_subdirectory(scenarios)
add_subdirectory(bench)
