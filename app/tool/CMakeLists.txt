include(content.cmake)

fracas_library(bad_link SOURCES bad_link.cpp LIBRARIES fracas_net)

add_executable(fracas-tool lan_commands.cpp main.cpp output.cpp pair_command.cpp simulate_command.cpp swarm_command.cpp)
target_link_libraries(fracas-tool PRIVATE fracas_bad_link fracas_replay fracas_rules fracas_server_lib fracas_tool_content)
