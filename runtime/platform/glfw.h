// GLFW, without the OpenGL header that it would include.
#ifndef TR_PLATFORM_GLFW_H
#define TR_PLATFORM_GLFW_H

#ifndef GLFW_INCLUDE_NONE
#define GLFW_INCLUDE_NONE
#endif
#include <GLFW/glfw3.h>
#include <stdbool.h>

// glfwInit, and whatever the platform needs with it.
bool tr_glfw_start(void);

#endif
