# The CMake functions that games call. Names that end in an underscore are private.
include_guard(GLOBAL)

# Functions keep the policies in force here, whichever the calling project asks for.
cmake_policy(VERSION 3.25)

include("${CMAKE_CURRENT_LIST_DIR}/Dependencies.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Paths.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Assets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Generate.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Players.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Identity.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Live.cmake")

# troupe_add_game(<name> SCHEMAS <file or folder>... [SOURCES <file or folder>...] [ASSETS <folder>])
#
# Adds the executable <name>, with a main that takes the standard flags.
function(troupe_add_game name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "ASSETS" "SCHEMAS;SOURCES")
    set(call "troupe_add_game(${name})")
    troupe_refuse_unparsed_("${call}" "SCHEMAS, SOURCES or ASSETS" ${arg_UNPARSED_ARGUMENTS})
    troupe_resolve_schemas_(schemas "${call}" ${arg_SCHEMAS})
    troupe_resolve_sources_(sources ${arg_SOURCES})
    if(NOT schemas)
        message(FATAL_ERROR "${call}: SCHEMAS must name at least one file or folder.")
    endif()

    troupe_resolve_assets_(assets ${name} "${call}")

    add_executable(${name} ${sources})
    troupe_generate_(${name} WITH_MAIN SCHEMAS ${schemas} CHECKED ${sources} ASSETS ${assets})
    troupe_link_(${name} Troupe::app)
    set_target_properties(${name} PROPERTIES
        TROUPE_SCHEMAS "${schemas}" TROUPE_SOURCES "${sources}" TROUPE_ASSETS "${assets}")
    if(NOT TROUPE_FOR_DEV AND NOT EMSCRIPTEN)
        troupe_add_identity_(${name})
    endif()
    if(TROUPE_FOR_PLAYERS)
        troupe_record_game_(${name})
    elseif(TROUPE_FOR_DEV)
        troupe_add_live_(${name} ${arg_SOURCES})
    endif()
endfunction()

# troupe_add_test(<name> [GAME <game>] [SCHEMAS <file or folder>...] [SOURCES <file or folder>...]
#                 [ASSETS <folder>] [LIBRARIES <library>...])
#
# Adds the executable <name> and a CTest test that runs it. It has the game's schemas, sources and assets as well as its
# own; one of its sources defines main. It links no renderer and no window.
function(troupe_add_test name)
    troupe_add_program_(${name} troupe_add_test ${ARGN})
    add_test(NAME ${name} COMMAND ${name})
endfunction()

# The executable of troupe_add_test. Errors name `caller`.
function(troupe_add_program_ name caller)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "GAME;ASSETS" "SCHEMAS;SOURCES;LIBRARIES")
    set(call "${caller}(${name})")
    troupe_refuse_unparsed_("${call}" "GAME, SCHEMAS, SOURCES, ASSETS or LIBRARIES" ${arg_UNPARSED_ARGUMENTS})

    set(game_schemas "")
    set(game_sources "")
    set(game_assets "")
    if(DEFINED arg_GAME)
        if(TARGET ${arg_GAME})
            get_property(game_schemas TARGET ${arg_GAME} PROPERTY TROUPE_SCHEMAS)
            get_property(game_sources TARGET ${arg_GAME} PROPERTY TROUPE_SOURCES)
            get_property(game_assets TARGET ${arg_GAME} PROPERTY TROUPE_ASSETS)
        endif()
        if(NOT game_schemas)
            message(FATAL_ERROR "${call}: GAME '${arg_GAME}' was not made by an earlier troupe_add_game.")
        endif()
    endif()
    troupe_resolve_schemas_(schemas "${call}" ${game_schemas} ${arg_SCHEMAS})
    troupe_resolve_sources_(sources ${game_sources} ${arg_SOURCES})
    troupe_resolve_assets_(assets ${name} "${call}")
    if(NOT schemas)
        message(FATAL_ERROR "${call}: give a GAME, or SCHEMAS with at least one file or folder.")
    endif()

    add_executable(${name} ${sources})
    # The game's own build reports on the game's sources.
    set(own_sources ${sources})
    list(REMOVE_ITEM own_sources "" ${game_sources})
    troupe_generate_(${name} SCHEMAS ${schemas} CHECKED ${own_sources} ASSETS ${game_assets} ${assets})
    troupe_link_(${name} ${arg_LIBRARIES} Troupe::assets)
    if(DEFINED arg_GAME)
        target_include_directories(${name} PRIVATE "$<TARGET_PROPERTY:${arg_GAME},INCLUDE_DIRECTORIES>")
        target_compile_definitions(${name} PRIVATE "$<TARGET_PROPERTY:${arg_GAME},COMPILE_DEFINITIONS>")
    endif()
endfunction()

# troupe_install_notices(DESTINATION <folder>)
#
# Installs the licences of the libraries and the font that Troupe brings to a game.
function(troupe_install_notices)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "DESTINATION" "")
    troupe_refuse_unparsed_(troupe_install_notices DESTINATION ${arg_UNPARSED_ARGUMENTS})
    if(NOT DEFINED arg_DESTINATION)
        message(FATAL_ERROR "troupe_install_notices: DESTINATION must name a folder.")
    endif()
    get_property(notices GLOBAL PROPERTY TROUPE_NOTICES)
    install(DIRECTORY "${notices}/" DESTINATION "${arg_DESTINATION}")
endfunction()

# target_link_libraries would hold the project's own calls to the same form, with PRIVATE or without.
function(troupe_link_ target)
    set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES ${ARGN})
endfunction()

function(troupe_refuse_unparsed_ call keywords)
    if(ARGC GREATER 2)
        message(FATAL_ERROR "${call}: expected ${keywords} before '${ARGV2}'.")
    endif()
endfunction()
