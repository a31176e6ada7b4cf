// How a menu is drawn.
#include "systems/menu/focus.h"
#include "systems/menu/keyboard.h"
#include "systems/menu/menus.h"
#include "systems/menu/turn.h"
#include "systems/screen/canvas.h"
#include "systems/view/seat_cameras.h"

typedef struct Painter {
    TrCanvas *canvas;
    const TrMenuLayout *layout;
    const TrMenuTheme *theme;
    const TrMenuGrip *grip;
    float em;
    int focus;
} Painter;

static TrColor faded(TrColor color, float share) {
    return (TrColor){color.r, color.g, color.b, color.a * share};
}

static TrColor mixed(TrColor a, TrColor b, float share) {
    return (TrColor){glm_lerp(a.r, b.r, share), glm_lerp(a.g, b.g, share), glm_lerp(a.b, b.b, share),
                     glm_lerp(a.a, b.a, share)};
}

static TrRect shrunk(TrRect area, float by) {
    return tr_rect_grown(area, tr_vec2(-by, -by));
}

static vec2s point_in(TrRect area, float across) {
    return tr_vec2(area.x + area.width * across, area.y + area.height / 2);
}

static void clip_to(const Painter *painter, TrRect area) {
    painter->canvas->clipped = true;
    painter->canvas->clip = area;
}

// Text that is too wide for its area shows its start.
static void write_in(const Painter *painter, const char *text, TrRect area, TrTextStyle style) {
    TrRect clip = painter->canvas->clip;
    if (tr_engine_measure_text(painter->canvas->engine, text, style).x > area.width + 1) {
        style.align = TR_ALIGN_LEFT;
        clip_to(painter, tr_rect_shared(clip, area));
    }
    float across = style.align == TR_ALIGN_CENTER ? 0.5F : (float)(style.align == TR_ALIGN_RIGHT);
    tr_canvas_styled_text(painter->canvas, text, point_in(area, across), &style);
    painter->canvas->clip = clip;
}

static TrTextStyle styled(const Painter *painter, TrTextAlign align, TrColor color, float scale) {
    TrTextStyle style = tr_menu_text_style(painter->theme, NULL);
    style.align = align;
    style.color = color;
    style.size *= scale;
    return style;
}

// A sunken box for a value.
static TrRect paint_well(const Painter *painter, TrRect control, bool active) {
    TrRect well = tr_rect_grown(control, tr_vec2(0, -0.3F * painter->em));
    tr_canvas_rect(painter->canvas, well, .fill = active ? painter->theme->accent : faded(painter->theme->panel, 0.8F),
                   .corner_radius = 0.6F * painter->theme->corner_radius);
    return tr_rect_grown(well, tr_vec2(-0.4F * painter->em, 0));
}

static void paint_toggle(const Painter *painter, TrRect control, bool on) {
    const TrMenuTheme *theme = painter->theme;
    float radius = 0.6F * painter->em;
    vec2s middle = point_in(control, 0.5F);
    tr_canvas_rect(painter->canvas, tr_rect_around(middle, tr_vec2(control.width / 2, radius)),
                   .fill = on ? theme->accent : faded(theme->text, 0.18F), .corner_radius = radius);
    middle.x += (on ? 1.0F : -1.0F) * (control.width / 2 - radius);
    tr_canvas_circle(painter->canvas, middle, 0.75F * radius, .fill = on ? theme->on_accent : faded(theme->text, 0.8F));
}

static void paint_slider(const Painter *painter, const TrMenuBox *box, TrRect control, const TrTie *tie) {
    const TrMenuItem *item = box->item;
    const TrMenuTheme *theme = painter->theme;
    double value = tr_tie_number(tie);
    float share = fminf(fmaxf((float)(value - item->min) / (item->max - item->min), 0), 1);
    TrRect track = tr_menu_slider_track(painter->layout, box);
    float width = 0.27F * painter->em;
    tr_canvas_line(painter->canvas, point_in(track, 0), point_in(track, 1), .color = faded(theme->text, 0.18F),
                   .width = width, .round = true);
    tr_canvas_line(painter->canvas, point_in(track, 0), point_in(track, share), .color = theme->accent, .width = width,
                   .round = true);
    tr_canvas_circle(painter->canvas, point_in(track, share), 0.42F * painter->em, .fill = theme->text);
    bool is_share = item->min == 0 && item->max == 1 && !tr_tie_is_whole(tie);
    const char *readout = is_share ? tr_canvas_format(painter->canvas, "%.0f%%", 100 * value)
                                   : tr_canvas_format(painter->canvas, fabs(value) < 100 ? "%.3g" : "%.0f", value);
    write_in(painter, readout, control, styled(painter, TR_ALIGN_RIGHT, faded(theme->text, 0.75F), 0.8F));
}

static void paint_choice(const Painter *painter, TrRect control, const TrTie *tie, bool focused) {
    const TrMenuTheme *theme = painter->theme;
    TrTextStyle arrow = styled(painter, TR_ALIGN_LEFT, focused ? theme->accent : faded(theme->text, 0.5F), 1);
    write_in(painter, "◂", control, arrow);
    arrow.align = TR_ALIGN_RIGHT;
    write_in(painter, "▸", control, arrow);
    char room[TR_OPTION_ROOM];
    int option = (int)fmin(fmax(tr_tie_number(tie), -1), INT32_MAX);
    write_in(painter, tr_tie_option(tie, option, room), tr_rect_grown(control, tr_vec2(-painter->em, 0)),
             styled(painter, TR_ALIGN_CENTER, theme->text, 1));
}

static void paint_text_field(const Painter *painter, TrRect control, const TrTie *tie, bool focused) {
    TrCanvas *canvas = painter->canvas;
    TrRect room = paint_well(painter, control, false);
    TrString text = tr_tie_text(tie) ? *tr_tie_text(tie) : (TrString){0};
    TrString dots = {0};
    // The keyboard on the screen shows each character anyway, and is easy to miss on.
    if (tr_menu_item_is_password(tie->item) && !(focused && painter->grip->keyboard)) {
        for (const char *at = tr_str(text); *at; at++) {
            tr_string_format(&dots, "%s%s", tr_str(dots), ((unsigned char)*at & 0xC0) == 0x80 ? "" : "•");
        }
        text = dots;
    }
    TrTextStyle style = styled(painter, TR_ALIGN_LEFT, painter->theme->text, 0.9F);
    float caret = 0;
    if (focused) {
        // A space at the end of a line has no width, so something must follow it.
        const char *before = tr_canvas_format(canvas, "%.*s|", (int)tr_menu_caret(painter->grip, text), tr_str(text));
        caret = tr_engine_measure_text(canvas->engine, before, style).x -
                tr_engine_measure_text(canvas->engine, "|", style).x;
    }
    vec2s start = point_in(room, 0);
    start.x -= fmaxf(caret - room.width, 0);
    clip_to(painter, tr_rect_shared(canvas->clip, tr_rect_grown(room, tr_vec2(2, 0))));
    tr_canvas_styled_text(canvas, tr_str(text), start, &style);
    if (focused && fmod(canvas->engine->state.time, 1) < 0.7) {
        tr_canvas_rect(canvas, tr_rect_around(tr_vec2(start.x + caret + 1, start.y), tr_vec2(1, 0.55F * painter->em)),
                       .fill = painter->theme->accent);
    }
    tr_string_free(&dots);
}

static void paint_binding(const Painter *painter, TrRect control, const TrMenuItem *item, bool listening) {
    const TrMenuTheme *theme = painter->theme;
    TrString names = {0};
    tr_menu_name_bindings(painter->canvas->engine, item, &names);
    const char *text = listening ? tr_str(theme->listening) : tr_string_length(names) ? tr_str(names) : "–";
    TrRect room = paint_well(painter, control, listening);
    TrTextStyle style = styled(painter, TR_ALIGN_CENTER, listening ? theme->on_accent : theme->text, 0.8F);
    // The names cannot widen the row, so they shrink a little to fit it.
    float width = tr_engine_measure_text(painter->canvas->engine, text, style).x;
    style.size *= width > room.width ? fmaxf(room.width / width, 0.65F) : 1;
    write_in(painter, text, room, style);
    tr_string_free(&names);
}

static void paint_value(const Painter *painter, const TrMenuBox *box, bool focused) {
    const TrMenuItem *item = box->item;
    TrRect control = tr_menu_control_area(painter->layout, box);
    TrTie tie = tr_menu_tie(painter->canvas->engine, item, NULL);
    float left = box->area.x + tr_menu_inset(painter->theme);
    write_in(painter, tr_str(item->text), tr_rect(left, control.y, control.x - left, control.height),
             styled(painter, TR_ALIGN_LEFT, painter->theme->text, 1));
    if (item->kind == TR_MENU_TOGGLE) {
        paint_toggle(painter, control, tr_tie_number(&tie) != 0);
    } else if (item->kind == TR_MENU_SLIDER) {
        paint_slider(painter, box, control, &tie);
    } else if (item->kind == TR_MENU_CHOICE) {
        paint_choice(painter, control, &tie, focused);
    } else if (item->kind == TR_MENU_TEXT_FIELD) {
        paint_text_field(painter, control, &tie, focused);
    } else if (item->kind == TR_MENU_BINDING) {
        paint_binding(painter, control, item, focused && painter->grip->listening > 0);
    }
}

static void paint_item(const Painter *painter, int index) {
    const TrMenuTheme *theme = painter->theme;
    const TrMenuBox *box = &painter->layout->boxes.items[index];
    const TrMenuItem *item = box->item;
    bool focused = index == painter->focus;
    TrTextStyle style = tr_menu_text_style(theme, item);
    style.align = item->align;
    if (item->kind == TR_MENU_LABEL) {
        style.wrap_width = box->wrap_width;
        style.color = faded(theme->text, 0.8F);
        write_in(painter, tr_str(item->text), box->area, style);
    } else if (item->kind == TR_MENU_BUTTON) {
        bool pushed = painter->grip->holding && painter->grip->held == index && painter->grip->scroller < 0;
        tr_canvas_rect(painter->canvas, box->area, .corner_radius = theme->corner_radius,
                       .fill = focused ? mixed(theme->accent, theme->item, pushed ? 0.3F : 0) : theme->item);
        style.color = focused ? theme->on_accent : theme->text;
        write_in(painter, tr_str(item->text), tr_rect_grown(box->area, tr_vec2(-tr_menu_inset(theme), 0)), style);
    } else {
        tr_canvas_rect(painter->canvas, shrunk(box->area, focused ? 1 : 0), .corner_radius = theme->corner_radius,
                       .fill = mixed(theme->item, theme->accent, focused ? 0.12F : 0), .stroke = theme->accent,
                       .stroke_width = focused ? 2 : 0);
        paint_value(painter, box, focused);
    }
}

static void paint_bar(const Painter *painter, int index) {
    const TrMenuBox *box = &painter->layout->boxes.items[index];
    TrRect track = tr_menu_bar_track(painter->layout, box);
    int axis = box->axis;
    float whole = tr_rect_length(track, axis);
    float length = fminf(fmaxf(whole * whole / box->length, painter->em), whole);
    float start = tr_rect_start(track, axis) + (whole - length) * box->scroll / box->max_scroll;
    float width = 0.25F * painter->em;
    float aside = tr_rect_start(track, !axis) + 0.7F * tr_rect_length(track, !axis) - width / 2;
    bool active = index == painter->focus && index;
    tr_canvas_rect(painter->canvas,
                   axis == TR_DOWN ? tr_rect(aside, start, width, length) : tr_rect(start, aside, length, width),
                   .fill = active ? painter->theme->accent : faded(painter->theme->text, 0.3F), .corner_radius = width);
}

static void paint_panel(const Painter *painter, TrRect area) {
    const TrMenuTheme *theme = painter->theme;
    float radius = 1.8F * theme->corner_radius;
    for (int i = 1; i <= 6; i++) {
        float spread = 3 * (float)i;
        TrRect shadow = tr_rect_grown(area, tr_vec2(spread, spread));
        shadow.y += spread / 2;
        tr_canvas_rect(painter->canvas, shadow, .fill = (TrColor){0, 0, 0, 0.035F * theme->panel.a},
                       .corner_radius = radius + spread);
    }
    tr_canvas_rect(painter->canvas, area, .fill = theme->panel, .stroke = faded(theme->text, 0.12F * theme->panel.a),
                   .corner_radius = radius);
}

static void paint_title(const Painter *painter, const TrMenu *menu) {
    TrRect area = painter->layout->title;
    TrTextStyle style = styled(painter, TR_ALIGN_CENTER, painter->theme->text, 1);
    style.size = painter->theme->title_size;
    style.wrap_width = area.width;
    tr_canvas_styled_text(painter->canvas, tr_str(menu->title), point_in(area, 0.5F), &style);
    vec2s under = tr_vec2(area.x + area.width / 2, area.y + area.height + 0.25F * painter->em);
    tr_canvas_rect(painter->canvas, tr_rect_around(under, tr_vec2(painter->em, 1.5F)), .fill = painter->theme->accent,
                   .corner_radius = 1.5F);
}

static void paint_keyboard(const Painter *painter) {
    static const char *const SYMBOLS[] = {
        [TR_KEYBOARD_SHIFT] = "⇧", [TR_KEYBOARD_ERASE] = "⌫", [TR_KEYBOARD_DONE] = "✓"};
    const TrMenuTheme *theme = painter->theme;
    const TrEngine *engine = painter->canvas->engine;
    const TrMenuGrip *secret = &tr_menus_of(engine)->password.grip;
    const TrMenuGrip *grip = secret->keyboard ? secret : painter->grip;
    paint_panel(painter, tr_keyboard_area(engine));
    for (int cell = 0; cell < TR_KEYBOARD_CELLS; cell++) {
        if (tr_keyboard_first_cell(cell) != cell) {
            continue;
        }
        char character[] = {tr_keyboard_character(cell, grip->shifted), 0};
        bool focused = tr_keyboard_first_cell(grip->key) == cell;
        TrRect area = shrunk(tr_keyboard_key_area(engine, cell), 3);
        TrTextStyle style = styled(painter, TR_ALIGN_CENTER, focused ? theme->on_accent : theme->text, 1);
        tr_canvas_rect(painter->canvas, area, .fill = focused ? theme->accent : theme->item,
                       .corner_radius = 0.8F * theme->corner_radius);
        tr_canvas_styled_text(painter->canvas, character[0] < ' ' ? SYMBOLS[(int)character[0]] : character,
                              point_in(area, 0.5F), &style);
    }
}

static void paint_boxes(const Painter *painter) {
    TrCanvas *canvas = painter->canvas;
    float opacity = canvas->opacity;
    for (int i = 0; i < painter->layout->boxes.items[0].end; i++) {
        const TrMenuBox *box = &painter->layout->boxes.items[i];
        TrRect seen = tr_rect_shared(box->area, box->clip);
        if (!box->shown || seen.width <= 0 || seen.height <= 0) {
            continue;
        }
        clip_to(painter, box->clip);
        canvas->opacity = opacity * (box->enabled ? 1 : 0.4F);
        if (!tr_menu_holds_items(box->item)) {
            paint_item(painter, i);
        } else if (box->max_scroll > 0) {
            paint_bar(painter, i);
        }
    }
    canvas->opacity = opacity;
    canvas->clipped = false;
}

static bool is_over_paused_world(const TrWorld *world) {
    bool paused = false;
    TR_EACH(TrMenu, menu, tr_world_of_type(world, TrMenu)) {
        paused |= menu->pauses && tr_menu_is_open(menu) && tr_seat_is_shown(menu->engine, menu->view.seat);
    }
    return paused;
}

void tr_menu_component_draw_impl(TrMenuComponent *self, TrCanvas *canvas) {
    TrMenu *menu = tr_cast(TrMenu, self->actor);
    const TrMenu *top = tr_world_top_menu(self->world);
    if (!menu || self != &menu->view || (top && menu != top)) {
        return;
    }
    const TrMenuLayout *layout = tr_menu_lay_out(menu);
    Painter painter = {
        canvas, layout, layout->theme, &menu->tr_grip, layout->theme->text_size, tr_menu_focus_of(layout)};
    canvas->to_logical = TR_AFFINE_IDENTITY;
    if (menu->modal && is_over_paused_world(self->world)) {
        vec2s screen = tr_canvas_size(canvas);
        tr_canvas_rect(canvas, tr_rect(0, 0, screen.x, screen.y), .fill = layout->theme->backdrop);
    }
    if (menu->panel) {
        paint_panel(&painter, layout->boxes.items[0].area);
    }
    if (tr_string_length(menu->title)) {
        paint_title(&painter, menu);
    }
    paint_boxes(&painter);
    if (menu->tr_grip.keyboard) {
        paint_keyboard(&painter);
    }
}
