# The browser, with the Emscripten in the folder that $TROUPE_EMSCRIPTEN names.
include("$ENV{TROUPE_EMSCRIPTEN}/cmake/Modules/Platform/Emscripten.cmake")

# A player downloads all the code, and -O3 makes much more of it.
foreach(kind IN ITEMS C CXX)
    set(CMAKE_${kind}_FLAGS_RELEASE "-O2 -DNDEBUG" CACHE STRING "")
endforeach()
# conda-forge has no Binaryen of the very version that this Emscripten expects.
set(CMAKE_EXE_LINKER_FLAGS_INIT -Wno-version-check)
# A project may look for libraries among its own files.
list(APPEND CMAKE_FIND_ROOT_PATH "${CMAKE_SOURCE_DIR}" "${CMAKE_BINARY_DIR}")
