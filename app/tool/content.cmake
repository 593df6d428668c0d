fracas_library(tool_content
    SOURCES content_check.cpp content_commands.cpp content_picture.cpp
    LIBRARIES fracas_content fracas_art fracas_audio_files fracas_topdown_rules Qt6::Gui Qt6::Svg)
