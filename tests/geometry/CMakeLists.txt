set(lacking "")
set(packages "")
troupe_need_library_(bullet-float64 libbullet-dev)
troupe_need_library_(ode libode-dev)
troupe_describe_lacking_(missing "Troupe's test suite" "Or leave it out with -DBUILD_TESTING=OFF.")
if(missing)
    message(FATAL_ERROR "${missing}")
endif()

enable_language(CXX)
add_library(geometry_bullet STATIC bullet.cpp)
target_link_libraries(geometry_bullet PRIVATE PkgConfig::troupe_bullet-float64)

add_library(geometry_figures STATIC figures.c)
target_include_directories(geometry_figures PUBLIC "${PROJECT_SOURCE_DIR}/runtime")
target_link_libraries(geometry_figures PUBLIC troupe_core geometry_bullet PkgConfig::troupe_cmocka)
troupe_own_warnings(geometry_figures)

# Geometry knows no objects, so these need no schema.
foreach(suite pairs rays sweeps meshes extremes shortcuts)
    add_executable(geometry_${suite} test_${suite}.c)
    target_link_libraries(geometry_${suite} PRIVATE geometry_figures)
    # The C compiler's own sanitizers must be the ones linked.
    set_target_properties(geometry_${suite} PROPERTIES LINKER_LANGUAGE C)
    troupe_own_warnings(geometry_${suite})
    add_test(NAME geometry_${suite} COMMAND geometry_${suite})
    set_tests_properties(geometry_${suite} PROPERTIES TIMEOUT 300)
endforeach()
target_link_libraries(geometry_rays PRIVATE PkgConfig::troupe_ode)
