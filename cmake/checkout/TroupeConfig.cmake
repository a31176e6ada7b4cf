# With -DTroupe_DIR=<this folder>, find_package(Troupe) builds this checkout as part of the game. Nothing is installed.
if(NOT TARGET Troupe::core)
    add_subdirectory("${CMAKE_CURRENT_LIST_DIR}/../.." "${CMAKE_BINARY_DIR}/_troupe" EXCLUDE_FROM_ALL)
endif()
