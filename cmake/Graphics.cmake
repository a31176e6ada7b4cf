# The sources that the renderer needs generated at build time.

# Compiles glad's loader for OpenGL ES 3.0, with no extensions, into the target. It loads from OpenGL 3.3 as well.
function(troupe_add_gl_loader target)
    set(lacking "")
    set(packages "")
    # Only glad 2 has this module.
    troupe_need_python_(TROUPE_GLAD_PYTHON glad.generator=python3-glad)
    troupe_describe_lacking_(missing "Troupe's renderer" "Or leave it out with -DTROUPE_GRAPHICS=OFF.")
    if(missing)
        message(FATAL_ERROR "${missing}")
    endif()

    set(out "${CMAKE_CURRENT_BINARY_DIR}/glad")
    add_custom_command(
        OUTPUT "${out}/src/gles2.c" "${out}/include/glad/gles2.h" "${out}/include/KHR/khrplatform.h"
        COMMAND "${TROUPE_GLAD_PYTHON}" -m glad --quiet --reproducible --api gles2=3.0 --extensions=
                --out-path "${out}" c
        COMMENT "Generating the OpenGL loader"
        VERBATIM)
    target_sources(${target} PRIVATE "${out}/src/gles2.c")
    target_include_directories(${target} SYSTEM PRIVATE "${out}/include")
    set_source_files_properties("${out}/src/gles2.c" PROPERTIES COMPILE_OPTIONS -w)
endfunction()

# Compiles each <stem>.glsl of the folder into the target as `const char tr_shader_<stem>[]`, declared in "shaders.h".
function(troupe_embed_shaders target folder)
    set(out "${CMAKE_CURRENT_BINARY_DIR}/embedded")
    set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/EmbedText.cmake")
    troupe_files_under_(shaders "${folder}" *.glsl)
    set(declarations "")
    foreach(shader IN LISTS shaders)
        cmake_path(GET shader STEM LAST_ONLY stem)
        string(MAKE_C_IDENTIFIER "tr_shader_${stem}" symbol)
        string(APPEND declarations "extern const char ${symbol}[];\n")
        add_custom_command(
            OUTPUT "${out}/${symbol}.c"
            COMMAND "${CMAKE_COMMAND}" "-DINPUT=${shader}" "-DSYMBOL=${symbol}" "-DOUTPUT=${out}/${symbol}.c"
                    -P "${script}"
            DEPENDS "${shader}" "${script}"
            COMMENT "Embedding ${stem}.glsl"
            VERBATIM)
        target_sources(${target} PRIVATE "${out}/${symbol}.c")
    endforeach()
    file(CONFIGURE OUTPUT "${out}/shaders.h" CONTENT [[
// Written by the build. Do not edit.
#ifndef TR_EMBEDDED_SHADERS_H
#define TR_EMBEDDED_SHADERS_H

@declarations@
#endif
]] @ONLY)
    target_include_directories(${target} PRIVATE "${out}")
endfunction()

# Gives the target <glad/egl.h>, for its types and constants. The library itself is loaded at run time.
function(troupe_add_egl_header target)
    set(out "${CMAKE_CURRENT_BINARY_DIR}/glad-egl")
    add_custom_command(
        OUTPUT "${out}/include/glad/egl.h"
        COMMAND "${TROUPE_GLAD_PYTHON}" -m glad --quiet --reproducible --api egl=1.5
                --extensions=EGL_MESA_platform_surfaceless --out-path "${out}" c
        COMMENT "Generating EGL's header"
        VERBATIM)
    target_sources(${target} PRIVATE "${out}/include/glad/egl.h")
    target_include_directories(${target} SYSTEM PRIVATE "${out}/include")
    target_link_libraries(${target} PRIVATE ${CMAKE_DL_LIBS})
endfunction()
