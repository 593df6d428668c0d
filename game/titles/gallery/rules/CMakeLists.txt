fracas_library(gallery_rules OPTIMISED
    SOURCES booth.cpp booth_file.cpp bot.cpp catalogue.cpp gallery.cpp paths.cpp shots.cpp waves.cpp
    LIBRARIES fracas_core)
