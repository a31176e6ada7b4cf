#include "platform/glfw.h"

#include <windows.h>

bool tr_glfw_start(void) {
    if (!glfwInit()) {
        return false;
    }
    // GLFW unloads XInput as it ends, while wine's still runs a thread in it.
    HMODULE pinned = NULL;
    (void)GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_PIN, L"xinput1_4.dll", &pinned);
    return true;
}
