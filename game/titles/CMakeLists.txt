add_subdirectory(topdown/rules)
add_subdirectory(topdown/view)
add_subdirectory(tanks/rules)
add_subdirectory(tanks/view)
add_subdirectory(infantry/rules)
add_subdirectory(infantry/view)

fracas_library(rules SOURCES rules_table.cpp LIBRARIES fracas_tanks_rules fracas_infantry_rules)
fracas_library(views SOURCES view_table.cpp LIBRARIES fracas_tanks_view fracas_infantry_view)
