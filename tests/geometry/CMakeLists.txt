set(lacking "")
set(packages "")
troupe_need_library_(bullet-float64 libbullet-dev)
troupe_need_library_(ode libode-dev)
troupe_describe_lacking_(missing "Troupe's test suite" "Or leave it out with -DBUILD_TESTING=OFF.")
if(missing)
    message(FATAL_ERROR "${missing}")
endif()

# CMake keeps one extension for every language's precompiled headers, and the C++ compiler may be of another make.
set(c_pch_extension "${CMAKE_PCH_EXTENSION}")
enable_language(CXX)
set(CMAKE_PCH_EXTENSION "${c_pch_extension}")
add_library(geometry_bullet STATIC bullet.cpp)
target_link_libraries(geometry_bullet PRIVATE PkgConfig::troupe_bullet-float64)

add_library(geometry_figures STATIC figures.c)
target_link_libraries(geometry_figures PUBLIC test_support geometry_bullet)
troupe_own_warnings(geometry_figures)

# Geometry knows no objects, so these need no schema. Each has its own stream of random figures.
foreach(suite pairs rays sweeps meshes extremes shortcuts)
    troupe_c_test(geometry_${suite} SOURCES test_${suite}.c LIBRARIES geometry_figures)
    # The C compiler's own sanitizers must be the ones linked.
    set_target_properties(geometry_${suite} PROPERTIES LINKER_LANGUAGE C)
endforeach()
target_sources(geometry_shortcuts PRIVATE lanes_sample.c)
target_link_libraries(geometry_rays PRIVATE PkgConfig::troupe_ode)
