// Writing blended poses into the objects for one picture, and taking them out again.
#include "systems/smoothing/tracks.h"
#include "world/component.h"

#include <troupe/camera.h>

#include <math.h>
#include <string.h>

static void cover(TrSmoothing *smoothing, void *address, size_t size) {
    TrCovered covered = {.address = address, .size = size};
    memcpy(covered.bytes, address, size);
    TR_PUSH(smoothing->covered, covered);
}

#define SHOW(smoothing, field, value) (cover(smoothing, &(field), sizeof(field)), (field) = (value))

// One that the host has written since the frame is shown as written.
static bool is_under_way(const TrMotion *motion, const TrTransform *pose) {
    return !tr_same_pose(&motion->from, &motion->to) && tr_same_pose(&motion->to, pose);
}

static void blend_pose(TrSmoothing *smoothing, const TrMotion *motion, TrTransform *pose, float fraction) {
    if (is_under_way(motion, pose)) {
        SHOW(smoothing, *pose, tr_motion_at(motion, fraction));
    }
}

static void blend_arm(TrSmoothing *smoothing, const TrMotion *motion, TrArmComponent *arm, float fraction) {
    TrTransform pose = tr_arm_pose(arm);
    if (is_under_way(motion, &pose)) {
        pose = tr_motion_at(motion, fraction);
        SHOW(smoothing, arm->sight, glms_vec3_add(arm->sight, glms_vec3_sub(pose.position, arm->eye)));
        SHOW(smoothing, arm->eye, pose.position);
        SHOW(smoothing, arm->aim, pose.rotation);
        SHOW(smoothing, arm->fov, pose.scale.x);
    }
}

static void blend_camera(TrSmoothing *smoothing, const TrMotion *motion, TrCamera *camera, float fraction) {
    TrTransform pose = tr_camera_pose(camera);
    if (is_under_way(motion, &pose)) {
        pose = tr_motion_at(motion, fraction);
        SHOW(smoothing, camera->position, pose.position);
        SHOW(smoothing, camera->rotation, pose.rotation);
        SHOW(smoothing, camera->fov, pose.scale.x);
        SHOW(smoothing, camera->height, pose.scale.y);
    }
}

// Clips are wound back and not blended, so the end of a loop, a seek and a new clip need no care.
static void wind_back(TrSmoothing *smoothing, TrModelComponent *model, double seconds) {
    if (tr_string_length(model->clip) && !model->finished && isfinite(model->speed)) {
        SHOW(smoothing, model->clip_time, model->clip_time - seconds * model->speed);
    }
    if (model->tr_fade_duration > 0) {
        SHOW(smoothing, model->tr_fade_time, fmaxf(model->tr_fade_time - (float)seconds, 0));
        for (size_t i = 0; i < model->tr_fades.count; i++) {
            TrClipFade *fade = &model->tr_fades.items[i];
            SHOW(smoothing, fade->time, fade->time - (isfinite(fade->speed) ? seconds * fade->speed : 0));
        }
    }
}

static void blend_component(TrSmoothing *smoothing, const TrTrack *track, TrComponent *component, float fraction) {
    TrModelComponent *model = tr_cast(TrModelComponent, component);
    TrArmComponent *arm = tr_cast(TrArmComponent, component);
    if (track->part == TR_PART_OFFSET) {
        blend_pose(smoothing, &track->motion, &component->offset, fraction);
        if (model && model->enabled) {
            wind_back(smoothing, model, (1 - fraction) * smoothing->world_delta);
        }
    } else if (track->part == TR_PART_EYE) {
        if (arm) {
            blend_arm(smoothing, &track->motion, arm, fraction);
        }
    } else if (model && track->part - TR_PART_DRIVE < model->tr_drives.count) {
        blend_pose(smoothing, &track->motion, &model->tr_drives.items[track->part - TR_PART_DRIVE].pose, fraction);
    }
}

static void blend_track(TrSmoothing *smoothing, const TrWorld *world, const TrTrack *track, float fraction) {
    TrActor *actor = track->row < world->actors.rows.count ? world->actors.rows.items[track->row] : NULL;
    if (!actor || actor->id != track->id) {
        return;
    }
    if (!track->order) {
        blend_pose(smoothing, &track->motion, &actor->transform, fraction);
        return;
    }
    TrComponent *component = tr_stored_component(actor, track->place);
    if (component && component->tr_order == track->order) {
        blend_component(smoothing, track, component, fraction);
    }
}

void tr_smoothing_blend(TrEngine *engine, double fraction) {
    if (!(fraction < 1)) {
        return;
    }
    tr_smoothing_start(engine);
    TrSmoothing *smoothing = tr_smoothing_of(engine);
    TrWorld *world = tr_engine_world(engine);
    if (!world) {
        return;
    }
    fraction = fmax(fraction, 0);
    for (size_t i = 0; i < smoothing->tracks.count; i++) {
        blend_track(smoothing, world, &smoothing->tracks.items[i], (float)fraction);
    }
    blend_camera(smoothing, &smoothing->camera.motion, tr_world_camera(world), (float)fraction);
    // Particles are worked out from the world's time, and a canvas may animate by either.
    SHOW(smoothing, world->state.time, world->state.time - (1 - fraction) * smoothing->world_delta);
    SHOW(smoothing, engine->state.time, engine->state.time - (1 - fraction) * smoothing->delta);
}

void tr_smoothing_unblend(TrEngine *engine) {
    TrSmoothing *smoothing = tr_smoothing_of(engine);
    while (smoothing->covered.count) {
        const TrCovered *covered = &smoothing->covered.items[--smoothing->covered.count];
        memcpy(covered->address, covered->bytes, covered->size);
    }
}
