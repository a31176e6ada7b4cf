# A game whose state depends on every bit that the maths library and cglm give. Each platform replays it.
cmake_minimum_required(VERSION 3.25)
project(maths C)

find_package(Troupe REQUIRED)
troupe_add_game(maths SCHEMAS schema SOURCES src)
