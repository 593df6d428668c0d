find_package(benchmark REQUIRED)

add_executable(render_bench render_bench.cpp)
target_link_libraries(render_bench PRIVATE fracas_rehearsal fracas_offscreen benchmark::benchmark)
