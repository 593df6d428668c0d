pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2)

fracas_library(audio_files
    SOURCES midi.cpp packed_waveform.cpp wav.cpp
    LIBRARIES fracas_core)
target_link_libraries(fracas_audio_files PRIVATE PkgConfig::SDL2)
