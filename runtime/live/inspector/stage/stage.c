#include "live/inspector/edits/writes.h"
#include "live/inspector/parts.h"
#include "live/inspector/stage/bounds.h"
#include "state/save/identical.h"

#include <troupe/troupe.h>

#include <stdio.h>

// In pixels: a click that wanders less is no drag.
static const float SLACK = 4;

static const char *const PATHS[TR_TOOL_COUNT] = {"transform.position", "transform.rotation", "transform.scale"};

// A transform's fields are in the order of the tools.
static const void *part_of(const TrTransform *transform, TrTool tool) {
    return (const char *)transform + tr_type_TrTransform.fields[tool].offset;
}

static bool part_differs(const TrTransform *a, const TrTransform *b, TrTool tool) {
    return !tr_values_are_identical(tr_type_TrTransform.fields[tool].type, part_of(a, tool), part_of(b, tool));
}

static TrHandles handles_of(const TrInspector *inspector, const TrActor *actor) {
    return (TrHandles){inspector->stage.tool, &inspector->stage.lens, actor->transform, inspector->scale};
}

// The body of the picked actor is a handle too.
static void press(TrInspector *inspector, TrWorld *world, TrActor *picked) {
    TrStage *stage = &inspector->stage;
    TrUiPoint mouse = inspector->events.input.mouse;
    stage->drag = (TrDrag){true, .handle = TR_NO_HANDLE, .tool = stage->tool, .from = mouse, .lens = stage->lens};
    if (picked) {
        TrHandles handles = handles_of(inspector, picked);
        stage->drag.actor = tr_subject_of(tr_as(TrObject, picked));
        stage->drag.start = picked->transform;
        stage->drag.handle = tr_handle_at(&handles, mouse);
    }
    if (stage->drag.handle == TR_NO_HANDLE) {
        float distance = 0;
        if (picked && stage->tool == TR_TOOL_MOVE &&
            tr_bounds_hit(world, &stage->lens, tr_lens_ray(&stage->lens, mouse), &distance) == picked) {
            stage->drag.handle = TR_CENTER_HANDLE;
        } else {
            tr_inspector_pick(inspector, tr_as(TrObject, tr_bounds_pick(world, &stage->lens, mouse)));
        }
    }
    inspector->edits.gesture++;
}

static void show_numbers(const TrInspector *inspector, const TrTransform *transform, TrTool tool) {
    vec3s vector = tool == TR_TOOL_MOVE ? transform->position : transform->scale;
    char text[128];
    if (tool == TR_TOOL_TURN) {
        double degrees[3];
        tr_degrees_of_rotation(transform->rotation, degrees);
        (void)snprintf(text, sizeof text, "pitch %g°, yaw %g°, roll %g°", degrees[0], degrees[1], degrees[2]);
    } else {
        (void)snprintf(text, sizeof text, "%g, %g, %g", (double)vector.x, (double)vector.y, (double)vector.z);
    }
    TrUiPoint mouse = inspector->events.input.mouse;
    tr_ui_caption((TrUiPoint){mouse.x + 18 * inspector->scale, mouse.y + 18 * inspector->scale}, text);
}

static void go_on_dragging(TrInspector *inspector, TrLive *live, TrActor *actor) {
    TrStage *stage = &inspector->stage;
    TrDrag *drag = &stage->drag;
    const TrUiInput *input = &inspector->events.input;
    drag->moved |= tr_pixels_apart(drag->from, input->mouse) > SLACK * inspector->scale;
    if (!drag->moved) {
        return;
    }
    TrHandles handles = {drag->tool, &drag->lens, drag->start, inspector->scale};
    bool snaps = stage->snaps != tr_ui_control_held(input);
    TrTransform now = tr_handle_drag(&handles, drag->handle, drag->from, input->mouse, snaps * stage->snap[drag->tool]);
    TrObject *object = tr_as(TrObject, actor);
    if (part_differs(&now, &actor->transform, drag->tool)) {
        tr_edits_set(&inspector->edits, live, object, PATHS[drag->tool], part_of(&now, drag->tool));
    }
    show_numbers(inspector, &now, drag->tool);
    bool released = !input->buttons[TR_UI_LEFT];
    if (tr_ui_pressed(GLFW_KEY_ESCAPE) || (released && !part_differs(&now, &drag->start, drag->tool))) {
        tr_edits_cancel(&inspector->edits, live);
        drag->handle = TR_NO_HANDLE;
    } else if (released && tr_level_holds(live, object)) {
        tr_write_value(&inspector->edits, live, object, PATHS[drag->tool], TR_TO_LEVEL);
    }
}

void tr_stage_turn(TrInspector *inspector, TrLive *live) {
    TrStage *stage = &inspector->stage;
    TrWorld *world = tr_engine_world(tr_live_engine(live));
    const TrUiInput *input = &inspector->events.input;
    // A click that ends some typing picks nothing, so that the value goes to the object that it was typed for.
    if (tr_ui_clicked(TR_UI_LEFT) && !tr_ui_has_mouse() && !tr_ui_is_typing()) {
        press(inspector, world, tr_actor_behind(tr_subject_find(world, inspector->picked)));
    }
    TrActor *actor = tr_actor_behind(tr_subject_find(world, inspector->picked));
    if (actor) {
        TrHandles handles = handles_of(inspector, actor);
        int hovered = tr_ui_has_mouse() ? TR_NO_HANDLE : tr_handle_at(&handles, input->mouse);
        tr_bounds_outline(&stage->lens, actor, 1.5F * inspector->scale);
        tr_handles_draw(&handles, stage->drag.pressed ? stage->drag.handle : hovered);
    }
    if (stage->drag.pressed && stage->drag.handle != TR_NO_HANDLE &&
        tr_subjects_equal(stage->drag.actor, tr_subject_of(tr_as(TrObject, actor)))) {
        go_on_dragging(inspector, live, actor);
    }
    stage->drag.pressed &= input->buttons[TR_UI_LEFT];
    tr_free_camera_steer(&stage->camera, world, &stage->lens, input);
}

vec3s tr_stage_place_for(const TrStage *stage, TrWorld *world, const TrClass *type) {
    const float farthest = 200, in_the_air = 10;
    TrRay ray = {stage->lens.camera.position, tr_quat_rotate(stage->lens.camera.rotation, TR_FORWARD)};
    float distance = 0;
    if (!tr_bounds_hit(world, &stage->lens, ray, &distance)) {
        int axis = fabsf(ray.direction.y) > 0.2F ? 1 : 2;
        distance = -ray.origin.raw[axis] / ray.direction.raw[axis];
        distance = distance > 0 && distance < farthest ? distance : in_the_air;
    }
    vec3s place = glms_vec3_muladds(ray.direction, distance, ray.origin);
    place.y += ((const TrActor *)type->defaults)->transform.position.y;
    for (int axis = 0; axis < 3; axis++) {
        place.raw[axis] = isfinite(place.raw[axis]) ? (float)(round(place.raw[axis] * 10.0) / 10 + 0.0) : 0;
    }
    return place;
}
