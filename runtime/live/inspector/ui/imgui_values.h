// For C++: the interface's points and colours as Dear ImGui has them.
#ifndef TR_LIVE_INSPECTOR_UI_IMGUI_VALUES_H
#define TR_LIVE_INSPECTOR_UI_IMGUI_VALUES_H

#include "live/inspector/ui/ui.h"

#include <imgui.h>

static inline ImVec2 vec(TrUiPoint point) {
    return {point.x, point.y};
}

static inline ImU32 packed(uint32_t color) {
    return IM_COL32(color >> 24, color >> 16 & 255, color >> 8 & 255, color & 255);
}

#endif
