cmake_minimum_required(VERSION 3.25)
project(towers C)

find_package(Troupe REQUIRED)
troupe_add_game(towers SCHEMAS schema SOURCES src)
