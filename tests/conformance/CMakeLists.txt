# The rules alone, as the product builds them.
add_executable(hash_probe hash_probe.cpp)
target_link_libraries(hash_probe PRIVATE fracas_rules)

# add_probe(NAME COMPILER FLAGS...) builds the rules again. CMake has one compiler for a build, hence the commands.
file(GLOB probe_sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
    ${PROJECT_SOURCE_DIR}/game/engine/core/*.cpp
    ${PROJECT_SOURCE_DIR}/game/titles/*/rules/*.cpp
    ${PROJECT_SOURCE_DIR}/game/titles/rules_table.cpp
    ${CMAKE_CURRENT_SOURCE_DIR}/hash_probe.cpp)
function(add_probe name)
    foreach(source ${probe_sources})
        string(MAKE_C_IDENTIFIER ${name}_${source} object)
        add_custom_command(OUTPUT ${object}.o
            COMMAND ${CMAKE_CXX_COMPILER_LAUNCHER} ${ARGN} -std=c++20 -O2 -ffp-contract=off -I${PROJECT_SOURCE_DIR}
                    -MD -MF ${object}.d -c ${PROJECT_SOURCE_DIR}/${source} -o ${object}.o
            DEPFILE ${object}.d
            VERBATIM)
        list(APPEND objects ${object}.o)
    endforeach()
    add_custom_command(OUTPUT ${name} COMMAND ${ARGN} ${objects} -o ${name} DEPENDS ${objects} VERBATIM)
    set(probes ${probes} ${CMAKE_CURRENT_BINARY_DIR}/${name} PARENT_SCOPE)
endfunction()

find_program(CLANG_COMPILER NAMES clang++-16 clang++ REQUIRED)
add_probe(probe_clang ${CLANG_COMPILER})
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    add_probe(probe_fma ${CMAKE_CXX_COMPILER} -mfma)
endif()
add_custom_target(probes DEPENDS ${probes})
list(JOIN probes "," probe_list)

fracas_test(determinism LIBRARIES fracas_rules fracas_server_lib)
target_compile_definitions(determinism_test PRIVATE FRACAS_PROBES="${probe_list}")
add_dependencies(determinism_test probes)

fracas_test(link LIBRARIES fracas_rules fracas_server_lib fracas_test_virtual_match)
fracas_test(aim LIBRARIES fracas_test_duel fracas_server_lib fracas_test_virtual_match)
set_tests_properties(determinism link PROPERTIES LABELS soak)

fracas_test(layering LIBRARIES fracas_test_processes)
target_compile_definitions(layering_test PRIVATE FRACAS_PLAIN_PROBE="$<TARGET_FILE:hash_probe>")
fracas_test(senses DISPLAY LIBRARIES fracas_rehearsal fracas_offscreen fracas_audio)
