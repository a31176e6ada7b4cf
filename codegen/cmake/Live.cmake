# What `troupe dev` adds to a game's build: a module of the game's own code, and a host that loads it.
#
# The game's executable stays as its project made it, and is built only for the sake of steps such as POST_BUILD. The
# command runs the generator itself, and writes in the game's folder under troupe-dev/ the module's one extra source,
# and a list of sources in plain.txt.

# troupe_add_live_(<game> <SOURCES as given>...)
function(troupe_add_live_ game)
    if(NOT TARGET Troupe::live)
        message(FATAL_ERROR "This Troupe was built without live editing.")
    endif()
    set(work "${CMAKE_BINARY_DIR}/troupe-dev/${game}")
    troupe_add_host_(${game} "${work}")

    set(module ${game}_troupe_module)
    file(MAKE_DIRECTORY "${work}")
    if(NOT EXISTS "${work}/troupe-live.c")
        file(TOUCH "${work}/troupe-live.c")
    endif()
    add_library(${module} MODULE EXCLUDE_FROM_ALL "${work}/troupe-live.c")
    # Debuggers learn the types from the game's own files.
    set_source_files_properties("${work}/troupe-live.c" PROPERTIES COMPILE_OPTIONS -g1)

    get_property(schemas TARGET ${game} PROPERTY TROUPE_SCHEMAS)
    set(made_schemas "")
    foreach(path IN LISTS schemas)
        get_source_file_property(is_generated "${path}" GENERATED)
        if(is_generated)
            list(APPEND made_schemas "${path}")
        endif()
    endforeach()
    if(made_schemas)
        add_custom_target(${game}_troupe_schemas DEPENDS ${made_schemas})
    endif()

    set(folders "")
    foreach(given IN LISTS ARGN)
        get_filename_component(path "${given}" ABSOLUTE)
        if(IS_DIRECTORY "${path}")
            list(APPEND folders "${path}")
        endif()
    endforeach()
    set_target_properties(${module} PROPERTIES TROUPE_SOURCE_FOLDERS "${folders}")
    # Only at the end has the project said all that it will about its game.
    cmake_language(EVAL CODE
        "cmake_language(DEFER DIRECTORY [==[${CMAKE_SOURCE_DIR}]==] CALL troupe_finish_live_ ${game} [==[${work}]==])")
endfunction()

function(troupe_add_host_ game work)
    set(host ${game}_troupe_host)
    file(CONFIGURE OUTPUT "${work}/host.c" CONTENT [[
int tr_live_main(int argc, char **argv);

int main(int argc, char **argv) {
    return tr_live_main(argc, argv);
}
]])
    add_executable(${host} EXCLUDE_FROM_ALL "${work}/host.c")
    # The next edit may call any of Troupe's functions.
    set(whole Troupe::app Troupe::assets Troupe::core troupe_lib_musl)
    if(NOT TARGET troupe_lib_musl)
        list(TRANSFORM whole REPLACE "^troupe_" "Troupe::troupe_")
    endif()
    list(TRANSFORM whole REPLACE ".+" "$<TARGET_FILE:\\0>")
    set_target_properties(${host} PROPERTIES ENABLE_EXPORTS ON
        LINK_LIBRARIES "-Wl,--whole-archive;${whole};-Wl,--no-whole-archive;Troupe::live")

    # The module links this first, in place of the host. So it takes nothing from Troupe's archives, and a function that
    # nobody defines is the linker's error, as in any other build.
    set(stand_in ${game}_troupe_symbols)
    set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/list_symbols.py")
    add_custom_command(
        OUTPUT "${work}/symbols.c"
        COMMAND "${TROUPE_PYTHON}" "${script}" "${CMAKE_NM}" "$<TARGET_FILE:${host}>" "${work}/symbols.c"
        DEPENDS ${host} "${script}"
        VERBATIM)
    add_library(${stand_in} SHARED EXCLUDE_FROM_ALL "${work}/symbols.c")
    set_target_properties(${stand_in} PROPERTIES LINK_LIBRARIES "" LINK_OPTIONS "")
    set_target_properties(${host} ${stand_in} PROPERTIES
        COMPILE_OPTIONS "-w;-g0;-fno-builtin;-fno-lto;-fno-sanitize=all;-fvisibility=default")
endfunction()

# Gives the module all that the project gave its game, less the steps that run the generator.
function(troupe_copy_game_ game module)
    set(keys COMPILE_DEFINITIONS COMPILE_FEATURES COMPILE_FLAGS COMPILE_OPTIONS COMPILE_WARNING_AS_ERROR
        INCLUDE_DIRECTORIES LINK_DEPENDS LINK_DIRECTORIES LINK_FLAGS LINK_LIBRARIES LINK_OPTIONS LINKER_LANGUAGE
        MANUALLY_ADDED_DEPENDENCIES PRECOMPILE_HEADERS SOURCES BUILD_RPATH
        C_STANDARD C_EXTENSIONS CXX_STANDARD CXX_EXTENSIONS)
    foreach(key IN LISTS keys)
        get_property(${key} TARGET ${game} PROPERTY ${key})
    endforeach()
    string(REGEX REPLACE "[.+]" "\\\\\\0" literal "${game}")
    list(FILTER SOURCES EXCLUDE REGEX "/${literal}\\.(gen|troupe)/")
    list(FILTER COMPILE_OPTIONS EXCLUDE REGEX "/troupe-header-hash\\.h$")
    get_property(folder TARGET ${game} PROPERTY SOURCE_DIR)
    get_directory_property(common_flags DIRECTORY "${folder}" DEFINITION CMAKE_EXE_LINKER_FLAGS)
    set(of_programs "-(static|static-pie|pie|no-pie|s)")
    string(REPLACE " " "  " LINK_FLAGS " ${common_flags} ${LINK_FLAGS} ")
    string(REGEX REPLACE " ${of_programs} " "" LINK_FLAGS "${LINK_FLAGS}")
    string(REPLACE "  " " " LINK_FLAGS "${LINK_FLAGS}")
    list(FILTER LINK_OPTIONS EXCLUDE REGEX "^${of_programs}$")
    list(REMOVE_ITEM LINK_LIBRARIES -static)
    get_property(own TARGET ${module} PROPERTY SOURCES)
    list(PREPEND SOURCES "${own}")
    list(PREPEND LINK_LIBRARIES ${game}_troupe_symbols)
    # A game's function is its own even if the C library has one of that name.
    list(APPEND LINK_OPTIONS LINKER:-Bsymbolic LINKER:-z,defs)
    list(APPEND COMPILE_OPTIONS -fPIC)

    list(REMOVE_ITEM keys MANUALLY_ADDED_DEPENDENCIES)
    foreach(key IN LISTS keys)
        if(NOT "${${key}}" STREQUAL "")
            set_property(TARGET ${module} PROPERTY ${key} "${${key}}")
        endif()
    endforeach()
    if(MANUALLY_ADDED_DEPENDENCIES)
        add_dependencies(${module} ${MANUALLY_ADDED_DEPENDENCIES})
    endif()

    # The host loads the module, and gives it Troupe's functions.
    get_property(host_options TARGET ${game}_troupe_host PROPERTY LINK_OPTIONS)
    list(FILTER host_options EXCLUDE REGEX "^${of_programs}$|--exclude-libs|--version-script")
    # A sanitizer must be in the process from its start.
    set(sanitizers ${LINK_OPTIONS} ${LINK_LIBRARIES})
    list(FILTER sanitizers INCLUDE REGEX "^-fsanitize=")
    set_property(TARGET ${game}_troupe_host PROPERTY LINK_OPTIONS ${host_options} ${sanitizers})
endfunction()

# Reading troupe.h is most of the work of compiling a file. Those of plain.txt would change if it came first.
function(troupe_precompile_live_ module work)
    get_property(own_headers TARGET ${module} PROPERTY PRECOMPILE_HEADERS)
    if(own_headers)
        return()
    endif()
    target_precompile_headers(${module} PRIVATE "$<$<COMPILE_LANGUAGE:C>:<troupe/troupe.h$<ANGLE-R>>")
    set_target_properties(${module} PROPERTIES PCH_WARN_INVALID OFF)
    set(plain "")
    if(EXISTS "${work}/plain.txt")
        file(READ "${work}/plain.txt" plain)
    endif()
    get_property(sources TARGET ${module} PROPERTY SOURCES)
    get_property(folder TARGET ${module} PROPERTY SOURCE_DIR)
    list(FILTER sources EXCLUDE REGEX "\\$<|/troupe-live\\.c$")
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${folder}")
        foreach(key IN ITEMS COMPILE_DEFINITIONS COMPILE_FLAGS COMPILE_OPTIONS)
            get_source_file_property(setting "${source}" TARGET_DIRECTORY ${module} ${key})
            if(setting)
                list(APPEND plain "${source}")
            endif()
        endforeach()
    endforeach()
    if(plain)
        set_source_files_properties(${plain} TARGET_DIRECTORY ${module} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
    endif()
endfunction()

function(troupe_targets_under_ result folder)
    get_property(targets DIRECTORY "${folder}" PROPERTY BUILDSYSTEM_TARGETS)
    get_property(subfolders DIRECTORY "${folder}" PROPERTY SUBDIRECTORIES)
    foreach(subfolder IN LISTS subfolders)
        troupe_targets_under_(inner "${subfolder}")
        list(APPEND targets ${inner})
    endforeach()
    set(${result} "${targets}" PARENT_SCOPE)
endfunction()

# A project may send its libraries and tools to a folder that all its builds share.
function(troupe_keep_output_apart_ target)
    string(TOUPPER "${CMAKE_BUILD_TYPE}" config)
    foreach(kind IN ITEMS ARCHIVE LIBRARY RUNTIME)
        foreach(key IN ITEMS ${kind}_OUTPUT_DIRECTORY ${kind}_OUTPUT_DIRECTORY_${config})
            get_property(place TARGET ${target} PROPERTY ${key})
            cmake_path(IS_PREFIX CMAKE_BINARY_DIR "${place}" NORMALIZE is_inside)
            if(place AND NOT is_inside)
                set_property(TARGET ${target} PROPERTY ${key})
            endif()
        endforeach()
    endforeach()
endfunction()

# Readies all that a module may be made of. Sets `result` to the shared libraries, by the names that they are loaded by.
function(troupe_ready_targets_ result)
    set(libraries "")
    troupe_targets_under_(targets "${CMAKE_SOURCE_DIR}")
    foreach(target IN LISTS targets)
        troupe_keep_output_apart_(${target})
        # Or a static variable of C++'s inline code would keep its first value, and its module would never unload.
        set_property(TARGET ${target} APPEND PROPERTY COMPILE_OPTIONS
            "$<$<COMPILE_LANG_AND_ID:CXX,GNU>:-fno-gnu-unique>")
        get_property(type TARGET ${target} PROPERTY TYPE)
        if(type MATCHES "^(STATIC|OBJECT)_LIBRARY$")
            set_property(TARGET ${target} PROPERTY POSITION_INDEPENDENT_CODE ON)
        elseif(type STREQUAL SHARED_LIBRARY AND NOT target MATCHES "_troupe_symbols$")
            # The engine may still hold one of its functions.
            set_property(TARGET ${target} APPEND PROPERTY LINK_OPTIONS LINKER:-z,nodelete)
            list(APPEND libraries "$<TARGET_SONAME_FILE:${target}>")
        endif()
    endforeach()
    set(${result} "${libraries}" PARENT_SCOPE)
endfunction()

function(troupe_finish_live_ game work)
    set(module ${game}_troupe_module)
    set(host ${game}_troupe_host)
    troupe_copy_game_(${game} ${module})
    troupe_precompile_live_(${module} "${work}")
    troupe_ready_targets_(libraries)
    set_target_properties(${module} ${host} ${game}_troupe_symbols PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${work}"
        SKIP_BUILD_RPATH OFF BUILD_WITH_INSTALL_RPATH OFF INTERPROCEDURAL_OPTIMIZATION OFF UNITY_BUILD OFF)
    # The host takes the executable's place, among the files that the project puts beside it.
    set_target_properties(${game} PROPERTIES SUFFIX .ordinary)
    add_custom_target(${game}_troupe_ordinary) # to Ninja, the game's own name is now the host's file
    add_dependencies(${game}_troupe_ordinary ${game})
    set_target_properties(${host} PROPERTIES
        OUTPUT_NAME "$<TARGET_FILE_BASE_NAME:${game}>" RUNTIME_OUTPUT_DIRECTORY "$<TARGET_FILE_DIR:${game}>")

    get_property(includes TARGET ${game} PROPERTY INCLUDE_DIRECTORIES)
    list(FILTER includes EXCLUDE REGEX "[<>]")
    # Each line is a key and its paths.
    cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH codegen)
    file(GENERATE OUTPUT "${CMAKE_BINARY_DIR}/troupe-games/${game}" CONTENT "\
codegen=${codegen}
work=${work}
module=$<TARGET_FILE:${module}>
host=$<TARGET_FILE:${host}>
executable=$<TARGET_FILE:${game}>
folder=$<TARGET_PROPERTY:${game},SOURCE_DIR>
generated=$<TARGET_PROPERTY:${game},BINARY_DIR>/${game}.gen
schemas=$<TARGET_PROPERTY:${game},TROUPE_SCHEMAS>
schemas_target=$<TARGET_NAME_IF_EXISTS:${game}_troupe_schemas>
assets=$<TARGET_PROPERTY:${game},TROUPE_ASSETS>
source_folders=$<TARGET_PROPERTY:${module},TROUPE_SOURCE_FOLDERS>
given_sources=$<GENEX_EVAL:$<TARGET_PROPERTY:${game},TROUPE_SOURCES>>
sources=$<TARGET_PROPERTY:${module},SOURCES>
include_folders=${includes}
shared_libraries=${libraries}
")
endfunction()
