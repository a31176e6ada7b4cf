# Each example is a project of its own, which also builds against an installed Troupe. Its game has its folder's name.
foreach(example IN ITEMS rally)
    add_subdirectory(${example})
    troupe_own_warnings(${example})
endforeach()
