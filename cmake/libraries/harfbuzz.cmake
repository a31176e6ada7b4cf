troupe_static_(FILES src/harfbuzz.cc HEADERS src
    DEFINE HB_NO_BUFFER_MESSAGE HB_NO_BUFFER_SERIALIZE HB_NO_BUFFER_VERIFY HB_NO_GETENV HB_NO_MATH HB_NO_SETLOCALE)
target_compile_options(${target} PRIVATE -fno-exceptions -fno-rtti -fno-threadsafe-statics $<$<NOT:$<CONFIG:Debug>>:-Os>)
