#include "systems/view/seat_cameras.h"

#include "systems/view/camera.h"
#include "systems/view/view.h"
#include "world/seats.h"

#include <string.h>

// Whose an actor is shows only at the frame's end, since a pawn begins play before it is possessed.
typedef struct Following {
    TrActorRef actor;
    int asked_by; // a seat, or TR_NO_SEAT
} Following;

typedef struct SeatCameras {
    TrSeatCamerasState state;

    // Of use only within a frame.
    TrCamera world_was, were[TR_MAX_PEERS];
    uint32_t lent; // the copies that game code has been given, and may have changed
    TR_ARRAY(Following) followings;
    struct {
        TrTransform pose;        // of the world's camera, as it was last given out
        bool to_player;          // it went to a player's own code
        bool by_player, by_game; // which kinds of code have moved it
    } moved;
} SeatCameras;

static SeatCameras *cameras_of(const TrEngine *engine) {
    return tr_system_data(engine, &tr_seat_cameras_system);
}

static TrCamera *shared_camera(const TrEngine *engine) {
    return &tr_view_of(engine)->state.camera;
}

static TrCamera *seen_through(const TrEngine *engine, int seat) {
    TrSeatCamerasState *state = &cameras_of(engine)->state;
    return tr_peers_has(state->own, seat) ? &state->cameras[seat] : shared_camera(engine);
}

static uint32_t guests_of(const TrEngine *engine) {
    return (cameras_of(engine)->state.guests | engine->peers.newcomers) & ~1U;
}

bool tr_seat_is_shown(const TrEngine *engine, int seat) {
    return engine->peers.connected ? tr_peers_shows(engine, seat)
                                   : !tr_peers_has(cameras_of(engine)->state.guests, seat);
}

// Any move since the world's camera was last given out is put down to the code that got it.
static void note_mover(const TrEngine *engine, int next_seat) {
    SeatCameras *cameras = cameras_of(engine);
    TrTransform pose = tr_camera_pose(shared_camera(engine));
    if (!glms_vec3_eqv(pose.position, cameras->moved.pose.position) ||
        !glm_vec4_eqv(pose.rotation.raw, cameras->moved.pose.rotation.raw)) {
        *(cameras->moved.to_player ? &cameras->moved.by_player : &cameras->moved.by_game) = true;
    }
    cameras->moved.pose = pose;
    cameras->moved.to_player = next_seat != TR_NO_SEAT;
}

// A guest's code was written for the only player, so it must not move the camera that the others see through.
TrCamera *tr_world_camera(TrWorld *world) {
    if (!world) {
        return NULL;
    }
    const TrEngine *engine = world->engine;
    if (!engine->peers.sharing) {
        return seen_through(engine, tr_peers_shown_seat(engine));
    }
    int seat = tr_peers_seat_of(engine->call.object);
    note_mover(engine, seat);
    return tr_peers_has(guests_of(engine), seat) ? tr_world_seat_camera(world, seat) : seen_through(engine, seat);
}

TrCamera *tr_world_seat_camera(TrWorld *world, int seat) {
    if (!world) {
        return NULL;
    }
    const TrEngine *engine = world->engine;
    SeatCameras *cameras = cameras_of(engine);
    if (!engine->peers.sharing || !tr_peers_has(TR_ALL_PEERS, seat)) {
        return seen_through(engine, engine->peers.connected ? seat : TR_NO_SEAT);
    }
    if (!tr_peers_has(cameras->state.own | cameras->lent, seat)) {
        cameras->lent |= 1U << seat;
        memcpy(&cameras->state.cameras[seat], shared_camera(engine), sizeof(TrCamera));
        memcpy(&cameras->were[seat], shared_camera(engine), sizeof(TrCamera));
    }
    return &cameras->state.cameras[seat];
}

void tr_cameras_open_frame(TrEngine *engine) {
    SeatCameras *cameras = cameras_of(engine);
    cameras->world_was = *shared_camera(engine);
    cameras->lent = 0;
    cameras->followings.count = 0;
    cameras->moved.pose = tr_camera_pose(&cameras->world_was);
    cameras->moved.to_player = cameras->moved.by_player = cameras->moved.by_game = false;
    engine->peers.newcomers = 0;
    for (int seat = 0; cameras->state.own >> seat; seat++) {
        cameras->state.cameras[seat].tr_logical_size = cameras->world_was.tr_logical_size;
    }
}

// A local game notes them too, since it may yet be hosted.
void tr_cameras_note_following(const TrCamera *camera, const TrActor *actor) {
    const TrEngine *engine = actor ? actor->engine : NULL;
    if (engine && (engine->in_frame || engine->starting) && camera == shared_camera(engine)) {
        TR_PUSH(cameras_of(engine)->followings, (Following){camera->tr_target, tr_peers_seat_of(engine->call.object)});
    }
}

static void follow_for(TrEngine *engine, int seat, TrActorRef actor) {
    TrSeatCamerasState *state = &cameras_of(engine)->state;
    if (!tr_peers_has(state->own, seat)) {
        state->own |= 1U << seat;
        state->cameras[seat] = *shared_camera(engine);
    }
    state->cameras[seat].tr_target = actor;
}

static void share_out_followings(TrEngine *engine) {
    SeatCameras *cameras = cameras_of(engine);
    for (size_t i = 0; i < cameras->followings.count; i++) {
        Following following = cameras->followings.items[i];
        int seat = tr_peers_seat_of(tr_as(TrObject, tr_get(TrActor, &engine->world, following.actor)));
        seat = seat == TR_NO_SEAT ? following.asked_by : seat;
        if (seat == TR_NO_SEAT) {
            cameras->state.own = 0;
        } else if (seat < TR_MAX_PEERS) {
            follow_for(engine, seat, following.actor);
        }
    }
    cameras->followings.count = 0;
}

const TrActor *tr_seat_pawn(const TrWorld *world, int seat) {
    for (size_t i = 0; i < world->players.count; i++) {
        const TrPlayerController *player = (const TrPlayerController *)world->players.items[i];
        if (seat == TR_NO_SEAT || player->input->seat == seat) {
            return tr_as(TrActor, player->pawn);
        }
    }
    return NULL;
}

// A player with no pawn keeps the view where it is.
static void follow_players(TrWorld *world) {
    const TrActor *first = tr_seat_pawn(world, TR_NO_SEAT);
    if (first) {
        shared_camera(world->engine)->tr_target = tr_ref(TrActor, first);
    }
    for (int seat = 0; world->engine->peers.connected >> seat; seat++) {
        const TrActor *pawn = tr_seat_pawn(world, seat);
        if (pawn) {
            follow_for(world->engine, seat, tr_ref(TrActor, pawn));
        }
    }
}

#define PASS_ON(field) own->field = now->field != was->field ? now->field : own->field

// What the game has done to the world's lens and bounds holds for all.
static void pass_on(TrCamera *own, const TrCamera *was, const TrCamera *now) {
    PASS_ON(projection);
    PASS_ON(fov);
    PASS_ON(height);
    PASS_ON(near_clip);
    PASS_ON(far_clip);
    PASS_ON(tr_bounded);
    for (int axis = 0; axis < 3; axis++) {
        PASS_ON(tr_bounds_min.raw[axis]);
        PASS_ON(tr_bounds_max.raw[axis]);
    }
}

static bool is_none(TrActorRef actor) {
    return memcmp(&actor, &(TrActorRef){0}, sizeof actor) == 0;
}

static void settle_owners(TrEngine *engine) {
    SeatCameras *cameras = cameras_of(engine);
    const TrCamera *now = shared_camera(engine), *was = &cameras->world_was;
    if ((is_none(now->tr_target) && !is_none(was->tr_target)) || (was->follows_players && !now->follows_players)) {
        cameras->state.own = 0;
    }
    share_out_followings(engine);
    for (int seat = 0; seat < TR_MAX_PEERS; seat++) {
        TrCamera *own = &cameras->state.cameras[seat];
        // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): one was made from the bytes of the other
        if (tr_peers_has(cameras->lent, seat) && memcmp(own, &cameras->were[seat], sizeof *own) != 0) {
            cameras->state.own |= 1U << seat;
        } else if (tr_peers_has(cameras->state.own, seat)) {
            pass_on(own, was, now);
        } else {
            *own = *(const TrCamera *)tr_type_TrCamera.defaults;
        }
    }
    cameras->lent = 0;
}

// A guest gets the view that the game gives its own player: from a pawn, or from wherever the game puts the camera.
static void attend_guest(TrWorld *world, int seat) {
    SeatCameras *cameras = cameras_of(world->engine);
    const TrCamera *seen = seen_through(world->engine, seat);
    const TrActor *target = tr_get(TrActor, world, seen->tr_target), *pawn = tr_seat_pawn(world, seat);
    bool is_own = tr_peers_has(cameras->state.own, seat);
    bool follows_player = tr_peers_seat_of(tr_as(TrObject, target)) != TR_NO_SEAT &&
                          target == tr_get(TrActor, world, shared_camera(world->engine)->tr_target);
    bool has_lost_target = !target && !is_none(seen->tr_target);
    if (is_own && !target && cameras->moved.by_game && !cameras->moved.by_player) {
        cameras->state.own &= ~(1U << seat);
    } else if (pawn && (follows_player || (is_own && has_lost_target))) {
        follow_for(world->engine, seat, tr_ref(TrActor, pawn));
    }
}

static void attend_guests(TrWorld *world) {
    const TrEngine *engine = world->engine;
    uint32_t guests = guests_of(engine);
    note_mover(engine, TR_NO_SEAT);
    for (int seat = 0; guests >> seat; seat++) {
        if (!world->state.seats[seat]) {
            guests &= ~(1U << seat);
        } else if (tr_peers_has(guests & engine->peers.connected, seat)) {
            attend_guest(world, seat);
        }
    }
    cameras_of(engine)->state.guests = guests;
}

void tr_cameras_update(TrWorld *world) {
    TrEngine *engine = world->engine;
    SeatCameras *cameras = cameras_of(engine);
    if (cameras->state.own || cameras->lent || cameras->followings.count) {
        settle_owners(engine);
    }
    if (guests_of(engine)) {
        attend_guests(world);
    }
    if (shared_camera(engine)->follows_players) {
        follow_players(world);
    }
    tr_camera_update(shared_camera(engine), world);
    for (int seat = 0; engine->peers.connected && cameras->state.own >> seat; seat++) {
        if (tr_peers_has(cameras->state.own, seat)) {
            tr_camera_update(&cameras->state.cameras[seat], world);
        }
    }
    cameras->world_was = *shared_camera(engine);
}

static void level_opening(TrEngine *engine, const TrLevelInfo *level) {
    (void)level;
    cameras_of(engine)->state = *(const TrSeatCamerasState *)tr_type_TrSeatCamerasState.defaults;
    tr_cameras_open_frame(engine);
}

static void rebuild(TrEngine *engine, TrLoaded loaded) {
    (void)loaded;
    cameras_of(engine)->state.own &= TR_ALL_PEERS;
    cameras_of(engine)->state.guests &= TR_ALL_PEERS;
    tr_cameras_open_frame(engine);
}

static void destroy(TrEngine *engine) {
    free(cameras_of(engine)->followings.items);
}

// They are not hashed, so that a networked game has the hash of the same play on one machine.
const TrSystem tr_seat_cameras_system = {
    .name = "seat_cameras",
    .size = sizeof(SeatCameras),
    .state = &tr_type_TrSeatCamerasState,
    .of_host = true,
    .destroy = destroy,
    .started = share_out_followings,
    .level_opening = level_opening,
    .rebuild = rebuild,
};
