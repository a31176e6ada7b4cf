# Compiles for `zig_target` with the zig that $TROUPE_ZIG names, or else the one on the PATH.
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER "${CMAKE_CURRENT_LIST_DIR}/zig/cc" -target ${zig_target})
set(CMAKE_CXX_COMPILER "${CMAKE_CURRENT_LIST_DIR}/zig/c++" -target ${zig_target})
set(CMAKE_AR "${CMAKE_CURRENT_LIST_DIR}/zig/ar" CACHE FILEPATH "")
set(CMAKE_RANLIB "${CMAKE_CURRENT_LIST_DIR}/zig/ranlib" CACHE FILEPATH "")
set(CMAKE_RC_COMPILER "${CMAKE_CURRENT_LIST_DIR}/zig/rc")

# Unless told, zig adds debug information, which is slow to make and holds the author's paths.
# It also builds its runtime once for each way of linking, so CMake's trials link as a game does.
set(CMAKE_C_FLAGS_INIT "-g0 -ffunction-sections -fdata-sections -s -O2")
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT}")
set(CMAKE_EXE_LINKER_FLAGS_INIT "-s -Wl,--gc-sections")
# Its linker writes no dependency file.
set(CMAKE_LINK_DEPENDS_USE_LINKER OFF)

# The system's libraries are no use to a player.
list(APPEND CMAKE_FIND_ROOT_PATH "${CMAKE_SOURCE_DIR}" "${CMAKE_BINARY_DIR}")
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
