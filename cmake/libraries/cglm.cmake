# Every build uses this one version, since versions round differently. So does its SIMD, for which it has no switch: the
# copy that is used asks about macros that no compiler defines.
string(REGEX REPLACE "([][*?])" "[\\1]" literal "${source}")
file(GLOB_RECURSE headers RELATIVE "${source}/include" "${literal}/include/*.h")
foreach(header IN LISTS headers)
    file(READ "${source}/include/${header}" text)
    string(REGEX REPLACE "__(SSE|AVX|FMA|ARM_NEON|wasm_simd)" "CGLM_NEVER_\\1" text "${text}")
    troupe_write_("${header}" "${text}")
endforeach()

# Games include it too, so it is installed with Troupe's headers.
set(installed "${CMAKE_INSTALL_INCLUDEDIR}/troupe/libraries")
add_library(${target} INTERFACE)
target_include_directories(${target} SYSTEM INTERFACE "$<BUILD_INTERFACE:${made}>" "$<INSTALL_INTERFACE:${installed}>")
if(TROUPE_INSTALL)
    install(DIRECTORY "${made}/cglm" DESTINATION "${installed}")
endif()
