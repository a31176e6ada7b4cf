# More tags than an actor's head holds, and more component classes than a class's near table.
set(tags "")
set(parts "")
foreach(number RANGE 100 229)
    list(APPEND tags "t${number}")
endforeach()
foreach(number RANGE 10 79)
    string(APPEND parts "  Part${number}: { extends: Component }\n")
endforeach()
list(JOIN tags ", " tags)
file(CONFIGURE OUTPUT many.yaml CONTENT "tags: [${tags}]\nclasses:\n${parts}")

troupe_c_test(crowd_tests SOURCES test_crowd.c SCHEMAS schema.yaml "${CMAKE_CURRENT_BINARY_DIR}/many.yaml")
troupe_c_test(shortcut_tests SOURCES test_shortcuts.c SCHEMAS shortcuts.yaml)
