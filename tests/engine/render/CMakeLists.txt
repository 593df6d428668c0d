fracas_library(offscreen SOURCES offscreen.cpp LIBRARIES fracas_render)
