pkg_check_modules(FUZZ_ZSTD REQUIRED IMPORTED_TARGET libzstd)
fracas_library(fuzz_targets
    SOURCES case.cpp crowd.cpp field_editor.cpp mutator.cpp stage.cpp
        discovery_target.cpp maps_target.cpp packets_target.cpp packs_target.cpp pairing_target.cpp
        replays_target.cpp states_target.cpp texts_target.cpp
        ${PROJECT_SOURCE_DIR}/game/engine/assets/pcx.cpp ${PROJECT_SOURCE_DIR}/server/console/config.cpp
    LIBRARIES fracas_audio_files fracas_rules fracas_server_lib fracas_test_maps fracas_views PkgConfig::FUZZ_ZSTD)
target_compile_options(fracas_fuzz_targets PRIVATE -O1)
fracas_test(fuzz LIBRARIES fracas_fuzz_targets)

# Every build compiles it, and the one that tests/fuzz/run makes gives it libFuzzer's main().
add_library(fracas_fuzz_entry OBJECT main.cpp)
target_link_libraries(fracas_fuzz_entry PUBLIC fracas_fuzz_targets)
set_target_properties(fracas_fuzz_entry PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
if(CMAKE_BUILD_TYPE STREQUAL Fuzz)
    add_executable(fuzzer $<TARGET_OBJECTS:fracas_fuzz_entry>)
    target_link_libraries(fuzzer PRIVATE fracas_fuzz_targets)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
    set_target_properties(fuzzer PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
endif()
