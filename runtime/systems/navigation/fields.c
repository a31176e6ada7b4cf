#include "systems/navigation/fields.h"

#include <string.h>

enum { UNSEEN, SEEN, SETTLED };

// The bits of a float that is not negative sort as it does.
static void reach(TrNavField *field, uint32_t polygon, TrNavStep step) {
    field->steps.items[polygon] = step;
    field->stages.items[polygon] = SEEN;
    uint32_t bits;
    memcpy(&bits, &step.distance, sizeof bits);
    uint64_t key = (uint64_t)bits << 32 | polygon;
    TR_PUSH(field->front, key);
    uint64_t *heap = field->front.items;
    size_t at = field->front.count - 1;
    for (; at && heap[(at - 1) / 2] > key; at = (at - 1) / 2) {
        heap[at] = heap[(at - 1) / 2];
    }
    heap[at] = key;
}

static uint32_t take_nearest(TrNavField *field) {
    uint64_t *heap = field->front.items;
    size_t count = --field->front.count, at = 0;
    uint64_t nearest = heap[0], last = heap[count];
    for (size_t child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && heap[child + 1] < heap[child];
        if (last <= heap[child]) {
            break;
        }
        heap[at] = heap[child];
    }
    heap[at] = last;
    return (uint32_t)nearest;
}

static void spread(TrNavField *field, const TrNavMesh *mesh) {
    uint32_t index = take_nearest(field);
    uint8_t *stages = field->stages.items;
    if (stages[index] == SETTLED) {
        return;
    }
    stages[index] = SETTLED;
    const TrNavPolygon *polygon = &mesh->polygons[index];
    const TrNavStep *own = &field->steps.items[index];
    for (uint32_t i = 0; i < polygon->link_count; i++) {
        const TrNavLink *link = &mesh->links[polygon->first_link + i];
        vec3s exit = tr_nav_point(link->middle);
        float distance = own->distance + glms_vec3_distance(own->exit, exit);
        if (stages[link->polygon] == UNSEEN ||
            (stages[link->polygon] == SEEN && distance < field->steps.items[link->polygon].distance)) {
            reach(field, link->polygon, (TrNavStep){index, exit, distance});
        }
    }
}

static TrNavField *field_of(TrNavFields *fields, const TrNavMesh *mesh, uint32_t goal) {
    TrNavField *stalest = fields->items;
    for (TrNavField *field = fields->items; field < fields->items + TR_NAV_FIELDS; field++) {
        if (field->used && field->goal == goal) {
            return field;
        }
        stalest = field->used < stalest->used ? field : stalest;
    }
    stalest->goal = goal;
    stalest->front.count = 0;
    TR_RESERVE(stalest->steps, mesh->polygon_count);
    TR_RESERVE(stalest->stages, mesh->polygon_count);
    memset(stalest->stages.items, UNSEEN, mesh->polygon_count);
    reach(stalest, goal, (TrNavStep){TR_NAV_NONE, tr_nav_point(mesh->polygons[goal].center), 0});
    return stalest;
}

const TrNavStep *tr_fields_towards(TrNavFields *fields, const TrNavMesh *mesh, uint32_t start, uint32_t goal) {
    TrNavField *field = field_of(fields, mesh, goal);
    field->used = ++fields->uses;
    while (field->stages.items[start] != SETTLED) {
        spread(field, mesh);
    }
    return field->steps.items;
}

void tr_fields_forget(TrNavFields *fields) {
    for (size_t i = 0; i < TR_NAV_FIELDS; i++) {
        fields->items[i].used = 0;
    }
}

void tr_fields_free(TrNavFields *fields) {
    for (size_t i = 0; i < TR_NAV_FIELDS; i++) {
        free(fields->items[i].steps.items);
        free(fields->items[i].stages.items);
        free(fields->items[i].front.items);
    }
}
