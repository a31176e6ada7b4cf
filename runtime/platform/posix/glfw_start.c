#include "platform/glfw.h"

bool tr_glfw_start(void) {
    return glfwInit();
}
