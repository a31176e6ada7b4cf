# The target `package`, which makes a .deb.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME troupe)
set(CPACK_PACKAGE_CONTACT "Troupe maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Declare actors, components and levels in YAML, and write their behaviour in C.
This package has the troupe command, the static libraries, their headers and
the CMake package.")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA "${CMAKE_CURRENT_LIST_DIR}/debian/postinst" "${CMAKE_CURRENT_LIST_DIR}/debian/prerm")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

# The libraries are static, so a game needs the -dev packages, which dpkg-shlibdeps could not tell.
list(TRANSFORM TROUPE_SYSTEM_NEEDS REPLACE ".*=" "" OUTPUT_VARIABLE libraries)
set(depends "cmake (>= 3.25)" "make | ninja-build" "gcc | c-compiler" g++ libc6-dev pkgconf "python3 (>= 3.10)"
    python3-yaml python3-jinja2 ${libraries})
list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
# What `troupe package` needs of the system.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "python3-glad, fonts-dejavu-core, libxcursor-dev, libxi-dev, libxinerama-dev, libxrandr-dev, ca-certificates")
if(TROUPE_GRAPHICS)
    string(APPEND CPACK_DEBIAN_PACKAGE_RECOMMENDS ", libgl1, libegl1, libegl-mesa0, libgl1-mesa-dri")
endif()
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "gdb, ffmpeg")

set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
