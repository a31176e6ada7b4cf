#include "ui.h"

#include "platform/glfw.h"

#include <imgui.h>

#include <float.h>
#include <math.h>
#include <string.h>

static_assert(sizeof(TrUiVertex) == sizeof(ImDrawVert) && sizeof(ImDrawIdx) == sizeof(uint16_t), "another layout");

namespace {

const ImGuiWindowFlags PANEL = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove |
                               ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoBringToFrontOnFocus;

bool window_resized;

ImVec2 vec(TrUiPoint point) {
    return {point.x, point.y};
}

ImU32 packed(uint32_t color) {
    return IM_COL32(color >> 24, color >> 16 & 255, color >> 8 & 255, color & 255);
}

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

typedef ImVector<char> Bytes;

Bytes bytes_of(const void *value, size_t size) {
    Bytes bytes;
    bytes.resize(int(size));
    memcpy(bytes.Data, value, size);
    return bytes;
}

// What is typed counts only once it is finished: on its way to 0.5, a health is never 0.
template <class Widget> bool edit_whole(const char *label, Bytes &value, Widget widget) {
    static Bytes draft;
    static ImGuiID draft_id;
    static int draft_frame;
    ImGuiID id = ImGui::GetID(label);
    bool has_draft = draft_id == id && draft_frame + 1 == ImGui::GetFrameCount();
    if (has_draft) {
        value = draft;
    }
    bool changed = widget(label) || has_draft;
    if (changed && ImGui::IsItemActive() && tr_ui_is_typing()) {
        draft = value;
        draft_id = id;
        draft_frame = ImGui::GetFrameCount();
        return false;
    }
    return changed && !tr_ui_pressed(GLFW_KEY_ESCAPE);
}

bool drag(void *value, size_t size, ImGuiDataType type, float speed, const void *least, const void *most,
          const char *format) {
    Bytes bytes = bytes_of(value, size);
    bool changed = edit_whole("##number", bytes, [&](const char *label) {
        return ImGui::DragScalar(label, type, bytes.Data, speed, least, most, format, ImGuiSliderFlags_AlwaysClamp);
    });
    if (changed) {
        memcpy(value, bytes.Data, size);
    }
    return changed;
}

int grow_text(ImGuiInputTextCallbackData *data) {
    auto *text = static_cast<Bytes *>(data->UserData);
    text->resize(data->BufTextLen + 1);
    data->Buf = text->Data;
    return 0;
}

// At the right of the last widget, if its own label leaves room.
void add_aside(const char *label, const char *aside) {
    ImVec2 low = ImGui::GetItemRectMin(), high = ImGui::GetItemRectMax(), size = ImGui::CalcTextSize(aside);
    ImVec2 at = {floorf(high.x - size.x - ImGui::GetFontSize() / 2), floorf((low.y + high.y - size.y) / 2)};
    if (at.x > low.x + ImGui::CalcTextSize(label, nullptr, true).x + ImGui::GetFontSize()) {
        ImGui::GetWindowDrawList()->AddText(at, packed(TR_UI_DIM), aside);
    }
}

void begin_row() {
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    ImGui::AlignTextToFramePadding();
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

void tr_ui_push_id(const char *id) { ImGui::PushID(id); }
void tr_ui_pop_id() { ImGui::PopID(); }
void tr_ui_disable(bool disabled) { ImGui::BeginDisabled(disabled); }
void tr_ui_disable_end() { ImGui::EndDisabled(); }
void tr_ui_same_line() { ImGui::SameLine(); }
void tr_ui_separator() { ImGui::Separator(); }
void tr_ui_next_width(float width) { ImGui::SetNextItemWidth(width); }
float tr_ui_room() { return ImGui::GetContentRegionAvail().x; }
bool tr_ui_hovered() { return ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled); }
bool tr_ui_checkbox(const char *label, bool *value) { return ImGui::Checkbox(label, value); }

bool tr_ui_combo(const char *shown) { return ImGui::BeginCombo("##combo", shown, ImGuiComboFlags_HeightLarge); }
void tr_ui_popup_end() { ImGui::EndPopup(); }
bool tr_ui_popup_appears() { return ImGui::IsWindowAppearing(); }
void tr_ui_focus_next() { ImGui::SetKeyboardFocusHere(); }
void tr_ui_scroller(const char *id) { ImGui::BeginChild(id); }
void tr_ui_scroller_end() { ImGui::EndChild(); }
void tr_ui_table_end() { ImGui::EndTable(); }
void tr_ui_branch_end() { ImGui::TreePop(); }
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

void tr_ui_flow(const char *next_label) {
    ImGui::SameLine();
    if (tr_ui_room() < ImGui::CalcTextSize(next_label).x + 2 * ImGui::GetStyle().FramePadding.x) {
        ImGui::NewLine();
    }
}

void tr_ui_text(uint32_t color, const char *text) {
    ImGui::PushStyleColor(ImGuiCol_Text, packed(color));
    ImGui::TextUnformatted(text);
    ImGui::PopStyleColor();
}

void tr_ui_label(uint32_t color, const char *text) {
    ImGui::AlignTextToFramePadding();
    tr_ui_text(color, text);
}

void tr_ui_paragraph(uint32_t color, const char *text) {
    ImGui::PushTextWrapPos();
    tr_ui_text(color, text);
    ImGui::PopTextWrapPos();
}

void tr_ui_tip(const char *text) {
    if (*text && tr_ui_hovered() && !ImGui::IsAnyItemActive()) {
        ImGui::BeginTooltip();
        ImGui::PushTextWrapPos(24 * ImGui::GetFontSize());
        ImGui::TextUnformatted(text);
        ImGui::PopTextWrapPos();
        ImGui::EndTooltip();
    }
}

bool tr_ui_button(const char *label, bool lit) {
    const ImVec4 *colors = ImGui::GetStyle().Colors;
    ImGui::PushStyleColor(ImGuiCol_Button, colors[lit ? ImGuiCol_ButtonActive : ImGuiCol_Button]);
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, colors[lit ? ImGuiCol_ButtonActive : ImGuiCol_ButtonHovered]);
    bool pressed = ImGui::Button(label);
    ImGui::PopStyleColor(2);
    return pressed;
}

bool tr_ui_mark(const char *label, uint32_t color) {
    ImGui::PushStyleColor(ImGuiCol_Button, 0U);
    ImGui::PushStyleColor(ImGuiCol_Text, packed(color));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    bool pressed = ImGui::Button(label, {ImGui::GetFontSize() * 1.2F, 0});
    ImGui::PopStyleVar();
    ImGui::PopStyleColor(2);
    return pressed;
}

bool tr_ui_integer(void *value, size_t size, bool is_signed) {
    ImGuiDataType type = size == 1   ? ImGuiDataType_S8
                         : size == 2 ? ImGuiDataType_S16
                         : size == 4 ? ImGuiDataType_S32
                                     : ImGuiDataType_S64;
    // With its type's limits, a drag stops there and does not wrap. This reads the low bytes of each.
    uint64_t most = UINT64_MAX >> (64 - 8 * size + is_signed), least = is_signed ? ~most : 0;
    return drag(value, size, type + !is_signed, 0.2F, &least, &most, nullptr);
}

bool tr_ui_number(double *value, double speed, double least, double most, const char *format) {
    return drag(value, sizeof *value, ImGuiDataType_Double, float(speed), &least, &most, format);
}

bool tr_ui_slider(int *value, int most, const char *text) {
    bool moved = ImGui::SliderInt("##slider", value, 0, most, "", ImGuiSliderFlags_NoInput);
    ImVec2 low = ImGui::GetItemRectMin(), padding = ImGui::GetStyle().FramePadding;
    ImGui::GetWindowDrawList()->AddText({low.x + 3 * padding.x, low.y + padding.y}, packed(TR_UI_PLAIN), text);
    return moved;
}

bool tr_ui_color(float rgba[4]) {
    return ImGui::ColorEdit4("##color", rgba,
                             ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_AlphaBar |
                                 ImGuiColorEditFlags_AlphaPreviewHalf | ImGuiColorEditFlags_NoOptions |
                                 ImGuiColorEditFlags_NoDragDrop);
}

const char *tr_ui_string(const char *text, const char *hint) {
    static Bytes copy;
    copy = bytes_of(text, strlen(text) + 1);
    auto widget = [&](const char *label) {
        const ImGuiInputTextFlags flags = ImGuiInputTextFlags_CallbackResize;
        ImVec2 size = {0, 5 * ImGui::GetFontSize()};
        return strchr(text, '\n')
                   ? ImGui::InputTextMultiline(label, copy.Data, copy.Size, size, flags, grow_text, &copy)
                   : ImGui::InputTextWithHint(label, hint, copy.Data, copy.Size, flags, grow_text, &copy);
    };
    return (hint ? widget("##text") : edit_whole("##text", copy, widget)) ? copy.Data : nullptr;
}

bool tr_ui_menu(bool opens) {
    if (opens) {
        ImGui::OpenPopup("menu");
    }
    ImGui::SetNextWindowSizeConstraints({14 * ImGui::GetFontSize(), 0}, {FLT_MAX, 30 * ImGui::GetFontSize()});
    return ImGui::BeginPopup("menu");
}

bool tr_ui_choice(const char *label, const char *aside, bool chosen) {
    ImGui::PushID(aside);
    bool clicked = ImGui::Selectable(label, chosen);
    ImGui::PopID();
    add_aside(label, aside);
    return clicked;
}

void tr_ui_rows(size_t count, size_t reveal, void (*row)(void *user, size_t index), void *user) {
    float height = ImGui::GetTextLineHeightWithSpacing();
    float y = ImGui::GetCursorPosY() + float(reveal) * height - ImGui::GetScrollY();
    if (reveal < count && (y < 0 || y + height > ImGui::GetWindowHeight())) {
        ImGui::SetScrollFromPosY(y);
    }
    ImGuiListClipper clipper;
    for (clipper.Begin(int(count), height); clipper.Step();) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; i++) {
            ImGui::PushID(i);
            row(user, size_t(i));
            ImGui::PopID();
        }
    }
}

bool tr_ui_header(const char *label, const char *aside, bool open_at_first) {
    ImGui::PushStyleColor(ImGuiCol_Header, ImGui::GetStyle().Colors[ImGuiCol_Button]);
    bool open = ImGui::CollapsingHeader(label, open_at_first ? ImGuiTreeNodeFlags_DefaultOpen : 0);
    ImGui::PopStyleColor();
    add_aside(label, aside);
    return open;
}

bool tr_ui_table() {
    if (!ImGui::BeginTable("fields", 3)) {
        return false;
    }
    ImGui::TableSetupColumn("name", ImGuiTableColumnFlags_WidthStretch, 0.42F);
    ImGui::TableSetupColumn("value", ImGuiTableColumnFlags_WidthStretch, 0.58F);
    ImGui::TableSetupColumn("mark", ImGuiTableColumnFlags_WidthFixed, ImGui::GetFontSize() * 1.2F);
    return true;
}

void tr_ui_row(const char *name, uint32_t color) {
    begin_row();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetFontSize());
    tr_ui_text(color, name);
}

bool tr_ui_branch(const char *name, uint32_t color, bool open_at_first) {
    begin_row();
    ImGui::PushStyleColor(ImGuiCol_Text, packed(color));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    bool open = ImGui::TreeNodeEx(name, ImGuiTreeNodeFlags_SpanAvailWidth | ImGuiTreeNodeFlags_NoTreePushOnOpen |
                                            (open_at_first ? ImGuiTreeNodeFlags_DefaultOpen : 0));
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    if (open) {
        ImGui::TreePush(name);
    }
    return open;
}

void tr_ui_next_cell() {
    ImGui::TableNextColumn();
    ImGui::SetNextItemWidth(-FLT_MIN);
}

void tr_ui_line(TrUiPoint from, TrUiPoint to, uint32_t color, float width) {
    ImGui::GetBackgroundDrawList()->AddLine(vec(from), vec(to), packed(color), width);
}

void tr_ui_triangle(TrUiPoint a, TrUiPoint b, TrUiPoint c, uint32_t color) {
    ImGui::GetBackgroundDrawList()->AddTriangleFilled(vec(a), vec(b), vec(c), packed(color));
}

void tr_ui_disc(TrUiPoint center, float radius, int sides, uint32_t color) {
    ImGui::GetBackgroundDrawList()->AddNgonFilled(vec(center), radius, packed(color), sides);
}

void tr_ui_caption(TrUiPoint at, const char *text) {
    ImVec2 size = ImGui::CalcTextSize(text), padding = ImGui::GetStyle().FramePadding;
    ImDrawList *list = ImGui::GetBackgroundDrawList();
    list->AddRectFilled(vec(at), {at.x + size.x + 2 * padding.x, at.y + size.y + 2 * padding.y},
                        ImGui::GetColorU32(ImGuiCol_WindowBg), ImGui::GetStyle().FrameRounding);
    list->AddText({floorf(at.x + padding.x), floorf(at.y + padding.y)}, packed(TR_UI_PLAIN), text);
}
