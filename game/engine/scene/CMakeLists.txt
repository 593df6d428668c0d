fracas_library(scene SOURCES palette.cpp LIBRARIES fracas_core)
