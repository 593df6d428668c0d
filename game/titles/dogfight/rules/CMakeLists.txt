fracas_library(dogfight_rules OPTIMISED
    SOURCES aim.cpp command.cpp course.cpp crew.cpp dogfight.cpp events.cpp fate.cpp files.cpp flight.cpp formats.cpp
        geometry.cpp input.cpp keys.cpp level.cpp mission_file.cpp pilot.cpp step.cpp weapons.cpp
    LIBRARIES fracas_core)
