// The cursors behind TR_EACH and tr_count.
#include "world/actor_lists.h"
#include "world/component.h"
#include "world/engine.h"

static const TrBitset *set_for(const TrWorld *world, const TrQuery *query) {
    static const TrBitset empty = {0};
    const TrClass *type = query->type ? query->type : tr_class(TrActor);
    tr_actor_index_settle(&world->engine->world.actors);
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
    if (world->reach.wanted && query.kind == TR_QUERY_ACTORS) {
        tr_reach_hold_set((TrWorld *)world, set_for(world, &query));
    }
    cursor->query = query;
    cursor->last = 0;
    cursor->limit =
        query.kind == TR_QUERY_ACTORS ? world->earlier_ids + world->state.last_id + 1 : engine->state.next_serial;
    cursor->current_version = &world->actors.version;
    cursor->version = cursor->first_version = world->actors.version;
    cursor->epoch = world->actors.epoch;
    cursor->run = cursor->run_end = NULL;
    cursor->hint = 0;
    cursor->complete = false;
    return cursor;
}

// Finds a loop's place again after the rows were renumbered. It may be slow: only a host's loop can span a frame.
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

// A query by tag walks the tag's set, and so must test each actor's class. Gives that class, or NULL for no test.
static const TrClass *filter_of(const TrQuery *query) {
    return query->tag && query->type != tr_class(TrActor) ? query->type : NULL;
}

static void fetch_batch(TrCursor *cursor, const TrWorld *world, const TrBitset *set, uint32_t wanted) {
    TrActorScan scan = {set, filter_of(&cursor->query), cursor->hint, false};
    uint32_t count = tr_actor_lists_fill(&world->actors, &scan, cursor->batch, wanted);
    for (; count && world->earlier_ids + cursor->batch[count - 1].id >= cursor->limit; count--) {
        scan.finished = true;
    }
    cursor->run = cursor->batch;
    cursor->run_end = cursor->batch + count;
    cursor->complete = scan.finished;
}

static void *next_actor(TrCursor *cursor, uint64_t last_id, uint32_t last_row) {
    const TrWorld *world = cursor->query.source;
    TrActorIndex *index = &world->engine->world.actors;
    const TrBitset *set = set_for(world, &cursor->query);
    if (!set->count) {
        return NULL;
    }
    size_t fetched = 0;
    if (last_id) {
        fetched = (size_t)(cursor->run_end - cursor->run);
        cursor->last = cursor->key_base + last_id;
        cursor->hint = last_row + 1;
    }
    if (cursor->epoch != index->epoch) {
        cursor->epoch = index->epoch;
        cursor->hint = first_row_after(world, cursor->last);
    }
    bool unchanged = cursor->version == index->version;
    cursor->version = index->version;
    cursor->key_base = world->earlier_ids;
    const TrActorList *list = last_id ? NULL : tr_actor_lists_find(index, set, filter_of(&cursor->query));
    if (list) {
        cursor->run = list->visits;
        cursor->run_end = list->visits + list->count;
        cursor->complete = true;
    } else if (unchanged && cursor->complete) {
        cursor->run = cursor->run_end;
    } else {
        // Batches grow while they are used up, so a loop that breaks early or keeps changing the world wastes little.
        size_t wanted = unchanged ? 2 * fetched + 2 : 1;
        fetch_batch(cursor, world, set, wanted < TR_CURSOR_BATCH ? (uint32_t)wanted : TR_CURSOR_BATCH);
    }
    if (cursor->run != cursor->run_end) {
        return cursor->run->actor;
    }
    if (cursor->first_version == index->version) {
        tr_actor_lists_note_pass(index, set, filter_of(&cursor->query));
    }
    return NULL;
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
            TR_REACH(world, object);
            return object;
        }
    }
    return NULL;
}

void *tr_cursor_search_(TrCursor *cursor, uint64_t last_id, uint32_t last_row) {
    switch (cursor->query.kind) {
    case TR_QUERY_ACTORS:
        return next_actor(cursor, last_id, last_row);
    case TR_QUERY_COMPONENTS:
        return next_component(cursor);
    default:
        return next_participant(cursor);
    }
}

size_t tr_query_count_(TrQuery query) {
    if (query.kind == TR_QUERY_ACTORS) {
        return query.source ? set_for(query.source, &query)->count : 0;
    }
    size_t count = 0;
    TrCursor cursor;
    if (tr_cursor_begin_(&cursor, query, tr_class(TrObject))) {
        while (tr_cursor_search_(&cursor, 0, 0)) {
            count++;
        }
    }
    return count;
}

void *tr_world_find_(const TrWorld *world, const TrClass *type) {
    uint32_t row;
    bool found = world && tr_bitset_gather(set_for(world, &(TrQuery){.type = type}), 0, &row, 1);
    if (!found) {
        return NULL;
    }
    TR_REACH(world, world->actors.rows.items[row]);
    return world->actors.rows.items[row];
}
