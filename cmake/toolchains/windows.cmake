# Windows 10 and later on x86-64, through MinGW's headers and the system's own C library.
set(CMAKE_SYSTEM_NAME Windows)
set(zig_target x86_64-windows-gnu)
include("${CMAKE_CURRENT_LIST_DIR}/zig.cmake")

# The command writes game.res: the icon, the manifest, and the version that the project gives.
function(troupe_adapt_game_ target folder)
    file(WRITE "${folder}/version.txt" "${PROJECT_VERSION}")
    # A windowed program opens no console.
    target_link_options(${target} PRIVATE LINKER:--subsystem,windows "${folder}/game.res")
    set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS "${folder}/game.res")
endfunction()
