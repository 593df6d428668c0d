add_executable(fracas-server commands.cpp config.cpp console.cpp main.cpp)
target_link_libraries(fracas-server PRIVATE fracas_server_lib fracas_rules)
set_target_properties(fracas-server PROPERTIES AUTOMOC ON)
