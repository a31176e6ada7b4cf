// What goes in a panel, and under them all.
#include "imgui_values.h"

#include "platform/glfw.h"

#include <float.h>
#include <math.h>
#include <string.h>

namespace {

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

} // namespace

// clang-format off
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
