// Where the parts of a menu lie. It follows from the game's state alone: never from a setting, a binding's name or a
// tied value, which may differ when a recording is played.
#ifndef TR_SYSTEMS_MENU_LAYOUT_H
#define TR_SYSTEMS_MENU_LAYOUT_H

#include "base/memory.h"
#include "systems/screen/affine.h"

#include <troupe/menu.h>

enum { TR_ACROSS, TR_DOWN };

// One item, or at 0 the menu itself. The boxes of what it holds follow it, up to `end`.
typedef struct TrMenuBox {
    TrMenuItem *item; // NULL for the menu
    int parent, end;
    bool shown, enabled;
    bool holds_focusable;
    vec2s natural;
    float wrap_width; // of a label
    TrRect area;
    TrRect clip; // what its holders leave in sight

    // Of one that holds items.
    int axis;
    float length; // of them, along the axis
    TrRect view;  // they scroll within it
    float scroll, max_scroll;
} TrMenuBox;

typedef struct TrMenuLayout {
    TrMenu *menu;
    const TrMenuTheme *theme;
    TR_ARRAY(TrMenuBox) boxes;
    TrRect title;
} TrMenuLayout;

const TrMenuTheme *tr_menu_theme_of(const TrEngine *engine);

// Good until the engine lays out a menu again, or game code runs.
TrMenuLayout *tr_menu_lay_out(TrMenu *menu);

// Scrolls a box as near to there as it goes, and moves what it holds. False if it was there.
bool tr_menu_scroll_to(TrMenuLayout *layout, int box, float scroll);

// Scrolls whatever holds a box until it is in sight.
void tr_menu_reveal(TrMenuLayout *layout, int box);

// The style of an item's text, or with NULL the theme's.
TrTextStyle tr_menu_text_style(const TrMenuTheme *theme, const TrMenuItem *item);

// Between an item's edge and its text.
static inline float tr_menu_inset(const TrMenuTheme *theme) {
    return roundf(theme->text_size * 0.75F);
}

// The part of an item that shows its value, a slider's track within that, and the track of a scroll bar.
TrRect tr_menu_control_area(const TrMenuLayout *layout, const TrMenuBox *box);
TrRect tr_menu_slider_track(const TrMenuLayout *layout, const TrMenuBox *box);
TrRect tr_menu_bar_track(const TrMenuLayout *layout, const TrMenuBox *box);

static inline bool tr_menu_holds_items(const TrMenuItem *item) {
    return !item || item->kind == TR_MENU_ROW || item->kind == TR_MENU_COLUMN;
}

static inline bool tr_menu_box_is(const TrMenuBox *box, TrMenuItemKind kind) {
    return box->item && box->item->kind == kind;
}

static inline float tr_rect_start(TrRect rect, int axis) {
    return axis == TR_ACROSS ? rect.x : rect.y;
}

static inline float tr_rect_length(TrRect rect, int axis) {
    return axis == TR_ACROSS ? rect.width : rect.height;
}

// A loop over the boxes that one holds directly, hidden ones included.
#define TR_EACH_HELD_BOX(name, boxes, holder) \
    for (int name = (holder) + 1; name < (boxes)[holder].end; name = (boxes)[name].end)

#endif
