# Turns the files and folders that a project names into absolute paths.

# The files under a folder that match any pattern, less hidden ones such as an editor's lock files.
# The build configures itself again when one is added or removed.
function(troupe_files_under_ result folder)
    string(REGEX REPLACE "([[*?])" "[\\1]" literal_folder "${folder}")
    list(TRANSFORM ARGN PREPEND "${literal_folder}/" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files FOLLOW_SYMLINKS RELATIVE "${folder}" CONFIGURE_DEPENDS ${patterns})
    list(FILTER files EXCLUDE REGEX "(^|/)\\.")
    list(TRANSFORM files PREPEND "${folder}/")
    set(${result} "${files}" PARENT_SCOPE)
endfunction()

# Removing a file, or adding an old one, makes no file newer. A rule that depends on this list of them then runs.
function(troupe_write_listing_ path)
    string(SHA1 listing "${ARGN}")
    file(CONFIGURE OUTPUT "${path}" CONTENT "${listing}\n")
endfunction()

# Folders stay folders, so that the generator reads them as it does from the command line.
function(troupe_resolve_schemas_ result call)
    set(paths "")
    foreach(given IN LISTS ARGN)
        get_filename_component(path "${given}" ABSOLUTE)
        get_source_file_property(is_generated "${path}" GENERATED)
        if(NOT EXISTS "${path}" AND NOT is_generated)
            message(FATAL_ERROR "${call}: SCHEMAS names '${given}', but ${path} does not exist.")
        endif()
        list(APPEND paths "${path}")
    endforeach()
    list(REMOVE_DUPLICATES paths)
    set(${result} "${paths}" PARENT_SCOPE)
endfunction()

# A folder stands for every .c file under it.
function(troupe_resolve_sources_ result)
    set(files "")
    foreach(given IN LISTS ARGN)
        get_filename_component(path "${given}" ABSOLUTE)
        if(given MATCHES "^\\$<")
            list(APPEND files "${given}")
        elseif(IS_DIRECTORY "${path}")
            troupe_files_under_(found "${path}" *.c)
            list(APPEND files ${found})
        else()
            list(APPEND files "${path}")
        endif()
    endforeach()
    list(REMOVE_DUPLICATES files)
    set(${result} "${files}" PARENT_SCOPE)
endfunction()
