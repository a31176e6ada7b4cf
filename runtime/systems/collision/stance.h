// Tells whether a collider is as it was when its watch last read it.
#ifndef TR_SYSTEMS_COLLISION_STANCE_H
#define TR_SYSTEMS_COLLISION_STANCE_H

#include "systems/collision/collision.h"

#include <string.h>

// The part of a stance that tells one shape from another. The common kinds come in no order, so they share a branch.
static inline void tr_shape_summarize(const TrShape *shape, uint32_t summary[4]) {
    // Where a shape with no triangles keeps its sizes. An entry left out is 0, which just reads its kind again.
    static const size_t SIZE_OFFSETS[][3] = {
        [TR_SHAPE_BOX] = {offsetof(TrShape, box.size.x), offsetof(TrShape, box.size.y), offsetof(TrShape, box.size.z)},
        [TR_SHAPE_SPHERE] = {offsetof(TrShape, sphere.radius)},
        [TR_SHAPE_CAPSULE] = {offsetof(TrShape, capsule.radius), offsetof(TrShape, capsule.height)},
    };
    summary[0] = (uint32_t)shape->kind;
    summary[1] = summary[2] = summary[3] = 0;
    if (summary[0] < TR_COUNT_OF(SIZE_OFFSETS)) {
        for (int i = 0; i < 3; i++) {
            memcpy(&summary[1 + i], (const char *)shape + SIZE_OFFSETS[summary[0]][i], sizeof *summary);
        }
    } else if (shape->kind == TR_SHAPE_MODEL) {
        summary[1] = (uint32_t)shape->model.model;
    } else {
        summary[1] = (uint32_t)shape->mesh.positions.count;
        summary[2] = (uint32_t)shape->mesh.indices.count;
    }
}

// By bits, so that NaN equals itself. `size` is a multiple of 8.
static inline uint64_t tr_difference(const void *a, const void *b, size_t size) {
    uint64_t bits = 0;
    for (size_t at = 0; at < size; at += sizeof bits) {
        uint64_t word_a, word_b;
        memcpy(&word_a, (const char *)a + at, sizeof word_a);
        memcpy(&word_b, (const char *)b + at, sizeof word_b);
        bits |= word_a ^ word_b;
    }
    return bits;
}

// Two words that overlap cover its twelve bytes.
static inline uint64_t tr_difference_of_vectors(const vec3s *a, const vec3s *b) {
    return tr_difference(a->raw, b->raw, 8) | tr_difference(a->raw + 1, b->raw + 1, 8);
}

// Its kind and its sizes.
static inline bool tr_watch_keeps_shape(const TrWatch *watch) {
    uint32_t shape[4];
    tr_shape_summarize(&watch->collider->shape, shape);
    const uint32_t *was = watch->stance.shape;
    return !((was[0] ^ shape[0]) | (was[1] ^ shape[1]) | (was[2] ^ shape[2]) | (was[3] ^ shape[3]));
}

// Whether nothing has changed, unless it is the actor's position.
static inline bool tr_watch_keeps_form(const TrWatch *watch) {
    const TrTransform *was = &watch->stance.actor, *now = &watch->actor->transform;
    return watch->known &&
           !(tr_difference(&was->rotation, &now->rotation, sizeof now->rotation) |
             tr_difference_of_vectors(&was->scale, &now->scale) |
             tr_difference(&watch->stance.offset, &watch->collider->offset, sizeof(TrTransform))) &&
           tr_watch_keeps_shape(watch);
}

static inline bool tr_watch_keeps_place(const TrWatch *watch) {
    return !tr_difference_of_vectors(&watch->stance.actor.position, &watch->actor->transform.position);
}

static inline uint32_t tr_difference_of_words(const TrTransform *a, const TrTransform *b, size_t number) {
    uint32_t word_a, word_b;
    memcpy(&word_a, (const char *)a + number * sizeof word_a, sizeof word_a);
    memcpy(&word_b, (const char *)b + number * sizeof word_b, sizeof word_b);
    return word_a ^ word_b;
}

// Its form and its place. A host's query asks this of every mover, so the words go in four columns, of which compilers
// make SIMD.
static inline bool tr_watch_is_current(const TrWatch *watch) {
    _Static_assert(sizeof(TrTransform) == 10 * sizeof(uint32_t) &&
                       offsetof(TrTransform, scale.y) == 8 * sizeof(uint32_t),
                   "eight words, and then the last two of the scale");
    const TrTransform *actor = &watch->actor->transform, *offset = &watch->collider->offset;
    const TrStance *was = &watch->stance;
    uint32_t bits[4];
    for (size_t i = 0; i < 4; i++) {
        bits[i] = tr_difference_of_words(actor, &was->actor, i) | tr_difference_of_words(actor, &was->actor, i + 4) |
                  tr_difference_of_words(offset, &was->offset, i) | tr_difference_of_words(offset, &was->offset, i + 4);
    }
    uint64_t halves[2];
    memcpy(halves, bits, sizeof halves);
    return !(halves[0] | halves[1] | tr_difference(&actor->scale.y, &was->actor.scale.y, 8) |
             tr_difference(&offset->scale.y, &was->offset.scale.y, 8)) &&
           watch->known && tr_watch_keeps_shape(watch);
}

#endif
