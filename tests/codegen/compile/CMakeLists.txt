# troupe_compiler_pytest(<name> <file>): a test that calls a compiler through toolchain.py, with a game's flags.
function(troupe_compiler_pytest name path)
    set(includes "$<JOIN:$<TARGET_PROPERTY:troupe_core,INTERFACE_INCLUDE_DIRECTORIES>,|-I>")
    set(definitions "$<JOIN:$<TARGET_PROPERTY:troupe_core,INTERFACE_COMPILE_DEFINITIONS>,|-D>")
    troupe_pytest(${name} ${path} ONCE ENV
        "TROUPE_CC=${CMAKE_C_COMPILER}"
        "TROUPE_CFLAGS=-I${includes}|-D${definitions}"
        "PYTHONPATH=${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
endfunction()

troupe_compiler_pytest(compile test_type_checks.py)
