cmake_minimum_required(VERSION 3.25)
project(keeper VERSION 2.5.1 LANGUAGES C)

find_package(Troupe REQUIRED)
# The tests draw the assets.
troupe_add_game(keeper SCHEMAS schema SOURCES src ASSETS assets)
