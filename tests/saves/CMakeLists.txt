# One game before and after every kind of change to its schema. The second loads what the first has saved.
foreach(age IN ITEMS before after)
    file(GLOB sources CONFIGURE_DEPENDS ${age}/*.c)
    troupe_cmocka_test(saves_${age} SCHEMAS ${age}/schema.yaml SOURCES ${sources})
    target_compile_definitions(saves_${age} PRIVATE
        "FILES=\"${CMAKE_CURRENT_BINARY_DIR}\"" "FIXTURES=\"${CMAKE_CURRENT_SOURCE_DIR}\"")
    # Tests and methods have fixed signatures.
    target_compile_options(saves_${age} PRIVATE -Wno-unused-parameter)
endforeach()
set_tests_properties(saves_before PROPERTIES FIXTURES_SETUP fresh_save)
set_tests_properties(saves_after PROPERTIES FIXTURES_REQUIRED fresh_save)
