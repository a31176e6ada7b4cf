# The maths functions that Troupe's own <math.h> lists, under the names that it gives them.
set(libc "${PROJECT_SOURCE_DIR}/runtime/include/troupe/internal/libc")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${libc}/math.h")
file(STRINGS "${libc}/math.h" functions REGEX "^#pragma redefine_extname ")
list(TRANSFORM functions REPLACE ".* tr_libm_" "")

set(tables exp_data exp2f_data log_data logf_data log2_data log2f_data pow_data powf_data)
set(helpers __sin __sindf __cos __cosdf __tan __tandf __rem_pio2 __rem_pio2f __rem_pio2_large __expo2 __expo2f)
foreach(fault IN ITEMS divzero invalid oflow uflow xflow)
    list(APPEND helpers __math_${fault} __math_${fault}f)
endforeach()
set(files ${functions} ${tables} ${helpers} lgamma_r lgammaf_r)
list(TRANSFORM files REPLACE ".+" "src/math/\\0.c")

# musl's private names are the system's too. Where the processor can fuse, musl would, and so round differently.
list(TRANSFORM tables PREPEND __)
set(renames ${helpers} ${tables} __powf_log2_data __pow_log_data __lgamma_r __lgammaf_r __sinl __cosl __tanl)
list(TRANSFORM renames REPLACE "__(.+)" "#define \\0 tr_libm_inner_\\1\n")
string(JOIN "" prelude [[
#include <math.h>
#undef __FP_FAST_FMA
#define hidden
#define weak_alias(old, new)
#define a_clz_64 __builtin_clzll
#define __signgam signgam
#define sinpi tr_libm_inner_sinpi
void sincos(double, double *, double *), sincosf(float, float *, float *);
double exp10(double);
float exp10f(float);
]] ${renames})
troupe_write_(prelude.h "${prelude}")
foreach(header IN ITEMS atomic.h endian.h features.h fp_arch.h)
    troupe_write_(absent/${header} "")
endforeach()

troupe_static_(FILES ${files} PRIVATE src/internal DEFINE _GNU_SOURCE)
target_compile_options(${target} PRIVATE "-include${made}/prelude.h" "-idirafter${made}/absent"
    -O2 -fno-fast-math -ffp-contract=off -fno-math-errno -fno-strict-aliasing)
target_link_libraries(${target} PUBLIC -lm)

# A compiler that knows a function works it out for constants, and swaps it for others. MinGW's header has inline ones.
# The flags are in a file, to keep them out of every message of a build.
list(REMOVE_ITEM functions signgam)
list(TRANSFORM functions REPLACE ".+" "-fno-builtin-\\0\n")
string(JOIN "" flags ${functions} "-D__CRT__NO_INLINE\n")
troupe_write_(maths.flags "${flags}")

# The folder is an option, since CMake would make it a system folder, which some compilers search after their own.
set(installed "${CMAKE_INSTALL_INCLUDEDIR}/troupe/internal/libc")
if(TROUPE_INSTALL)
    install(FILES "${made}/maths.flags" DESTINATION "${installed}")
endif()
cmake_path(ABSOLUTE_PATH installed BASE_DIRECTORY "$<INSTALL_PREFIX>")
target_compile_options(${target} PUBLIC "$<BUILD_INTERFACE:-I${libc}>" "$<BUILD_INTERFACE:@${made}/maths.flags>"
    "$<INSTALL_INTERFACE:-I${installed}>" "$<INSTALL_INTERFACE:@${installed}/maths.flags>")
