# Gives a game the identity of its schema and its C, by which netplay tells another build.
#
# It is written into the linked file, so that no edit compiles more for it. Whatever changes it also links the game.

function(troupe_add_identity_ game)
    set(listing "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${game}.troupe/identity-$<CONFIG>.txt")
    add_custom_command(TARGET ${game} POST_BUILD
        COMMAND "${TROUPE_PYTHON}" -S "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/stamp_identity.py" "${listing}"
                "$<TARGET_FILE:${game}>"
        VERBATIM)
    # Only at the end has the project said all that it will about its game.
    cmake_language(EVAL CODE
        "cmake_language(DEFER DIRECTORY [==[${CMAKE_SOURCE_DIR}]==] CALL troupe_list_code_ ${game} [==[${listing}]==])")
endfunction()

# Sets `result` to the source folder of the project() that a target belongs to, or to nothing if it is not ours to read.
function(troupe_project_of_ result target)
    set(project "")
    if(TARGET "${target}" AND NOT target MATCHES "^(troupe_|Troupe::)")
        get_property(is_imported TARGET ${target} PROPERTY IMPORTED)
        get_property(folder TARGET ${target} PROPERTY SOURCE_DIR)
        if(NOT is_imported)
            get_directory_property(project DIRECTORY "${folder}" DEFINITION PROJECT_SOURCE_DIR)
        endif()
    endif()
    set(${result} "${project}" PARENT_SCOPE)
endfunction()

# Lists the sources and include folders of a game, and of the libraries of its own project. Those of other projects are
# left out, since they often have other files for each platform.
function(troupe_list_code_ game listing)
    get_property(folder TARGET ${game} PROPERTY BINARY_DIR)
    set(lines "generated=${folder}/${game}.gen\nproject=${CMAKE_SOURCE_DIR}\nbuild=${CMAKE_BINARY_DIR}\n")
    troupe_project_of_(home ${game})
    troupe_linked_by_(linked ${game})
    foreach(target IN LISTS linked)
        troupe_project_of_(project "${target}")
        if(NOT target STREQUAL game AND NOT (project AND project STREQUAL home))
            continue()
        endif()
        get_property(folder TARGET ${target} PROPERTY SOURCE_DIR)
        string(APPEND lines "folder=${folder}\n")
        foreach(key IN ITEMS SOURCES INTERFACE_SOURCES INCLUDE_DIRECTORIES INTERFACE_INCLUDE_DIRECTORIES)
            get_property(paths TARGET ${target} PROPERTY ${key})
            # One file cannot hold what differs from language to language.
            if(paths MATCHES "\\$<COMPILE_LANG")
                list(FILTER paths EXCLUDE REGEX "[<>]")
            endif()
            string(REPLACE INTERFACE_ "" key ${key})
            string(APPEND lines "${key}=${paths}\n")
        endforeach()
    endforeach()
    file(GENERATE OUTPUT "${listing}" CONTENT "${lines}" TARGET ${game})
endfunction()
