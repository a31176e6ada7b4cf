troupe_pytest(tools PATH test_json_schema.py test_describe.py test_reference.py ONCE)

# The game has debug information whatever the configuration. The runtime has none in a release build.
troupe_add_program_(debuggee troupe_add_test SCHEMAS game SOURCES game/main.c)
troupe_own_warnings(debuggee)
target_compile_options(debuggee PRIVATE -g3 -O0)
troupe_pytest(gdb test_gdb.py ONCE ENV "DEBUGGEE=$<TARGET_FILE:debuggee>" "SANITIZED=$<BOOL:${TROUPE_SANITIZE}>")
