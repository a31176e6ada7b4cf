# Included after project() when a game's project cannot be configured without the system's libraries. It most likely
# wants them for its tests or tools, which a package does not build.
foreach(kind IN ITEMS LIBRARY INCLUDE PACKAGE)
    set(CMAKE_FIND_ROOT_PATH_MODE_${kind} BOTH)
endforeach()
unset(ENV{PKG_CONFIG_LIBDIR})
list(APPEND CMAKE_SYSTEM_PREFIX_PATH /usr/local /usr)
list(APPEND CMAKE_FIND_LIBRARY_PREFIXES lib)
list(APPEND CMAKE_FIND_LIBRARY_SUFFIXES .so)
cmake_host_system_information(RESULT troupe_host_processor QUERY OS_PLATFORM)
set(CMAKE_LIBRARY_ARCHITECTURE ${troupe_host_processor}-linux-gnu)
