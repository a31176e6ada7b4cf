# Only the bidirectional algorithm and the properties of characters, whose tables are in the code: there is no data file.
set(files cmemory cstring ubidi ubidi_props ubidiln ubidiwrt uchar ustring utf_impl utrie2)
list(TRANSFORM files REPLACE ".+" "source/common/\\0.cpp")
troupe_static_(FILES ${files} HEADERS source/common DEFINE U_COMMON_IMPLEMENTATION)
target_compile_definitions(${target} PUBLIC U_STATIC_IMPLEMENTATION)
