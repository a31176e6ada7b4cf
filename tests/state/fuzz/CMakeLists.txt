option(TROUPE_FUZZ "Link the targets of tests/state/fuzz with libFuzzer; needs Clang and TROUPE_SANITIZE" OFF)
if(TROUPE_FUZZ)
    if(NOT CMAKE_C_COMPILER_ID MATCHES Clang OR NOT TROUPE_SANITIZE)
        message(FATAL_ERROR "TROUPE_FUZZ needs -DCMAKE_C_COMPILER=clang and -DTROUPE_SANITIZE=ON.")
    endif()
    target_compile_options(troupe_core PRIVATE -fsanitize=fuzzer-no-link)
    target_compile_options(troupe_app PRIVATE -fsanitize=fuzzer-no-link)
endif()

# Adds fuzz_<reader>, and a test that gives it the reader's corpus.
function(add_fuzz_target reader)
    set(name fuzz_${reader})
    troupe_c_test(${name} ${ARGN})
    set_tests_properties(${name} PROPERTIES
        WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/corpus/${reader}" DISABLED ${TROUPE_FUZZ})
    if(TROUPE_FUZZ)
        target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    else()
        target_sources(${name} PRIVATE play_corpus.c)
    endif()
endfunction()

set(zoo SCHEMAS game/zoo.yaml SOURCES game/zoo.c)
add_fuzz_target(script GAME rally SOURCES script.c LIBRARIES troupe_app)
add_fuzz_target(save ${zoo} save.c mutate_text.c)
add_fuzz_target(replay ${zoo} replay.c)
add_fuzz_target(session GAME rally SOURCES session.c)

troupe_c_test(fuzz_seeds HELPER ${zoo} seeds.c)
