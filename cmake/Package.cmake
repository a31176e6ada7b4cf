# Makes find_package(Troupe) work: inside this build, and from an install prefix wherever it is moved.
include(CMakePackageConfigHelpers)

# A game written against one release builds with every later one.
set(version_file "${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/TroupeConfigVersion.cmake")
write_basic_package_version_file("${version_file}" COMPATIBILITY AnyNewerVersion)
file(WRITE "${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/TroupeConfig.cmake"
    "# Troupe is part of this build, so its targets and functions exist already.\n")

if(NOT TROUPE_INSTALL)
    return()
endif()

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/Troupe")
set(data_dir "${CMAKE_INSTALL_DATADIR}/troupe")

set(runtime_targets troupe_core troupe_assets troupe_app)
if(TARGET troupe_live)
    list(APPEND runtime_targets troupe_live)
endif()
install(TARGETS ${runtime_targets} ${TROUPE_LIBRARY_TARGETS} EXPORT TroupeTargets
    INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(EXPORT TroupeTargets NAMESPACE Troupe:: DESTINATION "${package_dir}")
install(DIRECTORY runtime/include/troupe generated/troupe TYPE INCLUDE FILES_MATCHING PATTERN "*.h")

# The generator finds schema/ beside codegen/, as in a checkout.
install(DIRECTORY schema codegen "${PROJECT_BINARY_DIR}/notices" DESTINATION "${data_dir}"
    PATTERN __pycache__ EXCLUDE
    PATTERN ".*" EXCLUDE
    REGEX "/codegen/(troupe|gdb)$" EXCLUDE)
install(DIRECTORY codegen/gdb DESTINATION "${data_dir}" PATTERN __pycache__ EXCLUDE PATTERN ".*" EXCLUDE)
install(PROGRAMS codegen/troupe DESTINATION "${data_dir}/codegen")

# `troupe package` builds Troupe again for each platform, so its sources lie there too.
if(NOT TROUPE_FOR_PLAYERS)
    install(FILES CMakeLists.txt DESTINATION "${data_dir}")
    install(DIRECTORY cmake generated runtime DESTINATION "${data_dir}"
        PATTERN __pycache__ EXCLUDE
        PATTERN ".*" EXCLUDE
        REGEX "/cmake/(checkout|debian|toolchains/zig)$" EXCLUDE)
    install(DIRECTORY cmake/toolchains/zig DESTINATION "${data_dir}/cmake/toolchains" USE_SOURCE_PERMISSIONS)
endif()

# bin/troupe is a relative link, which the launcher follows to its package.
file(RELATIVE_PATH launcher "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/troupe/codegen/troupe")
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/package")
file(CREATE_LINK "${launcher}" "${PROJECT_BINARY_DIR}/package/troupe" SYMBOLIC)
install(FILES "${PROJECT_BINARY_DIR}/package/troupe" TYPE BIN)

configure_package_config_file(cmake/TroupeConfig.cmake.in package/TroupeConfig.cmake
    INSTALL_DESTINATION "${package_dir}" PATH_VARS data_dir NO_SET_AND_CHECK_MACRO)
install(FILES "${PROJECT_BINARY_DIR}/package/TroupeConfig.cmake" "${version_file}" DESTINATION "${package_dir}")
