# These build projects of their own. A sanitized library links only with the compiler that built it.
if(NOT TROUPE_INSTALL OR TROUPE_SANITIZE)
    return()
endif()

foreach(area IN ITEMS installed edit_loop functions embedded dev)
    troupe_pytest(packaging_${area} test_${area}.py ONCE
        ENV "TROUPE_BUILD=${PROJECT_BINARY_DIR}" "TROUPE_CONFIG=$<CONFIG>" "CMAKE=${CMAKE_COMMAND}")
endforeach()

# The longest test starts first, so that the others run beside it.
set_tests_properties(packaging_edit_loop PROPERTIES COST 100)
