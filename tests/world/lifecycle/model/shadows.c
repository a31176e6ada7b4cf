// The model's table of objects, found by address.
#include "state.h"

#include <stdlib.h>

static size_t bucket_of(const void *object) {
    return (size_t)(((uint64_t)(uintptr_t)object * 0x9e3779b97f4a7c15) >> 40) % BUCKETS;
}

void roster_add(Model *model, Roster *roster, Shadow *shadow) {
    REQUIRE(model, roster->count < ROSTER_LIMIT);
    roster->items[roster->count++] = shadow;
}

Shadow *shadow_find(const Model *model, const void *object) {
    Shadow *shadow = model->buckets[bucket_of(object)];
    while (shadow && shadow->object != object) {
        shadow = shadow->next_in_bucket;
    }
    return shadow;
}

Shadow *shadow_of(const Model *model, const void *object) {
    Shadow *shadow = shadow_find(model, object);
    REQUIRE(model, shadow || !object);
    return shadow;
}

Shadow *shadow_add(Model *model, TrObject *object) {
    REQUIRE(model, object && !shadow_find(model, object)); // no address is reused before the frame ends
    Shadow *shadow = malloc(sizeof *shadow);
    REQUIRE(model, shadow);
    Shadow **bucket = &model->buckets[bucket_of(object)];
    *shadow = (Shadow){.object = object, .next_in_bucket = *bucket, .alive = true};
    *bucket = shadow;
    roster_add(model, &model->all, shadow);
    return shadow;
}

void shadow_join(Model *model, Shadow *shadow) {
    shadow->serial = ++model->serials;
    shadow->joined_frame = model->frame;
}

static void compact(Roster *roster) {
    size_t kept = 0;
    EACH(shadow, *roster) {
        if (!shadow->left) {
            roster->items[kept++] = shadow;
        }
    }
    roster->count = kept;
}

static void unlink_departed(Shadow *shadow) {
    for (Shadow **link = &shadow->first_part; *link;) {
        if ((*link)->left) {
            *link = (*link)->next_part;
        } else {
            link = &(*link)->next_part;
        }
    }
    if (shadow->holder && shadow->holder->left) {
        shadow->holder = NULL;
    }
}

static void release(Model *model, Shadow *shadow) {
    Shadow **link = &model->buckets[bucket_of(shadow->object)];
    while (*link != shadow) {
        link = &(*link)->next_in_bucket;
    }
    *link = shadow->next_in_bucket;
    if (shadow->id) {
        model->stale_refs[model->stale_count++ % STALE_REFS] = shadow->ref;
    }
    free(shadow);
}

void release_departed(Model *model) {
    forget_alarms(model);
    compact(&model->actors);
    compact(&model->controllers);
    compact(&model->listeners);
    EACH(shadow, model->all) {
        REQUIRE(model, !shadow->left || shadow->stage != STAGE_BEGUN);
        unlink_departed(shadow);
    }
    size_t kept = 0;
    EACH(shadow, model->all) {
        if (shadow->left) {
            release(model, shadow);
        } else {
            model->all.items[kept++] = shadow;
        }
    }
    model->all.count = kept;
}
