# These build projects of their own. A sanitized library links only with the compiler that built it.
if(NOT TROUPE_INSTALL OR TROUPE_SANITIZE)
    return()
endif()

foreach(area IN ITEMS new stubs strays tutorial)
    troupe_pytest(starter_${area} test_${area}.py ONCE
        ENV "TROUPE_BUILD=${PROJECT_BINARY_DIR}" "TROUPE_CONFIG=$<CONFIG>" "CMAKE=${CMAKE_COMMAND}")
endforeach()
