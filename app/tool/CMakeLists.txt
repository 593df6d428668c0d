include(content.cmake)

add_executable(fracas-tool bad_link.cpp lan_commands.cpp main.cpp output.cpp simulate_command.cpp swarm_command.cpp)
target_link_libraries(fracas-tool PRIVATE fracas_rules fracas_server_lib fracas_tool_content)
