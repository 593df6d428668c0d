fracas_library(rehearsal SOURCES rehearsal.cpp LIBRARIES fracas_views fracas_rules fracas_content)

add_executable(snapshot snapshot.cpp)
target_link_libraries(snapshot PRIVATE fracas_rehearsal fracas_offscreen)

fracas_test(view DISPLAY LIBRARIES fracas_rehearsal fracas_render fracas_audio)
