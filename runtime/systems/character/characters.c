#include "systems/character/characters.h"

#include "systems/character/move.h"
#include "world/call.h"

// Building the tree costs about as much as this many searches without it.
enum { SEARCHES_FOR_TREE = 16, BATCH = 256 };

TrPlace tr_collider_place(const TrColliderComponent *collider) {
    TrTransform pose = tr_transform_compose(collider->actor->transform, collider->offset);
    versors q = pose.rotation;
    float length = sqrtf(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
    return (TrPlace){pose.position, length > 0 ? (versors){{q.x / length, q.y / length, q.z / length, q.w / length}}
                                               : TR_QUAT_IDENTITY};
}

bool tr_places_equal(const TrPlace *a, const TrPlace *b) {
    return a->position.x == b->position.x && a->position.y == b->position.y && a->position.z == b->position.z &&
           a->rotation.x == b->rotation.x && a->rotation.y == b->rotation.y && a->rotation.z == b->rotation.z &&
           a->rotation.w == b->rotation.w;
}

// In spawn order. The visitor runs no game code.
static void visit_characters(TrWorld *world, void (*visit)(TrCharacterComponent *, void *), void *context) {
    uint32_t rows[BATCH];
    for (uint32_t first = 0, count = BATCH; count == BATCH; first = count ? rows[count - 1] + 1 : 0) {
        count = tr_bitset_gather(tr_system_actors(world, &tr_character_system), first, rows, BATCH);
        for (uint32_t i = 0; i < count; i++) {
            TR_EACH_STORED_COMPONENT(component, world->actors.rows.items[rows[i]]) {
                TrCharacterComponent *character = tr_cast(TrCharacterComponent, component);
                if (character && character->alive) {
                    visit(character, context);
                }
            }
        }
    }
}

typedef struct Survey {
    TrWorld *world;
    TrCharacters *room;
    const TrBitset *characters;
    bool asked;
    uint64_t channels, blocked; // that characters are on, and that they block
} Survey;

static uint64_t channel_bit(const TrColliderComponent *collider) {
    return (uint32_t)collider->channel < 64 ? (uint64_t)1 << collider->channel : 0;
}

static void ask_character(TrCharacterComponent *character, void *context) {
    Survey *survey = context;
    const TrColliderComponent *capsule = tr_character_capsule(character);
    if (capsule) {
        survey->channels |= channel_bit(capsule);
        survey->blocked |= capsule->responses.block;
    }
}

static void note_pusher(void *context, TrColliderComponent *collider) {
    Survey *survey = context;
    TrCharacters *room = survey->room;
    if (collider->fixed || !collider->enabled ||
        (tr_bitset_has(survey->characters, collider->actor->tr_order) && tr_character_of(collider->actor))) {
        return;
    }
    if (!survey->asked) {
        survey->asked = true;
        visit_characters(survey->world, ask_character, survey);
    }
    TrSolid solid;
    if (!((channel_bit(collider) & survey->blocked) | (collider->responses.block & survey->channels)) ||
        !tr_collider_solid(collider, &solid)) {
        return;
    }
    while (room->by_body.count <= collider->tr_body) {
        TR_PUSH(room->by_body, 0);
    }
    room->by_body.items[collider->tr_body] = (uint32_t)room->pushers.count;
    TR_PUSH(room->pushers, (TrPusher){collider, tr_collider_place(collider)});
    TR_PUSH(room->reaches, tr_solid_bounds(&solid));
}

void tr_characters_open_frame(TrWorld *world, float dt, bool paused) {
    Survey survey = {world, tr_characters_of(world), .characters = tr_system_actors(world, &tr_character_system)};
    survey.room->dt = dt;
    uint32_t row;
    if (!paused && tr_bitset_gather(survey.characters, 0, &row, 1)) {
        tr_colliders_visit_unsettled(world, note_pusher, &survey);
    }
}

void tr_characters_close_frame(TrWorld *world) {
    TrCharacters *room = tr_characters_of(world);
    room->pushers.count = room->reaches.count = room->passings.count = room->searches = 0;
    room->ticks = 0;
    room->riding = false;
    room->dt = 0;
}

void tr_characters_leave_trail(TrCharacters *room, const TrCharacterComponent *character,
                               const TrColliderComponent *capsule) {
    enum { FIT_IN_CACHE = 256, AHEAD = 1 };
    if (++room->ticks <= FIT_IN_CACHE) {
        return;
    }
    size_t at = room->ticks - FIT_IN_CACHE - 1;
    if (at + AHEAD < room->trails.count) {
        const TrTrail *coming = &room->trails.items[at + AHEAD];
        tr_prefetch_bytes(coming->character, sizeof *character);
        for (uint32_t i = 0; i < coming->count; i++) {
            tr_collider_trail_prefetch(&coming->colliders[i]);
        }
        if (coming->on_mesh) {
            tr_mesh_trail_prefetch(&room->mesh_trails.items[at + AHEAD]);
        }
    }
    while (room->trails.count <= at) {
        TR_PUSH(room->trails, (TrTrail){0});
    }
    TrTrail *trail = &room->trails.items[at];
    trail->character = character;
    trail->colliders[0] = tr_collider_trail(capsule);
    trail->count = 1;
    trail->on_mesh = room->pieces.trail.node_count > 0;
    if (trail->on_mesh) {
        TR_RESERVE(room->mesh_trails, room->trails.count);
        room->mesh_trails.items[at] = room->pieces.trail;
    }
    for (size_t i = 0; i < room->pieces.count && trail->count < TR_TRAIL_COLLIDERS; i++) {
        if (room->pieces.items[i].owner != trail->colliders[trail->count - 1].collider) {
            trail->colliders[trail->count++] = tr_collider_trail(room->pieces.items[i].owner);
        }
    }
}

void tr_pushers_find(TrCharacters *room, const TrBounds *bounds) {
    room->found.count = 0;
    if (room->pushers.count <= TR_TREE_WIDTH || ++room->searches < SEARCHES_FOR_TREE) {
        for (uint32_t i = 0; i < room->pushers.count; i++) {
            if (tr_bounds_meet(bounds, &room->reaches.items[i])) {
                TR_PUSH(room->found, i);
            }
        }
        return;
    }
    if (room->searches == SEARCHES_FOR_TREE) {
        tr_tree_update(&room->tree, room->reaches.items, room->reaches.count);
    }
    TrTreeSearch search;
    uint32_t item;
    for (tr_tree_search(&search, &room->tree, *bounds); tr_tree_search_next(&search, &item);) {
        TR_PUSH(room->found, item);
    }
}

const TrPusher *tr_pusher_of(const TrCharacters *room, const TrColliderComponent *collider) {
    uint32_t at = collider->tr_body < room->by_body.count ? room->by_body.items[collider->tr_body] : 0;
    return at < room->pushers.count && room->pushers.items[at].collider == collider ? &room->pushers.items[at] : NULL;
}

bool tr_pusher_take_move(TrCharacters *room, TrCharacterComponent *character, const TrColliderComponent *collider,
                         TrPlace *from, TrPlace *to) {
    const TrPusher *listed = tr_pusher_of(room, collider);
    if (!listed) {
        return false;
    }
    uint32_t pusher = (uint32_t)(listed - room->pushers.items);
    // The character's number may be left from an earlier frame.
    uint32_t last = character->tr_last_passing;
    last = last && last <= room->passings.count && room->passings.items[last - 1].character == character ? last : 0;
    uint32_t at = last;
    while (at && room->passings.items[at - 1].pusher != pusher) {
        at = room->passings.items[at - 1].earlier;
    }
    *from = at ? room->passings.items[at - 1].place : room->pushers.items[pusher].place;
    *to = tr_collider_place(collider);
    if (tr_places_equal(from, to)) {
        return false;
    }
    TR_PUSH(room->passings, (TrPassing){character, pusher, last, *to});
    character->tr_last_passing = (uint32_t)room->passings.count;
    return true;
}

// Widens a pusher's reach to all that it has swept, and gives whether it has moved.
static bool sweep_reach(const TrPusher *pusher, TrBounds *reach) {
    TrSolid solid;
    if (!pusher->collider->alive) {
        return false;
    }
    TrPlace now = tr_collider_place(pusher->collider);
    if (tr_places_equal(&now, &pusher->place) || !tr_collider_solid(pusher->collider, &solid)) {
        return false;
    }
    // A turn bulges beyond both ends.
    TrBounds end = tr_solid_bounds(&solid);
    vec3s arm = glms_vec3_maxv(glms_vec3_sub(end.max, now.position), glms_vec3_sub(now.position, end.min));
    float bulge = glms_vec3_norm(arm) * (1 - tr_least(fabsf(tr_quat_dot(now.rotation, pusher->place.rotation)), 1));
    TrBounds both = {glms_vec3_minv(reach->min, end.min), glms_vec3_maxv(reach->max, end.max)};
    TrBounds grown = tr_bounds_grown(both, tr_least(bulge, 1e9F));
    tr_bounds_move(reach, &grown, glms_vec3_zero());
    return true;
}

// As a call of its own, so that its queries look again at only the actors that it reaches.
static void catch_up(TrCharacterComponent *character, void *which) {
    TrEngine *engine = character->actor->engine;
    TrCaller caller = tr_call_name(engine, NULL, "tick");
    tr_character_catch_up(character, *(const TrPushers *)which);
    tr_call_unname(engine, caller);
}

bool tr_characters_catch_up(TrWorld *world, TrPushers which) {
    TrCharacters *room = tr_characters_of(world);
    bool moved = false;
    for (size_t i = 0; i < room->pushers.count; i++) {
        moved |= sweep_reach(&room->pushers.items[i], &room->reaches.items[i]);
    }
    if ((moved || room->riding) && !world->engine->call.failed) {
        room->searches = 0;
        visit_characters(world, catch_up, &which);
    }
    return moved || room->riding;
}

static void level_cleared(TrEngine *engine) {
    tr_characters_close_frame(&engine->world);
}

static void destroy(TrEngine *engine) {
    TrCharacters *room = tr_characters_of(&engine->world);
    tr_tree_free(&room->tree);
    void *arrays[] = {room->pushers.items,  room->reaches.items, room->by_body.items,
                      room->passings.items, room->pieces.items,  room->shifts.items,
                      room->found.items,    room->trails.items,  room->mesh_trails.items};
    for (size_t i = 0; i < TR_COUNT_OF(arrays); i++) {
        free(arrays[i]);
    }
}

const TrSystem tr_character_system = {
    .name = "character",
    .size = sizeof(TrCharacters),
    .destroy = destroy,
    .level_cleared = level_cleared,
    .component = tr_class(TrCharacterComponent),
};
