find_package(benchmark REQUIRED)

add_executable(render_bench render_bench.cpp)
target_link_libraries(render_bench PRIVATE fracas_rehearsal fracas_offscreen benchmark::benchmark)

add_executable(mixer_bench mixer_bench.cpp)
target_link_libraries(mixer_bench PRIVATE fracas_audio benchmark::benchmark_main)

add_executable(rules_bench rules_bench.cpp)
target_link_libraries(rules_bench PRIVATE fracas_rules fracas_content benchmark::benchmark)

add_executable(replay_bench replay_bench.cpp)
target_link_libraries(replay_bench PRIVATE fracas_app fracas_test_replays benchmark::benchmark)

add_executable(editor_bench editor_bench.cpp)
target_link_libraries(editor_bench PRIVATE fracas_editor_map fracas_offscreen benchmark::benchmark)

add_subdirectory(programs)
