#include "render/screen/touch_controls.h"

#include "systems/input/touch.h"
#include "systems/screen/canvas.h"

// A dark disc with a light rim shows over any picture.
static const TrColor DISC = {0, 0, 0, 0.35F}, HELD = {1, 1, 1, 0.4F}, RIM = {1, 1, 1, 0.6F}, KNOB = {1, 1, 1, 0.45F},
                     INK = {1, 1, 1, 0.9F};

static void paint_stick(TrCanvas *canvas, const TrTouchInfo *stick, TrTouchState state) {
    float travel = stick->radius * 0.6F;
    vec2s knob = tr_vec2(stick->position.x + state.stick.x * travel, stick->position.y - state.stick.y * travel);
    tr_canvas_circle(canvas, stick->position, stick->radius, .fill = DISC, .stroke = RIM,
                     .stroke_width = stick->radius / 35);
    tr_canvas_circle(canvas, knob, stick->radius - travel, .fill = state.held ? INK : KNOB);
}

static void paint_button(TrCanvas *canvas, const TrTouchInfo *button, TrTouchState state) {
    tr_canvas_circle(canvas, button->position, button->radius, .fill = state.held ? HELD : DISC, .stroke = RIM,
                     .stroke_width = button->radius / 20);
    float size = button->radius * 0.55F, room = button->radius * 1.6F;
    vec2s extent = tr_canvas_measure_text(canvas, button->label, .size = size);
    tr_canvas_text(canvas, button->label, button->position, .size = size * room / fmaxf(glms_vec2_norm(extent), room),
                   .color = INK, .align = TR_ALIGN_CENTER, .baseline = TR_BASELINE_MIDDLE);
}

void tr_touch_controls_paint(TrCanvas *canvas, void *unused) {
    (void)unused;
    const TrInputSystem *input = tr_input_of(canvas->engine);
    for (int control = 0; tr_touch_controls_are_shown(input) && control < TR_TOUCH_CONTROLS; control++) {
        const TrTouchInfo *info = tr_touch_info(canvas->engine->game, control);
        if (info) {
            TrTouchInfo placed = {info->label, tr_touch_position(input, info), info->radius};
            (tr_touch_is_stick(control) ? paint_stick : paint_button)(canvas, &placed, tr_touch_state(input, control));
        }
    }
}
