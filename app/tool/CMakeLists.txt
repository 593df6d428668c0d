include(content.cmake)
