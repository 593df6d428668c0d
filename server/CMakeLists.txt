fracas_library(server_lib MOC
    SOURCES command_line.cpp connection.cpp embedded_server.cpp gate.cpp match_plan.cpp quit_on_signals.cpp
            ranking.cpp room.cpp room_phases.cpp roster.cpp server.cpp status_table.cpp
    LIBRARIES fracas_net)
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_DEFINITIONS FRACAS_VERSION="${PROJECT_VERSION}")

add_subdirectory(console)
add_subdirectory(panel)
