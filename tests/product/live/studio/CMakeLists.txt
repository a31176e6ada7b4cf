cmake_minimum_required(VERSION 3.25)
project(studio C)

find_package(Troupe REQUIRED)
troupe_add_game(studio SCHEMAS studio.yaml SOURCES studio.c ASSETS assets)
