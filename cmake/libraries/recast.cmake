# Paths must have the same bits everywhere, so it gets Troupe's maths functions, and a sort that keeps ties in order.
# It sorts only a tile's few holes and their diagonals.
troupe_write_(prelude.h [[
#include <cmath>
#include <math.h>
#include <stdlib.h>
extern "C" float tr_libm_sinf(float), tr_libm_cosf(float), tr_libm_atan2f(float, float);
#define sinf tr_libm_sinf
#define cosf tr_libm_cosf
#define atan2f tr_libm_atan2f
template <class T>
void tr_insertion_sort(T &&items, size_t count, size_t, int (*compare)(const void *, const void *)) {
    for (size_t i = 1; i < count; i++) {
        auto item = items[i];
        size_t at = i;
        for (; at && compare(&items[at - 1], &item) > 0; at--) {
            items[at] = items[at - 1];
        }
        items[at] = item;
    }
}
#define qsort tr_insertion_sort
]])
troupe_static_(FILES Recast/Source/*.cpp Detour/Source/*.cpp EXCEPT "Layers|Assert"
    HEADERS Recast/Include Detour/Include DEFINE NDEBUG)
target_compile_definitions(${target} PUBLIC DT_POLYREF64)
target_compile_options(${target} PRIVATE "-include${made}/prelude.h" -O2 -fno-fast-math -fno-exceptions)
target_link_libraries(${target} INTERFACE $<LINK_ONLY:troupe_lib_musl>)
