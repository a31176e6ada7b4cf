// Dear ImGui's set-up, its input, its frames and their panels.
#include "imgui_values.h"

#include "platform/glfw.h"

#include <float.h>
#include <math.h>
#include <string.h>

static_assert(sizeof(TrUiVertex) == sizeof(ImDrawVert) && sizeof(ImDrawIdx) == sizeof(uint16_t), "another layout");

namespace {

const ImGuiWindowFlags PANEL = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove |
                               ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoBringToFrontOnFocus;

bool window_resized;

void set_style(float scale) {
    static const struct {
        uint32_t color;
        ImGuiCol uses[8];
    } PALETTE[] = {
        {0x12151CF0, {ImGuiCol_WindowBg}},
        {0x1B202AFC, {ImGuiCol_PopupBg}},
        {0xFFFFFF1C, {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_TableBorderLight}},
        {0x262D3AFF, {ImGuiCol_FrameBg}},
        {0x313A4BFF, {ImGuiCol_Button, ImGuiCol_FrameBgHovered, ImGuiCol_ScrollbarGrab}},
        {0x44516AFF, {ImGuiCol_ButtonHovered, ImGuiCol_FrameBgActive, ImGuiCol_HeaderHovered}},
        {0x2C4670FF, {ImGuiCol_Header}},
        {0x3D6DB8FF, {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg}},
        {0x7FB2FFFF, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive}},
        {0, {ImGuiCol_ScrollbarBg, ImGuiCol_ResizeGrip}},
        {TR_UI_DIM, {ImGuiCol_TextDisabled}},
    };
    ImGuiStyle &style = ImGui::GetStyle();
    for (const auto &paint : PALETTE) {
        for (const ImGuiCol *use = paint.uses; *use; use++) {
            style.Colors[*use] = ImColor(packed(paint.color));
        }
    }
    style.Colors[ImGuiCol_Text] = ImColor(packed(TR_UI_PLAIN));
    style.FrameRounding = style.GrabRounding = style.PopupRounding = 3;
    style.FramePadding = {6, 3};
    style.ItemSpacing = {4, 4};
    style.CellPadding = {2, 1};
    style.IndentSpacing = style.ScrollbarSize = 10;
    style.WindowBorderSize = 0;
    style.WindowMinSize = {8, 8};
    style.ScaleAllSizes(scale);
}

void map_keys(ImGuiIO &io) {
    static const int KEYS[][2] = {
        {ImGuiKey_Tab, GLFW_KEY_TAB},
        {ImGuiKey_LeftArrow, GLFW_KEY_LEFT},
        {ImGuiKey_RightArrow, GLFW_KEY_RIGHT},
        {ImGuiKey_UpArrow, GLFW_KEY_UP},
        {ImGuiKey_DownArrow, GLFW_KEY_DOWN},
        {ImGuiKey_Home, GLFW_KEY_HOME},
        {ImGuiKey_End, GLFW_KEY_END},
        {ImGuiKey_Delete, GLFW_KEY_DELETE},
        {ImGuiKey_Backspace, GLFW_KEY_BACKSPACE},
        {ImGuiKey_Enter, GLFW_KEY_ENTER},
        {ImGuiKey_KeyPadEnter, GLFW_KEY_KP_ENTER},
        {ImGuiKey_Escape, GLFW_KEY_ESCAPE},
        {ImGuiKey_A, GLFW_KEY_A},
        {ImGuiKey_C, GLFW_KEY_C},
        {ImGuiKey_V, GLFW_KEY_V},
        {ImGuiKey_X, GLFW_KEY_X},
        {ImGuiKey_Y, GLFW_KEY_Y},
        {ImGuiKey_Z, GLFW_KEY_Z},
    };
    for (const auto &key : KEYS) {
        io.KeyMap[key[0]] = key[1];
    }
}

void begin_panel(const char *id, ImGuiWindowFlags flags) {
    ImGui::Begin(id, nullptr, PANEL | flags);
    ImGui::PushItemWidth(-FLT_MIN);
}

} // namespace

TrUiFont tr_ui_open(const void *font, size_t font_size, float scale) {
    static const ImWchar EVERY_CHARACTER[] = {0x20, 0xFFFD, 0};
    ImGui::CreateContext();
    ImGuiIO &io = ImGui::GetIO();
    io.IniFilename = io.LogFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    io.BackendFlags |= ImGuiBackendFlags_HasMouseCursors; // or only a corner would resize a panel
    io.ConfigDragClickToInputText = true;
    io.GetClipboardTextFn = [](void *) { return glfwGetClipboardString(nullptr); };
    io.SetClipboardTextFn = [](void *, const char *text) { glfwSetClipboardString(nullptr, text); };
    map_keys(io);
    set_style(scale);
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = 2;
    config.RasterizerMultiply = 1.2F;
    io.Fonts->AddFontFromMemoryTTF(const_cast<void *>(font), int(font_size), roundf(14 * scale), &config,
                                   EVERY_CHARACTER);
    TrUiFont image = {};
    io.Fonts->GetTexDataAsAlpha8(&image.pixels, &image.width, &image.height);
    return image;
}

void tr_ui_close() {
    ImGui::DestroyContext();
}
void tr_ui_type(unsigned character) {
    ImGui::GetIO().AddInputCharacter(character);
}

void tr_ui_begin(const TrUiInput *input) {
    ImGuiIO &io = ImGui::GetIO();
    window_resized = io.DisplaySize.x != input->size.x;
    io.DisplaySize = vec(input->size);
    io.DeltaTime = fmaxf(input->seconds, 1e-4F);
    io.MousePos = vec(input->mouse);
    io.MouseWheel = input->wheel;
    memcpy(io.MouseDown, input->buttons, sizeof input->buttons);
    memcpy(io.KeysDown, input->keys, sizeof input->keys);
    io.KeyCtrl = input->keys[GLFW_KEY_LEFT_CONTROL] || input->keys[GLFW_KEY_RIGHT_CONTROL];
    io.KeyShift = input->keys[GLFW_KEY_LEFT_SHIFT] || input->keys[GLFW_KEY_RIGHT_SHIFT];
    io.KeyAlt = input->keys[GLFW_KEY_LEFT_ALT] || input->keys[GLFW_KEY_RIGHT_ALT];
    ImGui::NewFrame();
}

void tr_ui_end(TrUiPainter painter) {
    ImGui::Render();
    const ImDrawData *data = ImGui::GetDrawData();
    for (int i = 0; i < data->CmdListsCount; i++) {
        const ImDrawList *list = data->CmdLists[i];
        painter.mesh(reinterpret_cast<const TrUiVertex *>(list->VtxBuffer.Data), list->VtxBuffer.Size,
                     list->IdxBuffer.Data, list->IdxBuffer.Size);
        for (const ImDrawCmd &run : list->CmdBuffer) {
            const ImVec4 &clip = run.ClipRect;
            painter.run({clip.x, clip.y}, {clip.z, clip.w}, run.VtxOffset, run.IdxOffset, run.ElemCount);
        }
    }
}

// clang-format off
bool tr_ui_has_mouse() { return ImGui::GetIO().WantCaptureMouse; }
bool tr_ui_is_typing() { return ImGui::GetIO().WantTextInput; }
bool tr_ui_is_held() { return ImGui::IsAnyItemActive(); }
bool tr_ui_clicked(int button) { return ImGui::IsMouseClicked(button); }
bool tr_ui_double_clicked() { return ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(TR_UI_LEFT); }
bool tr_ui_pressed(int key) { return ImGui::IsKeyPressed(key, false); }
// clang-format on

void tr_ui_panel(const char *id, TrUiPoint at, TrUiPoint anchor, TrUiPoint size) {
    ImGui::SetNextWindowPos(vec(at), ImGuiCond_Always, vec(anchor));
    ImGui::SetNextWindowSize(vec(size));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 2 * ImGui::GetStyle().FrameRounding);
    begin_panel(id, ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoScrollbar);
    ImGui::PopStyleVar();
}

float tr_ui_side_panel(const char *id, bool right, float first_width) {
    ImVec2 window = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({right ? window.x : 0, 0}, ImGuiCond_Always, {right ? 1.0F : 0, 0});
    ImGui::SetNextWindowSize({first_width, window.y}, window_resized ? ImGuiCond_Always : ImGuiCond_Once);
    ImGui::SetNextWindowSizeConstraints({window.x / 16, window.y}, {window.x * (right ? 0.45F : 0.25F), window.y});
    begin_panel(id, ImGuiWindowFlags_NoScrollbar);
    return ImGui::GetWindowWidth();
}

float tr_ui_panel_end() {
    float height = ImGui::GetWindowHeight();
    ImGui::PopItemWidth();
    ImGui::End();
    return height;
}
