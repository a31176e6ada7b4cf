cmake_minimum_required(VERSION 3.25)
project(arena C)

find_package(Troupe REQUIRED)
troupe_add_game(arena SCHEMAS schema SOURCES src ASSETS assets)
