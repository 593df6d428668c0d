fracas_library(dogfight_hull OPTIMISED SOURCES hull.cpp hull_model.cpp LIBRARIES fracas_core)

add_executable(make-hull main.cpp)
target_link_libraries(make-hull PRIVATE fracas_dogfight_hull)
set_target_properties(make-hull PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
