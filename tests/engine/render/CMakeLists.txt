fracas_library(offscreen SOURCES offscreen.cpp LIBRARIES fracas_render)
fracas_test(render DISPLAY LIBRARIES fracas_offscreen fracas_content)
fracas_test(space DISPLAY LIBRARIES fracas_offscreen)
fracas_test(scripts DISPLAY LIBRARIES fracas_offscreen)
