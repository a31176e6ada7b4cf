# Reading cglm is a third of the work of compiling a file, so TROUPE_PRECOMPILE does it once for each target.
function(troupe_precompile target)
    if(NOT TROUPE_PRECOMPILE)
        return()
    endif()
    target_precompile_headers(${target} PRIVATE "$<$<COMPILE_LANGUAGE:C>:<cglm/struct.h$<ANGLE-R>>")
    if(CMAKE_C_COMPILER_ID MATCHES Clang)
        # For ccache: Clang's header would hold a time, and does hold its build folder, which the seed stands for.
        string(MD5 folder "${PROJECT_BINARY_DIR}")
        target_compile_options(${target} PRIVATE "SHELL:-Xclang -fno-pch-timestamp" -frandom-seed=${folder})
    endif()

    # A file that asks the C library for more than C11 must do so before any header is read.
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        get_property(requests SOURCE "${source}" PROPERTY COMPILE_DEFINITIONS)
        if(NOT requests AND EXISTS "${source}")
            file(STRINGS "${source}" requests REGEX "^#define _[A-Z_]+_SOURCE")
        endif()
        if(requests)
            set_source_files_properties("${source}" PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
        endif()
    endforeach()
endfunction()
