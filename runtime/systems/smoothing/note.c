// Noting poses, as a frame ends or the game is replaced.
#include "base/bits.h"
#include "systems/smoothing/tracks.h"
#include "world/component.h"

#include <troupe/camera.h>
#include <troupe/game.h>

// One pass over the world, which goes through the earlier tracks and the teleports in step with it.
typedef struct Pass {
    TrSmoothing *smoothing;
    size_t next_earlier, next_teleported;
    bool continues; // the last notes are of the frame before this one
    const TrCamera *camera;
    float dt, screen_height;
} Pass;

static TrSlack slack_at(const Pass *pass, vec3s position) {
    const TrCamera *camera = pass->camera;
    float height = camera->projection == TR_PROJECTION_ORTHOGRAPHIC ? camera->height
                                                                    : glms_vec3_distance(position, camera->position);
    return tr_slack_of(pass->dt, height);
}

static int compare_tracks(const TrTrack *a, const TrTrack *b) {
    if (a->id != b->id) {
        return a->id < b->id ? -1 : 1;
    }
    if (a->order != b->order) {
        return a->order < b->order ? -1 : 1;
    }
    return (a->part > b->part) - (a->part < b->part);
}

static const TrTrack *find_earlier(Pass *pass, const TrTrack *track) {
    const TrTracks *earlier = &pass->smoothing->earlier;
    for (; pass->next_earlier < earlier->count; pass->next_earlier++) {
        int side = compare_tracks(&earlier->items[pass->next_earlier], track);
        if (side >= 0) {
            return side == 0 ? &earlier->items[pass->next_earlier] : NULL;
        }
    }
    return NULL;
}

// True if it jumped.
static bool add_track(Pass *pass, TrTrack track, const TrTransform *pose, TrSlack slack, bool cut) {
    const TrTrack *earlier = find_earlier(pass, &track);
    track.motion = earlier ? earlier->motion : tr_motion_new(pose);
    if (earlier && pass->continues && !cut) {
        tr_motion_advance(&track.motion, pose, slack);
    } else {
        tr_motion_cut(&track.motion, pose);
    }
    TR_PUSH(pass->smoothing->tracks, track);
    return track.motion.jumped;
}

static bool was_teleported(Pass *pass, uint64_t id) {
    const uint64_t *ids = pass->smoothing->teleported.items;
    size_t count = pass->smoothing->teleported.count;
    while (pass->next_teleported < count && ids[pass->next_teleported] < id) {
        pass->next_teleported++;
    }
    return pass->next_teleported < count && ids[pass->next_teleported] == id;
}

// Then its position is in logical units.
static bool is_on_screen_alone(const TrActor *actor) {
    bool on_screen = false;
    TR_EACH_STORED_COMPONENT(component, actor) {
        if (tr_cast(TrScreenComponent, component)) {
            on_screen = true;
        } else if (tr_cast(TrRenderComponent, component)) {
            return false;
        }
    }
    return on_screen;
}

static void note_component(Pass *pass, TrTrack track, const TrComponent *component, TrSlack slack, bool cut) {
    add_track(pass, track, &component->offset, slack, cut);
    const TrArmComponent *arm = tr_cast(TrArmComponent, component);
    if (arm) {
        TrTransform pose = tr_arm_pose(arm);
        track.part = TR_PART_EYE;
        add_track(pass, track, &pose, tr_slack_of(pass->dt, arm->length), cut);
    }
    const TrModelComponent *model = tr_cast(TrModelComponent, component);
    for (uint32_t i = 0; model && i < model->tr_drives.count; i++) {
        track.part = TR_PART_DRIVE + i;
        add_track(pass, track, &model->tr_drives.items[i].pose, slack, cut);
    }
}

static void note_actor(Pass *pass, const TrActor *actor) {
    TrSlack in_world = slack_at(pass, actor->transform.position);
    TrSlack on_screen = tr_slack_of(pass->dt, pass->screen_height);
    TrTrack track = {.id = actor->id, .row = actor->tr_order};
    bool jumped = add_track(pass, track, &actor->transform, is_on_screen_alone(actor) ? on_screen : in_world,
                            was_teleported(pass, actor->id));
    for (const TrComponent *component; (component = tr_stored_component(actor, track.place)) != NULL; track.place++) {
        if (tr_cast(TrRenderComponent, component) || tr_cast(TrCameraComponent, component)) {
            track.order = component->tr_order;
            note_component(pass, track, component, tr_cast(TrScreenComponent, component) ? on_screen : in_world,
                           jumped);
        }
    }
}

static void note_actors(Pass *pass, const TrWorld *world) {
    const TrActorIndex *index = &world->actors;
    for (uint32_t word = 0; (size_t)64 * word < index->rows.count; word++) {
        uint64_t loose = ~(tr_bitset_word(index->frozen, word) | tr_bitset_word(index->thawed, word));
        for (; loose && 64 * word + tr_lowest_bit(loose) < index->rows.count; loose &= loose - 1) {
            const TrActor *actor = index->rows.items[64 * word + tr_lowest_bit(loose)];
            if (actor && actor->alive) {
                note_actor(pass, actor);
            }
        }
    }
}

static int compare_with_track(const void *key, const void *track) {
    return compare_tracks(key, track);
}

static bool has_jumped(const TrSmoothing *smoothing, const TrActor *actor) {
    const TrTracks *tracks = &smoothing->tracks;
    TrTrack key = {.id = actor->id};
    const TrTrack *track =
        tracks->count ? bsearch(&key, tracks->items, tracks->count, sizeof key, compare_with_track) : NULL;
    return track && track->motion.jumped;
}

static void note_camera(const Pass *pass, TrWorld *world) {
    const TrCamera *camera = pass->camera;
    TrSmoothing *smoothing = pass->smoothing;
    TrTransform pose = tr_camera_pose(camera);
    const TrActor *target = (const TrActor *)tr_store_resolve(&world->engine->store, camera->tr_target.tr_handle);
    TrCameraTrack *track = &smoothing->camera;
    TrCameraTrack now = {target ? target->id : 0, camera->projection, track->motion};
    if (pass->continues && now.target == track->target && now.projection == track->projection &&
        !(target && has_jumped(smoothing, target))) {
        tr_motion_advance(&now.motion, &pose, slack_at(pass, target ? target->transform.position : camera->position));
    } else {
        tr_motion_cut(&now.motion, &pose);
    }
    *track = now;
}

static int compare_ids(const void *a, const void *b) {
    uint64_t first = *(const uint64_t *)a, second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

// Within a shared frame the world's camera is otherwise no one seat's.
static const TrCamera *shown_camera(TrWorld *world) {
    bool sharing = tr_peers_step_aside(world->engine);
    const TrCamera *camera = tr_world_camera(world);
    tr_peers_step_back(world->engine, sharing);
    return camera;
}

static void note_world(TrSmoothing *smoothing, TrWorld *world, bool continues) {
    TrEngine *engine = world->engine;
    smoothing->delta = continues ? engine->state.time - smoothing->engine_time : 0;
    smoothing->world_delta = continues ? world->state.time - smoothing->world_time : 0;
    smoothing->engine_time = engine->state.time;
    smoothing->world_time = world->state.time;
    if (smoothing->teleported.count) {
        qsort(smoothing->teleported.items, smoothing->teleported.count, sizeof(uint64_t), compare_ids);
    }
    Pass pass = {.smoothing = smoothing,
                 .continues = continues,
                 .camera = shown_camera(world),
                 .dt = (float)smoothing->delta,
                 .screen_height = tr_game_size(engine->game).y};
    note_actors(&pass, world);
    note_camera(&pass, world);
}

static void note(TrEngine *engine, bool after_frame) {
    TrSmoothing *smoothing = tr_smoothing_of(engine);
    if (!smoothing->started) {
        return;
    }
    TrWorld *world = tr_engine_world(engine);
    bool same_level = world && smoothing->levels_opened == engine->state.levels_opened;
    TrTracks spare = smoothing->earlier;
    smoothing->earlier = smoothing->tracks;
    smoothing->tracks = spare;
    smoothing->tracks.count = smoothing->covered.count = 0;
    smoothing->levels_opened = engine->state.levels_opened;
    if (!same_level) {
        smoothing->earlier.count = 0;
        smoothing->camera = (TrCameraTrack){0};
    }
    if (world) {
        note_world(smoothing, world, same_level && after_frame);
    }
    smoothing->teleported.count = 0;
}

void tr_smoothing_start(TrEngine *engine) {
    if (!tr_smoothing_of(engine)->started) {
        tr_smoothing_of(engine)->started = true;
        note(engine, false);
    }
}

static void after_frame(TrEngine *engine) {
    note(engine, true);
}

static void rebuild(TrEngine *engine, TrLoaded loaded) {
    (void)loaded;
    note(engine, false);
}

// A snapshot holds none of this. The frame that runs after a restore is blended with the one that was restored.
static void tape(TrEngine *engine, TrTape *tape) {
    if (tape->reading) {
        note(engine, false);
    }
}

static void destroy(TrEngine *engine) {
    TrSmoothing *smoothing = tr_smoothing_of(engine);
    free(smoothing->tracks.items);
    free(smoothing->earlier.items);
    free(smoothing->teleported.items);
    free(smoothing->covered.items);
    free((void *)smoothing->family.items);
}

const TrSystem tr_smoothing_system = {
    .name = "smoothing",
    .size = sizeof(TrSmoothing),
    .destroy = destroy,
    .after_frame = after_frame,
    .rebuild = rebuild,
    .tape = tape,
};
