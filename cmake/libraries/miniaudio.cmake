troupe_write_(miniaudio.c "#define MINIAUDIO_IMPLEMENTATION\n#include <miniaudio.h>\n")
troupe_static_(FILES "${made}/miniaudio.c" HEADERS .)
# Troupe has a mixer of its own. These change the header too.
target_compile_definitions(${target} PUBLIC MA_NO_ENGINE MA_NO_GENERATION MA_NO_NODE_GRAPH MA_NO_RESOURCE_MANAGER)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    target_link_libraries(${target} PRIVATE -ldl -lpthread -lm)
elseif(EMSCRIPTEN)
    target_compile_definitions(${target} PUBLIC MA_NO_DEVICE_IO)
endif()
