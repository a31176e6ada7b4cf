// The cursors behind TR_EACH and tr_count.
#include "sim/component.h"
#include "sim/engine.h"

static const TrBitset *set_for(const TrWorld *world, const TrQuery *query) {
    static const TrBitset empty = {0};
    const TrClass *type = query->type ? query->type : tr_class(TrActor);
    if (type->root != TR_ROOT_ACTOR || type->index >= world->engine->store.class_count ||
        (uint32_t)query->tag > world->engine->game->tag_count) {
        return &empty;
    }
    return query->tag ? &world->actors.by_tag[query->tag] : &world->actors.by_class[type->index];
}

TrCursor *tr_cursor_begin_(TrCursor *cursor, TrQuery query, const TrClass *type) {
    if (!query.type || tr_class_is(type, query.type)) {
        query.type = type;
    } else if (!tr_class_is(query.type, type)) {
        return NULL;
    }
    if (!query.source || query.kind == TR_QUERY_NOTHING) {
        return NULL;
    }
    const TrEngine *engine = query.kind == TR_QUERY_COMPONENTS ? ((const TrActor *)query.source)->engine
                                                               : ((const TrWorld *)query.source)->engine;
    const TrWorld *world = &engine->world;
    cursor->query = query;
    cursor->last = 0;
    cursor->limit = query.kind == TR_QUERY_ACTORS ? world->earlier_ids + world->last_id + 1 : engine->store.next_serial;
    cursor->version = &world->actors.version;
    cursor->batch_version = world->actors.version;
    cursor->epoch = world->actors.epoch;
    cursor->at = cursor->count = cursor->hint = 0;
    return cursor;
}

// Only a host's loop, which can step the engine, sees rows renumbered.
static uint32_t first_row_after(const TrWorld *world, uint64_t key) {
    uint32_t row = 0;
    for (; row < world->actors.rows.count; row++) {
        const TrActor *actor = world->actors.rows.items[row];
        if (actor && world->earlier_ids + actor->id > key) {
            break;
        }
    }
    return row;
}

// Fetches the actors from the cursor's hint on, and gives false if there can be none left.
static bool fetch_actors(TrCursor *cursor, const TrWorld *world, uint32_t wanted) {
    const TrQuery *query = &cursor->query;
    uint32_t found = tr_bitset_gather(set_for(world, query), cursor->hint, cursor->rows, wanted);
    bool mixed = query->tag && query->type != tr_class(TrActor);
    cursor->count = 0;
    for (uint32_t i = 0; i < found; i++) {
        uint32_t row = cursor->rows[i];
        TrActor *actor = world->actors.rows.items[row];
        uint64_t key = world->earlier_ids + actor->id;
        if (key >= cursor->limit) {
            return false;
        }
        cursor->hint = row + 1;
        cursor->batch[cursor->count] = actor;
        cursor->keys[cursor->count] = key;
        cursor->rows[cursor->count] = row;
        cursor->count += !mixed || tr_class_is(actor->tr_class, query->type);
    }
    return found == wanted;
}

static void *next_actor(TrCursor *cursor) {
    const TrWorld *world = cursor->query.source;
    if (cursor->at) {
        cursor->last = cursor->keys[cursor->at - 1];
        cursor->hint = cursor->rows[cursor->at - 1] + 1;
    }
    if (cursor->epoch != world->actors.epoch) {
        cursor->epoch = world->actors.epoch;
        cursor->hint = first_row_after(world, cursor->last);
    }
    // Batches grow while they are used up, so a loop that breaks early or keeps changing the world wastes little.
    uint32_t wanted = cursor->batch_version == world->actors.version ? 2 * cursor->at + 2 : 1;
    cursor->batch_version = world->actors.version;
    bool more = fetch_actors(cursor, world, wanted < TR_CURSOR_BATCH ? wanted : TR_CURSOR_BATCH);
    while (more && !cursor->count) {
        more = fetch_actors(cursor, world, TR_CURSOR_BATCH);
    }
    cursor->at = cursor->count ? 1 : 0;
    return cursor->count ? cursor->batch[0] : NULL;
}

static void *next_component(TrCursor *cursor) {
    const TrActor *actor = cursor->query.source;
    TrComponentWalk walk = {(uint32_t)cursor->last, cursor->hint};
    TrComponent *component;
    do {
        component = tr_next_component(actor, &walk);
    } while (component && !tr_class_is(component->tr_class, cursor->query.type));
    cursor->last = walk.last_order;
    cursor->hint = walk.hint;
    bool attached_late = component && walk.hint && actor->tr_attached->items[walk.hint - 1].serial >= cursor->limit;
    return attached_late ? NULL : component;
}

static uint64_t key_of(const TrController *controller, TrQueryKind kind) {
    return kind == TR_QUERY_CONTROLLERS ? tr_handle_serial(controller->tr_handle)
                                        : (uint64_t)controller->player_state->index + 1;
}

static void *next_participant(TrCursor *cursor) {
    const TrWorld *world = cursor->query.source;
    TrQueryKind kind = cursor->query.kind;
    const TrControllerArray *list = kind == TR_QUERY_CONTROLLERS ? &world->controllers
                                    : kind == TR_QUERY_PLAYERS   ? &world->players
                                                                 : &world->participants;
    size_t at = cursor->hint < list->count ? cursor->hint : list->count;
    while (at && key_of(list->items[at - 1], kind) > cursor->last) {
        at--;
    }
    for (; at < list->count; at++) {
        TrController *controller = list->items[at];
        TrObject *object =
            kind == TR_QUERY_PLAYER_STATES ? tr_as(TrObject, controller->player_state) : tr_as(TrObject, controller);
        if (key_of(controller, kind) > cursor->last && object->alive &&
            tr_handle_serial(object->tr_handle) < cursor->limit && tr_class_is(object->tr_class, cursor->query.type)) {
            cursor->last = key_of(controller, kind);
            cursor->hint = (uint32_t)at + 1;
            return object;
        }
    }
    return NULL;
}

void *tr_cursor_search_(TrCursor *cursor) {
    switch (cursor->query.kind) {
    case TR_QUERY_ACTORS:
        return next_actor(cursor);
    case TR_QUERY_COMPONENTS:
        return next_component(cursor);
    default:
        return next_participant(cursor);
    }
}

size_t tr_query_count_(TrQuery query) {
    if (query.source && query.kind == TR_QUERY_ACTORS) {
        return set_for(query.source, &query)->count;
    }
    size_t count = 0;
    TrCursor cursor;
    if (tr_cursor_begin_(&cursor, query, tr_class(TrObject))) {
        while (tr_cursor_next_(&cursor)) {
            count++;
        }
    }
    return count;
}

void *tr_world_find_(const TrWorld *world, const TrClass *type) {
    uint32_t row;
    bool found = world && tr_bitset_gather(set_for(world, &(TrQuery){.type = type}), 0, &row, 1);
    return found ? world->actors.rows.items[row] : NULL;
}
