# What `troupe package` adds to a game's build.

# Writes where a game's parts are, a path to a line. A toolchain file may define troupe_adapt_game_(<target> <folder>),
# to add what its platform needs; the command fills that folder before it builds.
function(troupe_record_game_ target)
    set(work "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.troupe/package")
    get_property(notices GLOBAL PROPERTY TROUPE_NOTICES)
    get_property(assets TARGET ${target} PROPERTY TROUPE_ASSETS)
    get_property(schemas TARGET ${target} PROPERTY TROUPE_SCHEMAS)
    list(JOIN schemas "\n" schemas)
    file(GENERATE OUTPUT "${CMAKE_BINARY_DIR}/troupe-games/${target}"
        CONTENT "$<TARGET_FILE_BASE_NAME:${target}>\n$<TARGET_FILE:${target}>\n${assets}\n${notices}\n${work}\n${schemas}\n")
    # __FILE__ would tell players where the author keeps things.
    target_compile_options(${target} PRIVATE
        "-ffile-prefix-map=${CMAKE_SOURCE_DIR}/=" "-ffile-prefix-map=${CMAKE_BINARY_DIR}/=")
    if(COMMAND troupe_adapt_game_)
        troupe_adapt_game_(${target} "${work}")
    endif()
endfunction()
