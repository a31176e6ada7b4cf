# Games include it too, so it is installed with Troupe's headers.
set(installed "${CMAKE_INSTALL_INCLUDEDIR}/troupe/libraries")
add_library(${target} INTERFACE)
target_include_directories(${target} SYSTEM INTERFACE
    "$<BUILD_INTERFACE:${source}/include>" "$<INSTALL_INTERFACE:${installed}>")
if(TROUPE_INSTALL)
    install(DIRECTORY "${source}/include/cglm" DESTINATION "${installed}")
endif()
