cmake_minimum_required(VERSION 3.25)
project(swarm C)

find_package(Troupe REQUIRED)
troupe_add_game(swarm SCHEMAS schema SOURCES src/swarm.c src/chase.c)
