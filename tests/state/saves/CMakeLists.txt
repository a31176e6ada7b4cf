# One game before and after every kind of change to its schema, where the second loads what the first has saved; and a
# game with real asset files.
foreach(game IN ITEMS before after assets)
    file(GLOB sources CONFIGURE_DEPENDS ${game}/*.c)
    troupe_c_test(saves_${game} SCHEMAS ${game}/schema.yaml SOURCES ${sources})
    target_compile_definitions(saves_${game} PRIVATE
        "FILES=\"${CMAKE_CURRENT_BINARY_DIR}\"" "FIXTURES=\"${CMAKE_CURRENT_SOURCE_DIR}\"")
endforeach()
set_tests_properties(saves_before PROPERTIES FIXTURES_SETUP fresh_save)
set_tests_properties(saves_after PROPERTIES FIXTURES_REQUIRED fresh_save)

target_link_libraries(saves_assets PRIVATE troupe_assets)
foreach(name IN ITEMS everywhere early late by_path stray)
    configure_file("${TROUPE_FONT}" fonts/${name}.ttf COPYONLY)
endforeach()
