# These build projects of their own. A sanitized library links only with the compiler that built it.
if(NOT TROUPE_INSTALL OR TROUPE_SANITIZE OR NOT TARGET troupe_live OR NOT (TROUPE_GRAPHICS AND TROUPE_MODELS AND TROUPE_SOUND))
    return()
endif()

set(edits test_edits.py test_editors.py)
set(projects test_projects.py test_stopping.py)
set(endurance test_endurance.py)
set(inspector test_inspector.py)
set(areas edits projects endurance)
if(TROUPE_INSPECTOR)
    list(APPEND areas inspector)
endif()
foreach(area IN LISTS areas)
    troupe_pytest(live_${area} ${${area}} ONCE
        ENV "TROUPE_BUILD=${PROJECT_BINARY_DIR}" "TROUPE_CONFIG=$<CONFIG>" "CMAKE=${CMAKE_COMMAND}"
            "TROUPE_FONT=${TROUPE_FONT}" PYTEST_DISABLE_PLUGIN_AUTOLOAD=1)
endforeach()
