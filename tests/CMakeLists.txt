set(lacking "")
set(packages "")
troupe_need_library_(cmocka libcmocka-dev)
troupe_need_python_(TROUPE_TEST_PYTHON
    pytest=python3-pytest hypothesis=python3-hypothesis yaml=python3-yaml jinja2=python3-jinja2)
troupe_describe_lacking_(missing "Troupe's test suite" "Or leave it out with -DBUILD_TESTING=OFF.")
if(missing)
    message(FATAL_ERROR "${missing}")
endif()

include_directories("${CMAKE_CURRENT_SOURCE_DIR}")

# troupe_cmocka_test(<name> <arguments of troupe_add_test>...)
function(troupe_cmocka_test name)
    troupe_add_test(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE PkgConfig::troupe_cmocka)
    troupe_own_warnings(${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 300)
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
        "XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/${name}.tmp/user-data" ALSOFT_DRIVERS=null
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
