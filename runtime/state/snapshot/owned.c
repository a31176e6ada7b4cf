#include "state/snapshot/owned.h"

#include "object/value.h"
#include "world/census.h"

_Static_assert(offsetof(TrString, tr_text) == 0 && offsetof(TrAnyList, items) == 0, "each starts with its pointer");

// How far a chain is searched for a block of the right size, before a new one is allocated instead.
enum { MAX_PROBES = 8 };

// Comes before a block's bytes on the tape. A size of 0 ends them.
typedef struct Record {
    size_t size, used;
    size_t parent; // the block that holds the pointer to this one, counting from 1; 0 if the pool does
    union {
        char *address; // of that pointer, in the pool
        size_t offset; // or in the parent
    } holder;
} Record;

typedef struct Walk {
    const TrLayout *layouts;
    TrTape *tape;       // when writing
    TrSalvage *salvage; // when salvaging
    size_t count;       // of the blocks written
    size_t parent;
    const char *parent_start;
} Walk;

static inline void visit_block(Walk *walk, char *holder, char *memory, size_t used, size_t size) {
    if (!walk->tape) {
        TR_PUSH(walk->salvage->blocks, (TrSalvaged){memory, size, 0});
        return;
    }
    Record record = {size, used, walk->parent, {holder}};
    if (walk->parent) {
        record.holder.offset = (size_t)(holder - walk->parent_start);
    }
    TR_TAPE(walk->tape, record);
    tr_tape_bytes(walk->tape, memory, used);
    walk->count++;
}

static inline void walk_string(Walk *walk, void *value) {
    const TrString *string = value;
    if (string->tr_capacity) {
        visit_block(walk, value, (char *)string->tr_text, (size_t)string->tr_length + 1, string->tr_capacity);
    }
}

static void walk_value(const TrType *type, void *value, void *context) {
    Walk *walk = context;
    if (type->kind == TR_KIND_STRING) {
        walk_string(walk, value);
    } else if (type->kind != TR_KIND_LIST) {
        tr_value_visit_parts(type, value, TR_TYPE_OWNS, walk_value, walk);
    } else if (tr_list_read(value).capacity) {
        TrAnyList list = tr_list_read(value);
        visit_block(walk, value, list.items, list.count * type->element->size, list.capacity * type->element->size);
        Walk inner = *walk;
        inner.parent = walk->count;
        inner.parent_start = list.items;
        tr_value_visit_parts(type, value, TR_TYPE_OWNS, walk_value, &inner);
        walk->count = inner.count;
    }
}

static void walk_object(void *context, TrObject *object) {
    Walk *walk = context;
    const TrLayout *layout = &walk->layouts[object->tr_class->index];
    for (const TrOwnedPart *part = layout->owned.items, *end = part + layout->owned.count; part < end; part++) {
        char *value = (char *)object + part->offset;
        if (part->transient && walk->tape) {
            continue;
        }
        if (part->is_string) {
            walk_string(walk, value);
        } else if (tr_list_read(value).capacity) {
            walk_value(part->type, value, walk);
        }
    }
}

static void walk_engine(TrEngine *engine, TrOwners owners, Walk walk) {
    const TrWorld *world = &engine->world;
    walk.layouts = engine->store.layouts;
    tr_census(engine, owners == TR_FIXED_OWNERS ? TR_TRAIT_FIXED_OWNS : TR_TRAIT_OWNS, walk_object, &walk);
    if (owners == TR_FIXED_OWNERS) {
        return;
    }
    for (uint32_t number = 0; number < tr_state_part_count(engine); number++) {
        TrStatePart part = tr_state_part(engine, number);
        if (tr_snapshot_holds(part) && part.type->flags & TR_TYPE_OWNS) {
            walk_value(part.type, part.value, &walk);
        }
    }
    for (size_t i = 0; i < world->timers.entries.count; i++) {
        const TrTimerEntry *entry = &world->timers.entries.items[i];
        if (entry->arguments && entry->method->arguments->flags & TR_TYPE_OWNS) {
            walk_value(entry->method->arguments, entry->arguments, &walk);
        }
    }
    if (world->request.options) {
        walk_value(engine->game->levels[world->request.level - 1].mode->options, world->request.options, &walk);
    }
}

void tr_owned_write(TrEngine *engine, TrOwners owners, TrTape *tape) {
    walk_engine(engine, owners, (Walk){.tape = tape});
    Record end = {0};
    TR_TAPE(tape, end);
}

void tr_owned_salvage(TrEngine *engine, TrOwners owners, TrSalvage *salvage) {
    walk_engine(engine, owners, (Walk){.salvage = salvage});
}

static void make_chains(TrSalvage *salvage) {
    salvage->chained = true;
    memset(salvage->chains, 0, sizeof salvage->chains);
    for (size_t number = salvage->blocks.count; number > salvage->in_step; number--) {
        TrSalvaged *block = &salvage->blocks.items[number - 1];
        block->next = salvage->chains[block->size % TR_SALVAGE_CHAINS];
        salvage->chains[block->size % TR_SALVAGE_CHAINS] = number;
    }
}

static char *obtain(TrSalvage *salvage, size_t size) {
    if (!salvage->chained) {
        if (salvage->in_step < salvage->blocks.count && salvage->blocks.items[salvage->in_step].size == size) {
            return salvage->blocks.items[salvage->in_step++].memory;
        }
        make_chains(salvage);
    }
    size_t *link = &salvage->chains[size % TR_SALVAGE_CHAINS];
    for (int probes = 0; *link && probes < MAX_PROBES; probes++) {
        TrSalvaged *block = &salvage->blocks.items[*link - 1];
        if (block->size == size) {
            char *memory = block->memory;
            block->memory = NULL;
            *link = block->next;
            return memory;
        }
        link = &block->next;
    }
    return tr_alloc(size);
}

void tr_owned_read(TrTape *tape, TrSalvage *salvage) {
    Record record = {0};
    for (TR_TAPE(tape, record); record.size; TR_TAPE(tape, record)) {
        char *holder =
            record.parent ? salvage->placed.items[record.parent - 1] + record.holder.offset : record.holder.address;
        char *memory = obtain(salvage, record.size);
        tr_tape_bytes(tape, memory, record.used);
        memcpy(holder, (void *)&memory, sizeof memory);
        TR_PUSH(salvage->placed, memory);
    }
    for (size_t i = salvage->in_step; i < salvage->blocks.count; i++) {
        free(salvage->blocks.items[i].memory);
    }
    salvage->blocks.count = salvage->placed.count = salvage->in_step = 0;
    salvage->chained = false;
}

void tr_salvage_free(TrSalvage *salvage) {
    free(salvage->blocks.items);
    free(salvage->placed.items);
}
