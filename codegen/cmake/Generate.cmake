# Runs the generator as a step of a target's build.
#
# The generated files are named after game.name, which only the generator can read, while a build tool must know every
# output beforehand. So Publish.cmake also writes files with fixed names, which change exactly when the real ones do.

# troupe_generate_(<target> [WITH_MAIN] SCHEMAS <absolute file or folder>... [CHECKED <source>...]
#                  [ASSETS <absolute folder>...])
function(troupe_generate_ target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WITH_MAIN" "" "SCHEMAS;CHECKED;ASSETS")
    cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH codegen)
    set(out "${CMAKE_CURRENT_BINARY_DIR}/${target}.gen")
    set(work "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.troupe")

    troupe_generator_files_(inputs "${codegen}")
    foreach(path IN LISTS arg_SCHEMAS)
        if(IS_DIRECTORY "${path}")
            troupe_files_under_(found "${path}" *.yaml *.yml)
            list(APPEND inputs ${found})
        else()
            list(APPEND inputs "${path}")
        endif()
    endforeach()

    troupe_place_assets_(${target} asset_files ${arg_ASSETS})
    list(TRANSFORM arg_ASSETS PREPEND "--assets=" OUTPUT_VARIABLE asset_options)
    # A test has a main of its own, which may give the engine an asset root.
    if(arg_WITH_MAIN AND NOT arg_ASSETS)
        set(asset_options --no-assets)
    endif()
    troupe_write_listing_("${work}/inputs.sha1" ${inputs} ${asset_options} ${asset_files})

    set(sources "${out}/troupe-game.c" "${out}/troupe-header-hash.h")
    if(arg_WITH_MAIN)
        list(APPEND sources "${out}/troupe-main.c")
    endif()

    add_custom_command(
        OUTPUT "${out}/troupe.stamp"
        BYPRODUCTS ${sources}
        COMMAND "${CMAKE_COMMAND}" -E rm -rf "${work}/fresh"
        COMMAND "${TROUPE_PYTHON}" "${codegen}/troupe" generate ${arg_SCHEMAS} ${asset_options} --out "${work}/fresh"
        COMMAND "${CMAKE_COMMAND}" "-DFRESH=${work}/fresh" "-DOUT=${out}" "-DWITH_MAIN=${arg_WITH_MAIN}"
                -P "${codegen}/cmake/Publish.cmake"
        COMMAND "${CMAKE_COMMAND}" -E touch "${out}/troupe.stamp"
        DEPENDS ${inputs} "${work}/inputs.sha1"
        COMMENT "Generating ${target} from its schema"
        VERBATIM)

    target_sources(${target} PRIVATE "${out}/troupe.stamp" ${sources})
    target_include_directories(${target} PRIVATE "${out}")
    # Ninja would notice a new header one build late, as no rule declares it. It does see this file change.
    target_compile_options(${target} PRIVATE "-include${out}/troupe-header-hash.h")
    set_property(TARGET ${target} APPEND PROPERTY ADDITIONAL_CLEAN_FILES "${out}")

    troupe_written_c_files_(checked ${arg_CHECKED})
    # Troupe's own tests turn this off: it starts the generator a second time.
    if(checked AND NOT TROUPE_SKIP_STRAYS_)
        # A step of its own, so that editing C does not run the generator.
        add_custom_command(
            OUTPUT "${work}/strays.stamp"
            COMMAND "${TROUPE_PYTHON}" "${codegen}/troupe" stubs ${arg_SCHEMAS} --strays --sources ${checked}
            COMMAND "${CMAKE_COMMAND}" -E touch "${work}/strays.stamp"
            DEPENDS "${out}/troupe.stamp" ${checked}
            COMMENT "Checking ${target}'s functions against its schema"
            VERBATIM)
        target_sources(${target} PRIVATE "${work}/strays.stamp")
    endif()
endfunction()

# The C among a target's sources that a person wrote.
function(troupe_written_c_files_ result)
    set(files "")
    foreach(path IN LISTS ARGN)
        if(path MATCHES "\\.(c|h|inc|inl|cc|cpp|cxx)$" AND EXISTS "${path}")
            get_source_file_property(is_generated "${path}" GENERATED)
            if(NOT is_generated)
                list(APPEND files "${path}")
            endif()
        endif()
    endforeach()
    set(${result} "${files}" PARENT_SCOPE)
endfunction()

# Everything besides a game's schema that decides what is generated.
function(troupe_generator_files_ result codegen)
    cmake_path(GET codegen PARENT_PATH root)
    troupe_files_under_(package "${codegen}/troupe_codegen" *.py *.j2)
    troupe_files_under_(framework "${root}/schema" *.yaml)
    set(${result} "${codegen}/troupe" "${codegen}/cmake/Publish.cmake" ${package} ${framework} PARENT_SCOPE)
endfunction()
