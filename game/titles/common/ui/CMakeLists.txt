fracas_library(common_ui SOURCES menu.cpp LIBRARIES fracas_common_view)
