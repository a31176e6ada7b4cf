# Finds a target's asset files, and keeps a copy of them beside its executable.

# Sets `result` to the folder that the caller's arg_ASSETS names, or to nothing.
function(troupe_resolve_assets_ result target call)
    set(folder "")
    if(DEFINED arg_ASSETS OR "ASSETS" IN_LIST arg_KEYWORDS_MISSING_VALUES)
        get_filename_component(folder "${arg_ASSETS}" ABSOLUTE)
        if(NOT DEFINED arg_ASSETS OR NOT IS_DIRECTORY "${folder}")
            message(FATAL_ERROR "${call}: ASSETS must name a folder, and '${arg_ASSETS}' is not one.")
        endif()
        set(placed "${CMAKE_CURRENT_BINARY_DIR}/${target}.assets")
        cmake_path(IS_PREFIX folder "${placed}" NORMALIZE holds_its_copy)
        if(holds_its_copy)
            message(FATAL_ERROR "${call}: ASSETS '${arg_ASSETS}' would hold its own copy, ${placed}. "
                "Give the assets a folder of their own, such as 'assets'.")
        endif()
    endif()
    set(${result} "${folder}" PARENT_SCOPE)
endfunction()

# troupe_place_assets_(<target> <variable for the files> <absolute folder>...)
# The copy is named after the executable, so that games in one folder keep apart.
function(troupe_place_assets_ target result)
    set(files "")
    foreach(folder IN LISTS ARGN)
        troupe_files_under_(found "${folder}" *)
        foreach(path IN LISTS found)
            # No rule could make a broken link.
            if(EXISTS "${path}")
                list(APPEND files "${path}")
            endif()
        endforeach()
    endforeach()
    set(${result} "${files}" PARENT_SCOPE)
    if(NOT ARGN)
        return()
    endif()

    set(work "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.troupe")
    set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/place_assets.py")
    set(stamp "${work}/assets-$<CONFIG>.stamp")
    troupe_write_listing_("${work}/assets.sha1" ${files})
    add_custom_command(
        OUTPUT "${stamp}"
        COMMAND "${TROUPE_PYTHON}" "${script}" "$<TARGET_FILE_DIR:${target}>/$<TARGET_FILE_NAME:${target}>.assets" ${ARGN}
        COMMAND "${CMAKE_COMMAND}" -E touch "${stamp}"
        DEPENDS ${files} "${work}/assets.sha1" "${script}"
        COMMENT "Placing ${target}'s assets"
        VERBATIM)
    target_sources(${target} PRIVATE "${stamp}")
endfunction()
