fracas_library(scene OPTIMISED SOURCES canvas.cpp palette.cpp scene.cpp shapes.cpp space.cpp sparks.cpp
    LIBRARIES fracas_core)
