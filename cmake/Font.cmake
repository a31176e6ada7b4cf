# Compiles DejaVu Sans into the target as tr_builtin_font_bytes and tr_builtin_font_size.
# A build with no graphics has it too, so that text has the same bounds on a server.
function(troupe_embed_font target)
    find_file(TROUPE_FONT DejaVuSans.ttf
        PATHS /usr/share/fonts /usr/local/share/fonts
        PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts truetype TTF
        NO_CMAKE_FIND_ROOT_PATH DOC "DejaVuSans.ttf, the font that is built in")
    if(NOT TROUPE_FONT)
        set(lacking "the font DejaVuSans.ttf")
        set(packages fonts-dejavu-core)
        troupe_describe_lacking_(missing "Troupe" "Or give its path with -DTROUPE_FONT=<file>.")
        message(FATAL_ERROR "${missing}")
    endif()

    set(source "${CMAKE_CURRENT_BINARY_DIR}/embedded/builtin_font.c")
    set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed_bytes.py")
    add_custom_command(
        OUTPUT "${source}"
        COMMAND "${TROUPE_PYTHON}" "${script}" "${TROUPE_FONT}" tr_builtin_font "${source}"
        DEPENDS "${TROUPE_FONT}" "${script}"
        COMMENT "Embedding the font"
        VERBATIM)
    target_sources(${target} PRIVATE "${source}")
    # The literal is longer than ISO C promises.
    set_source_files_properties("${source}" PROPERTIES COMPILE_OPTIONS -w)
endfunction()
