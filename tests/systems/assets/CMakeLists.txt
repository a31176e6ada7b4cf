troupe_pytest(assets_check test_check.py ONCE)

if(TROUPE_GRAPHICS)
    troupe_c_test(assets_tests SCHEMAS schema.yaml SOURCES shelf.c test_lifetimes.c test_bad_files.c)
    target_link_libraries(assets_tests PRIVATE troupe_lib_stb)
    troupe_c_test(picture_reader HELPER SCHEMAS pictures.yaml SOURCES picture_reader.c)
    troupe_pytest(assets_pictures test_pictures.py ENV "PICTURE_READER=$<TARGET_FILE:picture_reader>")
endif()

troupe_c_test(assets_parts_tests SCHEMAS parts.yaml SOURCES test_parts.c ASSETS junk)
foreach(part IN ITEMS GRAPHICS MODELS SOUND)
    target_compile_definitions(assets_parts_tests PRIVATE "HAS_${part}=$<BOOL:${TROUPE_${part}}>")
endforeach()
