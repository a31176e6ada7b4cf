// The few widgets of Dear ImGui that the inspector uses, for C. Lengths are in the framebuffer's pixels.
// A widget fills the width that is left, and gives true when the user has changed its value.
#ifndef TR_LIVE_INSPECTOR_UI_UI_H
#define TR_LIVE_INSPECTOR_UI_UI_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// Colours are 0xRRGGBBAA.
#define TR_UI_PLAIN 0xE6EAF0FFU
#define TR_UI_DIM 0x8792A3FFU
#define TR_UI_ACCENT 0xFFC247FFU
#define TR_UI_GOOD 0x6BD68FFFU
#define TR_UI_BAD 0xFF7A70FFU

typedef struct TrUiPoint {
    float x, y;
} TrUiPoint;

enum { TR_UI_LEFT, TR_UI_RIGHT, TR_UI_MIDDLE, TR_UI_BUTTONS, TR_UI_KEYS = 512 };

typedef struct TrUiInput {
    TrUiPoint size, mouse;
    float seconds, wheel;
    bool buttons[TR_UI_BUTTONS];
    bool keys[TR_UI_KEYS]; // by GLFW's numbers
} TrUiInput;

// A byte of coverage for each pixel, good until tr_ui_close.
typedef struct TrUiFont {
    unsigned char *pixels;
    int width, height;
} TrUiFont;

typedef struct TrUiVertex {
    float x, y, u, v;
    uint8_t color[4];
} TrUiVertex;

// Is given each mesh, and then the runs of its indices.
typedef struct TrUiPainter {
    void (*mesh)(const TrUiVertex *vertices, size_t vertex_count, const uint16_t *indices, size_t index_count);
    void (*run)(TrUiPoint clip_low, TrUiPoint clip_high, size_t first_vertex, size_t first_index, size_t count);
} TrUiPainter;

// There is one interface in a process.
TrUiFont tr_ui_open(const void *font, size_t font_size, float scale);
void tr_ui_close(void);
void tr_ui_type(unsigned character);
void tr_ui_begin(const TrUiInput *input);
void tr_ui_end(TrUiPainter painter);

bool tr_ui_has_mouse(void);
bool tr_ui_is_typing(void);
bool tr_ui_is_held(void); // a widget is being dragged or typed in
bool tr_ui_clicked(int button);
bool tr_ui_double_clicked(void);
bool tr_ui_pressed(int key);

// `anchor` is the share of it that lies left of and above `at`. A height of 0 fits the contents.
void tr_ui_panel(const char *id, TrUiPoint at, TrUiPoint anchor, TrUiPoint size);
// As tall as the window, against one side. Gives its width, which the user can change.
float tr_ui_side_panel(const char *id, bool right, float first_width);
float tr_ui_panel_end(void); // gives its height
void tr_ui_scroller(const char *id);
void tr_ui_scroller_end(void);

void tr_ui_push_id(const char *id);
void tr_ui_pop_id(void);
void tr_ui_disable(bool disabled);
void tr_ui_disable_end(void);
void tr_ui_same_line(void);
void tr_ui_flow(const char *next_label); // the same line, if a button of that label fits there
void tr_ui_separator(void);
void tr_ui_next_width(float width); // below 0, it leaves that much
float tr_ui_room(void);

void tr_ui_text(uint32_t color, const char *text);
void tr_ui_label(uint32_t color, const char *text); // level with the widgets of its line
void tr_ui_paragraph(uint32_t color, const char *text);
bool tr_ui_hovered(void); // the last widget
void tr_ui_tip(const char *text);

bool tr_ui_button(const char *label, bool lit);
bool tr_ui_mark(const char *label, uint32_t color); // a button with no frame
bool tr_ui_checkbox(const char *label, bool *value);
bool tr_ui_integer(void *value, size_t size, bool is_signed);
bool tr_ui_number(double *value, double speed, double least, double most, const char *format);
bool tr_ui_slider(int *value, int most, const char *text);
bool tr_ui_color(float rgba[4]);
// The new text, good until the next call; or NULL. With a hint it is a search, which changes at each key.
const char *tr_ui_string(const char *text, const char *hint);

// After each of these that gives true, call its end.
bool tr_ui_combo(const char *shown);
bool tr_ui_menu(bool opens);
void tr_ui_popup_end(void);
bool tr_ui_choice(const char *label, const char *aside, bool chosen);
bool tr_ui_popup_appears(void);
void tr_ui_focus_next(void);

// Calls `row` only for those in view, which must be of one height. It scrolls to `reveal`, if there is such a row.
void tr_ui_rows(size_t count, size_t reveal, void (*row)(void *user, size_t index), void *user);

bool tr_ui_header(const char *label, const char *aside, bool open_at_first);

// A row is a name, a value and a mark. A branch that is open has rows under it until its end.
bool tr_ui_table(void);
void tr_ui_table_end(void);
void tr_ui_row(const char *name, uint32_t color);
bool tr_ui_branch(const char *name, uint32_t color, bool open_at_first);
void tr_ui_branch_end(void);
void tr_ui_next_cell(void);

// These draw under the panels.
void tr_ui_line(TrUiPoint from, TrUiPoint to, uint32_t color, float width);
void tr_ui_triangle(TrUiPoint a, TrUiPoint b, TrUiPoint c, uint32_t color);
void tr_ui_disc(TrUiPoint center, float radius, int sides, uint32_t color);
void tr_ui_caption(TrUiPoint at, const char *text);

#ifdef __cplusplus
}
#endif

#endif
