set(lacking "")
set(packages "")
troupe_need_library_(cmocka libcmocka-dev)
troupe_need_python_(TROUPE_TEST_PYTHON
    pytest=python3-pytest hypothesis=python3-hypothesis yaml=python3-yaml jinja2=python3-jinja2
    fontTools=python3-fonttools)
troupe_describe_lacking_(missing "Troupe's test suite" "Or leave it out with -DBUILD_TESTING=OFF.")
if(missing)
    message(FATAL_ERROR "${missing}")
endif()

set(TROUPE_SKIP_STRAYS_ ON)

# What all test code is compiled with. It sees POSIX, `support/` and the runtime's private headers.
add_library(test_settings INTERFACE)
target_include_directories(test_settings INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/runtime")
target_compile_definitions(test_settings INTERFACE _DEFAULT_SOURCE _XOPEN_SOURCE=700)
# Handlers and methods have fixed signatures. Optimising test code takes longer than running it.
target_compile_options(test_settings INTERFACE
    -Wno-unused-parameter $<IF:$<CONFIG:Debug>,-O0,-O1>)
target_link_libraries(test_settings INTERFACE troupe_core)

add_library(test_support STATIC support/test.c support/main.c)
target_link_libraries(test_support PUBLIC test_settings PkgConfig::troupe_cmocka)
troupe_own_warnings(test_support)
troupe_precompile(test_support)

# troupe_c_test(<name> [HELPER] <arguments of troupe_add_test>...)
#
# Adds a program that runs its sources' TESTs. With neither GAME nor SCHEMAS, it has no generated code.
# A HELPER is a program with a main of its own that another test runs, so ctest does not.
function(troupe_c_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "HELPER" "GAME;ASSETS" "SCHEMAS;SOURCES;LIBRARIES")
    list(REMOVE_ITEM ARGN HELPER)
    if(arg_GAME OR arg_SCHEMAS)
        troupe_add_program_(${name} troupe_c_test ${ARGN})
    else()
        troupe_resolve_sources_(sources ${arg_SOURCES})
        add_executable(${name} ${sources})
        target_link_libraries(${name} PRIVATE ${arg_LIBRARIES})
    endif()
    target_link_libraries(${name} PRIVATE test_support)
    troupe_own_warnings(${name})
    if(TROUPE_PRECOMPILE)
        target_precompile_headers(${name} REUSE_FROM test_support)
        if(CMAKE_C_COMPILER_ID STREQUAL GNU)
            # GCC uses it only if it is the first file included, and generated code brings an -include of its own.
            target_compile_options(${name} BEFORE PRIVATE
                "-include${PROJECT_BINARY_DIR}/tests/CMakeFiles/test_support.dir/cmake_pch.h")
        endif()
    endif()
    if(NOT arg_HELPER)
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 300 ENVIRONMENT TROUPE_SOUND_DRIVER=null)
    endif()
endfunction()

# Gives a test the count in support/allocations.h.
function(troupe_count_allocations name)
    target_sources(${name} PRIVATE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/support/allocations.c")
    target_link_options(${name} PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=qsort)
endfunction()

# troupe_pytest(<name> <file or folder> [ENV <key>=<value>...] [ONCE])
#
# ONCE is for a test that uses nothing of this configuration's making, or builds projects of its own. It gets the
# label slow-once, which `./dev test` runs in one configuration only.
function(troupe_pytest name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "ONCE" "PATH" "ENV")
    set(paths ${arg_PATH} ${arg_UNPARSED_ARGUMENTS})
    if(NOT paths)
        message(FATAL_ERROR "troupe_pytest(${name}): name a file or a folder.")
    endif()
    add_test(NAME ${name}
        COMMAND "${TROUPE_TEST_PYTHON}" -m pytest -q "--basetemp=${CMAKE_CURRENT_BINARY_DIR}/${name}.tmp" ${paths}
        WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(${name} PROPERTIES TIMEOUT 600)
    # A game in a window must reach neither the data folder nor the speakers of whoever runs the tests.
    set_property(TEST ${name} PROPERTY ENVIRONMENT
        "XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/${name}.tmp/user-data" TROUPE_SOUND_DRIVER=null
        "HYPOTHESIS_STORAGE_DIRECTORY=${CMAKE_CURRENT_BINARY_DIR}/${name}.hypothesis" ${arg_ENV})
    if(arg_ONCE)
        set_tests_properties(${name} PROPERTIES LABELS slow-once)
    endif()
endfunction()

troupe_pytest(bench_driver bench/test_driver.py ONCE)

set(TROUPE_TEST_SUITES "" CACHE STRING "The folders of tests/ to configure, as in state;systems/sound; by default, all")
file(GLOB suites RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS */CMakeLists.txt */*/CMakeLists.txt)
list(FILTER suites EXCLUDE REGEX "^bench/")
if(TROUPE_TEST_SUITES)
    list(JOIN TROUPE_TEST_SUITES "|" chosen)
    list(FILTER suites INCLUDE REGEX "^(${chosen})/")
endif()
foreach(suite IN LISTS suites)
    cmake_path(GET suite PARENT_PATH folder)
    add_subdirectory("${folder}")
endforeach()
