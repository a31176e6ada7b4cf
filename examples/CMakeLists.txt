# Each example is a project of its own, which also builds against an installed Troupe. Its game has its folder's name.
set(examples rally swarm towers)
if(TROUPE_MODELS)
    list(APPEND examples arena)
endif()
foreach(example IN LISTS examples)
    add_subdirectory(${example})
    troupe_own_warnings(${example})
endforeach()
