# What Troupe's own build does for the browser.

# For most files emcc takes longer to start than Clang takes to compile, so this folder's are given straight to Clang.
function(troupe_compile_without_emcc)
    set(quietly OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND "${EMSCRIPTEN_ROOT_PATH}/em-config" LLVM_ROOT OUTPUT_VARIABLE llvm ${quietly})
    execute_process(COMMAND "${CMAKE_C_COMPILER}" --cflags OUTPUT_VARIABLE flags ${quietly})
    string(REPLACE "<CMAKE_C_COMPILER>" "\"${llvm}/clang\" ${flags}" CMAKE_C_COMPILE_OBJECT "${CMAKE_C_COMPILE_OBJECT}")
    return(PROPAGATE CMAKE_C_COMPILE_OBJECT)
endfunction()

# Makes whatever links the target a module for the page to start, with the JavaScript of the runtime's web/ folders.
function(troupe_link_for_page target)
    set(settings MODULARIZE EXPORT_NAME=createTroupeGame ENVIRONMENT=web INVOKE_RUN=0 EXIT_RUNTIME FORCE_FILESYSTEM
        EXPORTED_RUNTIME_METHODS=FS,callMain ALLOW_MEMORY_GROWTH STACK_SIZE=8MB MIN_WEBGL_VERSION=2 MAX_WEBGL_VERSION=2)
    list(TRANSFORM settings PREPEND -s)
    target_link_options(${target} INTERFACE ${settings})

    set(installed "${CMAKE_INSTALL_LIBDIR}/troupe")
    troupe_files_under_(scripts "${CMAKE_CURRENT_SOURCE_DIR}" *.js)
    foreach(script IN LISTS scripts)
        cmake_path(GET script FILENAME name)
        set(path "$<BUILD_INTERFACE:${script}>$<INSTALL_INTERFACE:$<INSTALL_PREFIX>/${installed}/${name}>")
        target_link_options(${target} INTERFACE "--js-library=${path}")
        set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_DEPENDS "${path}")
    endforeach()
    if(TROUPE_INSTALL)
        install(FILES ${scripts} DESTINATION "${installed}")
    endif()
endfunction()
