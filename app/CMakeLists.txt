add_subdirectory(tool)
