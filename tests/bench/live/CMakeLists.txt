# measure.py installs this build, and edits a copy of the arena under its `troupe dev`.
if(TARGET troupe_live)
    add_dependencies(bench troupe_live)
endif()
