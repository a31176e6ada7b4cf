troupe_c_test(diagnostics_tests SCHEMAS gauges.yaml SOURCES gauges.c test_values.c test_overlay.c LIBRARIES troupe_app)

if(TROUPE_GRAPHICS)
    troupe_add_game(gauges SCHEMAS gauges.yaml SOURCES gauges.c)
    troupe_own_warnings(gauges)
    troupe_pytest(diagnostics . ENV "GAUGES=$<TARGET_FILE:gauges>" "HAS_VIDEO=$<BOOL:${TROUPE_VIDEO}>")
endif()
