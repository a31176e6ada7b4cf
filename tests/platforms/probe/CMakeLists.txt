# A game that prints what reaches it from the devices. It has a main of its own.
cmake_minimum_required(VERSION 3.25)
project(probe C)

find_package(Troupe REQUIRED)
troupe_add_game(probe SCHEMAS schema SOURCES src)
set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/probe.gen/troupe-main.c" PROPERTIES HEADER_FILE_ONLY ON)
