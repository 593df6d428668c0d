pkg_check_modules(damage REQUIRED IMPORTED_TARGET x11 xdamage)

add_executable(bench duels.cpp files.cpp gauges.cpp inputs.cpp links.cpp main.cpp monitor.cpp peers.cpp report.cpp
    rules.cpp servers.cpp waits.cpp windows.cpp)
target_link_libraries(bench PRIVATE fracas_bad_link fracas_editor_map fracas_server_lib fracas_test_duel
    fracas_test_maps fracas_test_processes PkgConfig::damage)
target_compile_options(bench PRIVATE -O1)
