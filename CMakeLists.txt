cmake_minimum_required(VERSION 3.25)

# The runtime's header is where the version is written.
set(version_header "${CMAKE_CURRENT_SOURCE_DIR}/runtime/include/troupe/version.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${version_header}")
file(STRINGS "${version_header}" version REGEX "^#define TR_VERSION_(MAJOR|MINOR|PATCH) ")
list(TRANSFORM version REPLACE ".* " "")
list(JOIN version "." version)

project(Troupe VERSION ${version} DESCRIPTION "A 3D gameplay framework for C" LANGUAGES C)

option(TROUPE_GRAPHICS "Build the renderer and the window; without them games run headless" ON)
option(TROUPE_MODELS "Load glTF models, with assimp" ${TROUPE_GRAPHICS})
option(TROUPE_SOUND "Play sound, with OpenAL and libsndfile" ${TROUPE_GRAPHICS})
option(TROUPE_VIDEO "Offer --video, which needs the renderer and runs ffmpeg" ${TROUPE_GRAPHICS})
option(TROUPE_WERROR "Treat warnings in Troupe's own code as errors" OFF)
option(TROUPE_SANITIZE "Build Troupe, and whatever links it, with AddressSanitizer and UBSan" OFF)
option(TROUPE_PRECOMPILE "Precompile cglm for Troupe's own code" OFF)
option(TROUPE_CHECKS "Check the runtime's invariants and caches after each frame, slowly" ${TROUPE_SANITIZE})
option(TROUPE_INSTALL "Add Troupe's install rules" ${PROJECT_IS_TOP_LEVEL})

if(NOT TROUPE_GRAPHICS)
    set(TROUPE_VIDEO OFF)
endif()

get_property(is_multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
if(PROJECT_IS_TOP_LEVEL AND NOT is_multi_config AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
endif()

include(GNUInstallDirs)
include(codegen/cmake/Troupe.cmake)
include(cmake/Precompile.cmake)
include(cmake/Warnings.cmake)

troupe_find_dependencies_(GRAPHICS ${TROUPE_GRAPHICS} MODELS ${TROUPE_MODELS} SOUND ${TROUPE_SOUND}
    MISSING missing PACKAGES debian_packages)
if(missing)
    message(FATAL_ERROR "${missing}")
endif()

add_subdirectory(runtime)
include(cmake/Package.cmake)

# A project that embeds Troupe gets the libraries and the functions, and nothing else.
if(PROJECT_IS_TOP_LEVEL)
    if(TROUPE_INSTALL)
        include(cmake/Debian.cmake)
    endif()
    option(BUILD_TESTING "Build the tests" ON)
    if(BUILD_TESTING)
        enable_testing()
    endif()
    add_subdirectory(examples)
    if(BUILD_TESTING)
        add_subdirectory(tests)
    endif()
    option(TROUPE_BENCH "Build the benchmarks" OFF)
    if(TROUPE_BENCH)
        add_subdirectory(tests/bench)
    endif()
endif()
