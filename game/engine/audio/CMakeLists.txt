add_subdirectory(files)

pkg_check_modules(Sonivox REQUIRED IMPORTED_TARGET sonivox)

fracas_library(audio MOC OPTIMISED
    SOURCES audio_output.cpp audio_player.cpp audio_requests.cpp limiter.cpp mixer.cpp song_player.cpp
        sound_bank.cpp voice.cpp
    LIBRARIES fracas_audio_files fracas_core Qt6::Core)
target_link_libraries(fracas_audio PRIVATE fracas_sounds Qt6::Multimedia PkgConfig::Sonivox)
