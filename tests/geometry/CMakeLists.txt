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

# Geometry knows no objects, so this needs no schema.
file(GLOB sources CONFIGURE_DEPENDS *.c)
troupe_c_test(geometry_tests SOURCES ${sources} LIBRARIES geometry_bullet PkgConfig::troupe_ode)
# The C compiler's own sanitizers must be the ones linked.
set_target_properties(geometry_tests PROPERTIES LINKER_LANGUAGE C)
