# The programs that `./dev bench` runs. They all land in <build>/bench, and the target `bench` builds them.
enable_language(CXX)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bench")
add_custom_target(bench)

# troupe_bench_program(<name> SOURCES <file>... [GAME <game> | SCHEMAS <file or folder>...] [LIBRARIES <library>...])
#
# With GAME or SCHEMAS it is a game with a main of its own, built as any other; without, a peer in C or C++.
function(troupe_bench_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "GAME" "SOURCES;SCHEMAS;LIBRARIES")
    if(arg_GAME OR arg_SCHEMAS)
        troupe_add_test(${name} ${ARGN})
        set_tests_properties(${name} PROPERTIES DISABLED ON)
    else()
        add_executable(${name} EXCLUDE_FROM_ALL ${arg_SOURCES})
        target_link_libraries(${name} PRIVATE ${arg_LIBRARIES} m)
        # As in Troupe, so that every side computes the same bits.
        target_compile_options(${name} PRIVATE -ffp-contract=off)
    endif()
    troupe_own_warnings(${name})
    set_target_properties(${name} PROPERTIES CXX_STANDARD 20 CXX_STANDARD_REQUIRED ON)
    target_include_directories(${name} PRIVATE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
    target_compile_definitions(${name} PRIVATE _POSIX_C_SOURCE=200809L)
    add_dependencies(bench ${name})
endfunction()

file(GLOB folders RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS */CMakeLists.txt)
list(TRANSFORM folders REPLACE "/CMakeLists.txt$" "")
foreach(folder IN LISTS folders)
    add_subdirectory("${folder}")
endforeach()
