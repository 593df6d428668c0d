add_subdirectory(art)
add_subdirectory(data)
add_subdirectory(levels)
add_subdirectory(sound)
