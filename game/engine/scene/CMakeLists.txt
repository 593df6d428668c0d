fracas_library(scene SOURCES canvas.cpp palette.cpp scene.cpp LIBRARIES fracas_core)
