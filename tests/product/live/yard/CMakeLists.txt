cmake_minimum_required(VERSION 3.25)
project(yard C)

find_package(Troupe REQUIRED)
add_compile_options(-Wall -Wextra -Werror)
troupe_add_game(yard SCHEMAS schema SOURCES src ASSETS assets)
