# Only the bidirectional algorithm and the properties of characters, whose tables are in the code: there is no data file.
set(files cmemory cstring ubidi ubidi_props ubidiln ubidiwrt uchar ustring utf_impl utrie2)
list(TRANSFORM files REPLACE ".+" "source/common/\\0.cpp")
# Windows' linker wants even what only unused code calls. ICU's own would bring in the code for data files.
troupe_write_(widen.c [[
#undef U_COMMON_IMPLEMENTATION
#include <unicode/putil.h>
void u_charsToUChars(const char *from, UChar *to, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        to[i] = (unsigned char)from[i];
    }
}
]])
troupe_static_(FILES ${files} "${made}/widen.c" HEADERS source/common DEFINE U_COMMON_IMPLEMENTATION)
target_compile_definitions(${target} PUBLIC U_STATIC_IMPLEMENTATION)
