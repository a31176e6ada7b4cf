# These build projects of their own. A sanitized library links only with the compiler that built it.
if(NOT TROUPE_INSTALL OR TROUPE_SANITIZE)
    return()
endif()

# The files of one run share one installed prefix.
set(installed test_installed.py test_functions.py test_assets.py test_debian.py test_dev.py test_fetch.py)
set(edit_loop test_edit_loop.py test_identity.py)
set(embedded test_embedded.py)
foreach(area IN ITEMS installed edit_loop embedded)
    troupe_pytest(packaging_${area} ${${area}} ONCE
        ENV "TROUPE_BUILD=${PROJECT_BINARY_DIR}" "TROUPE_CONFIG=$<CONFIG>" "CMAKE=${CMAKE_COMMAND}"
            "TROUPE_GRAPHICS=$<BOOL:${TROUPE_GRAPHICS}>" PYTEST_DISABLE_PLUGIN_AUTOLOAD=1)
endforeach()

# The longest tests start first, so that the others run beside them.
set_tests_properties(packaging_installed packaging_embedded PROPERTIES COST 100)
