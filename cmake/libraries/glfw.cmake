set(shared src/context.c src/init.c src/input.c src/monitor.c src/platform.c src/vulkan.c src/window.c
    src/egl_context.c src/osmesa_context.c src/null_*.c)
if(WIN32)
    troupe_static_(FILES ${shared} src/win32_*.c src/wgl_context.c HEADERS include DEFINE _GLFW_WIN32 UNICODE _UNICODE)
    target_link_libraries(${target} PRIVATE -lgdi32)
    return()
endif()

# It loads X's libraries as it starts, so building it takes only their headers.
find_path(TROUPE_X11_HEADERS X11/extensions/XInput2.h PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH)
foreach(header IN ITEMS Xcursor/Xcursor.h extensions/Xinerama.h extensions/Xrandr.h)
    if(NOT EXISTS "${TROUPE_X11_HEADERS}/X11/${header}")
        list(APPEND lacking "the headers of X11, to build GLFW with")
        list(APPEND packages libxcursor-dev libxi-dev libxinerama-dev libxrandr-dev)
    endif()
endforeach()
troupe_static_(FILES ${shared} src/posix_*.c src/x11_*.c src/xkb_unicode.c src/glx_context.c src/linux_joystick.c
    HEADERS include DEFINE _GLFW_X11 _DEFAULT_SOURCE)
# Only the folder X11 is taken from there: the C library's headers beside it may be of another version.
file(MAKE_DIRECTORY "${made}")
file(CREATE_LINK "${TROUPE_X11_HEADERS}/X11" "${made}/X11" SYMBOLIC)
target_include_directories(${target} SYSTEM PRIVATE "${made}")
target_link_libraries(${target} PRIVATE -ldl -lpthread -lrt -lm)
