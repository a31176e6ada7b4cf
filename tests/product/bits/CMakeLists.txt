# A sanitized library links only with the compiler that built it.
if(TROUPE_SANITIZE OR NOT TARGET maths)
    return()
endif()
# What whatever links Troupe is compiled with.
file(GENERATE OUTPUT flags-$<CONFIG>.txt CONTENT "$<JOIN:$<TARGET_PROPERTY:troupe_core,INTERFACE_COMPILE_OPTIONS>,\n>
-D$<JOIN:$<TARGET_PROPERTY:troupe_core,INTERFACE_COMPILE_DEFINITIONS>,\n-D>
-isystem$<JOIN:$<TARGET_PROPERTY:troupe_core,INTERFACE_INCLUDE_DIRECTORIES>,\n-isystem>")
troupe_pytest(bits test_bits.py ONCE ENV "FLAGS=${CMAKE_CURRENT_BINARY_DIR}/flags-$<CONFIG>.txt" "NM=${CMAKE_NM}"
    "MUSL=$<TARGET_FILE:troupe_lib_musl>" "CORE=$<TARGET_FILE:troupe_core>" "ASSETS=$<TARGET_FILE:troupe_assets>"
    "GAME=$<JOIN:$<TARGET_OBJECTS:maths>,|>")
