# A sanitized library links only with the compiler that built it.
if(NOT TROUPE_SANITIZE)
    file(GLOB modules CONFIGURE_DEPENDS test_*.py)
    troupe_pytest(codegen ${modules} ONCE ENV "TROUPE_CORE=$<TARGET_FILE:troupe_core>")
endif()
