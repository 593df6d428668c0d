find_package(benchmark REQUIRED)

add_executable(render_bench render_bench.cpp)
target_link_libraries(render_bench PRIVATE fracas_rehearsal fracas_offscreen benchmark::benchmark)

add_executable(maps_bench maps_bench.cpp)
target_link_libraries(maps_bench PRIVATE fracas_test_maps benchmark::benchmark)

add_executable(mixer_bench mixer_bench.cpp)
target_link_libraries(mixer_bench PRIVATE fracas_audio benchmark::benchmark_main)

add_executable(rules_bench rules_bench.cpp)
target_link_libraries(rules_bench PRIVATE fracas_rules fracas_content benchmark::benchmark)

add_executable(duels duels.cpp)
target_link_libraries(duels PRIVATE fracas_bad_link fracas_server_lib fracas_test_duel)

add_executable(replay_bench replay_bench.cpp)
target_link_libraries(replay_bench PRIVATE fracas_app fracas_test_replays benchmark::benchmark)

add_executable(editor_bench editor_bench.cpp)
target_link_libraries(editor_bench PRIVATE fracas_editor_map fracas_offscreen benchmark::benchmark)
