// What a finger holds is settled as it lands, and lasts until it lifts.
#include "systems/input/touch.h"

#include "systems/input/raw.h"
#include "systems/input/settings.h"
#include "systems/input/system.h"

#include <math.h>

// Thumbs miss, so each control reaches this many times as far as it is drawn.
static const float REACH = 1.3f;

static TrHeldFinger *finger_with_id(TrFingers *fingers, int id) {
    for (uint32_t i = 0; i < fingers->count; i++) {
        if (fingers->items[i].id == id) {
            return &fingers->items[i];
        }
    }
    return NULL;
}

static const TrHeldFinger *finger_holding(const TrFingers *fingers, int what) {
    for (uint32_t i = 0; i < fingers->count; i++) {
        if (fingers->items[i].holds == what) {
            return &fingers->items[i];
        }
    }
    return NULL;
}

bool tr_touch_controls_are_shown(const TrInputSystem *system) {
    return system->game->touch && system->touch_screen && !system->settings.touch_controls_off &&
           !tr_input_is_taken(system->engine);
}

// One in an outer third of the game's size keeps to that edge, and any other to the middle.
static float follow_edge(float position, float size, float screen) {
    float share = position < size / 3 ? 0 : position > size * 2 / 3 ? 1 : 0.5f;
    return position + fmaxf(screen - size, 0) * share;
}

vec2s tr_touch_position(const TrInputSystem *system, const TrTouchInfo *info) {
    vec2s size = system->game->size, screen = tr_input_has_local_seat(system) ? size : system->pending->screen;
    return tr_vec2(follow_edge(info->position.x, size.x, screen.x), follow_edge(info->position.y, size.y, screen.y));
}

TrTouchState tr_touch_state(const TrInputSystem *system, int control) {
    const TrHeldFinger *finger = finger_holding(&system->fingers, control);
    const TrTouchInfo *info = tr_touch_info(system->game, control);
    if (!finger || !info || system->settings.touch_controls_off) {
        return (TrTouchState){0};
    }
    vec2s centre = tr_touch_position(system, info);
    double x = (double)finger->point.x - centre.x, y = (double)centre.y - finger->point.y;
    double length = fmax(sqrt(x * x + y * y), info->radius);
    return (TrTouchState){true, tr_vec2((float)(x / length), (float)(y / length))};
}

static int what_lies_under(const TrInputSystem *system, vec2s point) {
    int found = finger_holding(&system->fingers, TR_HOLDS_POINTER) ? TR_HOLDS_NOTHING : TR_HOLDS_POINTER;
    float nearest = REACH;
    for (int control = 0; tr_touch_controls_are_shown(system) && control < TR_TOUCH_CONTROLS; control++) {
        const TrTouchInfo *info = tr_touch_info(system->game, control);
        float distance = info ? glms_vec2_distance(point, tr_touch_position(system, info)) / info->radius : INFINITY;
        if (distance < nearest) {
            nearest = distance;
            found = control;
        }
    }
    return found;
}

static TrHeldFinger *land(TrEngine *engine, int id, vec2s point) {
    TrInputSystem *system = tr_input_of(engine);
    if (system->fingers.count == TR_MAX_FINGERS) {
        return NULL;
    }
    system->touch_screen = true;
    TrHeldFinger finger = {.id = id, .holds = what_lies_under(system, point), .point = point};
    system->fingers.items[system->fingers.count] = finger;
    if (finger.holds == TR_HOLDS_POINTER) {
        tr_engine_inject_mouse_button(engine, TR_MOUSE_LEFT, true);
    }
    return &system->fingers.items[system->fingers.count++];
}

static void move(TrEngine *engine, TrHeldFinger *finger, vec2s point) {
    if (finger->holds == TR_HOLDS_POINTER) {
        tr_engine_inject_pointer(engine, point);
        tr_engine_inject_mouse_motion(engine, glms_vec2_sub(point, finger->point));
    }
    finger->point = point;
}

// The rest keep their order, since the first finger on a stick is the one that steers it.
static void lift(TrEngine *engine, TrHeldFinger *finger) {
    TrFingers *fingers = &tr_input_of(engine)->fingers;
    if (finger->holds == TR_HOLDS_POINTER) {
        tr_engine_inject_mouse_button(engine, TR_MOUSE_LEFT, false);
    }
    for (fingers->count--; finger < fingers->items + fingers->count; finger++) {
        finger[0] = finger[1];
    }
}

void tr_engine_inject_touch(TrEngine *engine, int finger, vec2s logical_point, bool down) {
    if (!tr_input_check_finite(engine, __func__, logical_point)) {
        return;
    }
    TrInputSystem *system = tr_input_of(engine);
    tr_input_apply_bindings(system);
    TrHeldFinger *held = finger_with_id(&system->fingers, finger);
    if (!held && down) {
        held = land(engine, finger, logical_point);
    }
    if (!held) {
        return;
    }
    move(engine, held, logical_point);
    if (!down) {
        lift(engine, held);
    }
    tr_input_resolve_seat(system, 0);
}

void tr_engine_inject_touch_screen(TrEngine *engine, bool in_use) {
    if (engine) {
        tr_input_of(engine)->touch_screen = in_use;
    }
}

bool tr_engine_uses_touch_screen(const TrEngine *engine) {
    return engine && tr_setting_read(engine, TR_SEAT_TOUCH_SCREEN, tr_input_of(engine)->touch_screen);
}

void tr_engine_enable_touch_controls(TrEngine *engine, bool enabled) {
    if (engine && tr_input_of(engine)->settings.touch_controls_off == enabled && tr_peers_acts_here(engine)) {
        tr_input_of(engine)->settings.touch_controls_off = !enabled;
        tr_input_of(engine)->rebound = true;
    }
}
