pkg_check_modules(REPLAY_CODECS REQUIRED IMPORTED_TARGET libzstd)

fracas_library(replay OPTIMISED
    SOURCES playback.cpp recorder.cpp replay_file.cpp replay_writer.cpp shelf.cpp state_stream.cpp state_table.cpp
        verify.cpp
    LIBRARIES fracas_net)
target_link_libraries(fracas_replay PRIVATE PkgConfig::REPLAY_CODECS)
