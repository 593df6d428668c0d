fracas_library(server_lib MOC
    SOURCES command_line.cpp connection.cpp embedded_server.cpp gate.cpp match_plan.cpp options.cpp participant.cpp
            party.cpp party_csv.cpp party_plan.cpp party_rounds.cpp programme.cpp quit_on_signals.cpp
            ranking.cpp room.cpp room_phases.cpp room_resuming.cpp roster.cpp server.cpp status_table.cpp venue.cpp
    LIBRARIES fracas_net fracas_replay)
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_DEFINITIONS FRACAS_VERSION="${PROJECT_VERSION}")

add_subdirectory(console)
add_subdirectory(panel)
