#include "systems/navigation/neighbours.h"

#include "systems/character/move.h"
#include "systems/navigation/navigation.h"

#include <string.h>

// A pile of characters in one spot must not cost the square of their number.
enum { BATCH = 256, MOST_IN_A_BUCKET = 32 };

// In the sum of two radii: how near another must be to be pushed from, and to be stepped round.
#define ELBOW_ROOM 1.15F
#define FORESIGHT 2.0F

// In its own speed: how fast another must close for one that has the right of way to step aside too.
#define HEAD_ON 1.5F

static int32_t cell_at(const TrNeighbours *neighbours, float position) {
    return (int32_t)floorf(glm_clamp(position / neighbours->cell_size, -1e9F, 1e9F));
}

static uint32_t *bucket_of(const TrNeighbours *neighbours, int32_t x, int32_t z) {
    return &neighbours->buckets.items[((uint32_t)x + (uint32_t)z * 0x9e3779b1U) & (neighbours->buckets.count - 1)];
}

static void add_character(TrNeighbours *neighbours, const TrActor *actor) {
    const TrCharacterComponent *character = tr_actor_component(actor, TrCharacterComponent);
    const TrColliderComponent *capsule = character && character->alive ? tr_character_capsule(character) : NULL;
    if (!capsule || !capsule->enabled || !tr_is_finite_point(actor->transform.position)) {
        return;
    }
    TrWalker size = tr_walker_from(actor, character, capsule);
    if (size.radius > 0 && size.radius <= FLT_MAX) {
        const TrNavAgentComponent *agent = tr_actor_component(actor, TrNavAgentComponent);
        vec2s velocity = tr_vec2(character->velocity.x, character->velocity.z);
        TR_PUSH(neighbours->all,
                (TrNeighbour){actor->id, actor->transform.position, velocity, size.radius, size.height,
                              .remaining =
                                  agent && agent->enabled && agent->status == TR_NAV_MOVING ? agent->remaining : -1});
        neighbours->cell_size = glm_max(neighbours->cell_size, 2 * FORESIGHT * size.radius);
    }
}

static void list_characters(TrNeighbours *neighbours, const TrWorld *world) {
    neighbours->listed = true;
    neighbours->all.count = 0;
    neighbours->cell_size = FLT_MIN;
    uint32_t rows[BATCH];
    for (uint32_t first = 0, count = BATCH; count == BATCH; first = count ? rows[count - 1] + 1 : 0) {
        count = tr_bitset_gather(tr_system_actors(world, &tr_character_system), first, rows, BATCH);
        for (uint32_t i = 0; i < count; i++) {
            add_character(neighbours, world->actors.rows.items[rows[i]]);
        }
    }
    size_t buckets = 16;
    while (buckets < 2 * neighbours->all.count) {
        buckets *= 2;
    }
    TR_RESERVE(neighbours->buckets, buckets);
    neighbours->buckets.count = buckets;
    memset(neighbours->buckets.items, 0, buckets * sizeof(uint32_t));
    for (uint32_t i = 0; i < neighbours->all.count; i++) {
        TrNeighbour *each = &neighbours->all.items[i];
        each->cell[0] = cell_at(neighbours, each->position.x);
        each->cell[1] = cell_at(neighbours, each->position.z);
        uint32_t *bucket = bucket_of(neighbours, each->cell[0], each->cell[1]);
        each->next = *bucket;
        *bucket = i + 1;
    }
}

static vec2s swerve_from(const TrNeighbour *self, vec2s heading, float speed, const TrNeighbour *other) {
    vec2s offset = tr_vec2(other->position.x - self->position.x, other->position.z - self->position.z);
    float touching = self->radius + other->radius, far = FORESIGHT * touching, squared = glms_vec2_norm2(offset);
    vec2s swerve = tr_vec2(0, 0), right = tr_vec2(-heading.y, heading.x);
    if (squared >= far * far || 2 * fabsf(other->position.y - self->position.y) >= self->height + other->height) {
        return swerve;
    }
    float distance = sqrtf(squared), room = ELBOW_ROOM * touching;
    if (distance < touching / 1000) {
        return glms_vec2_scale(right, self->id < other->id ? 1 : -1);
    }
    // Whoever has less far to go has the right of way, or a crowd would wedge itself in a doorway.
    bool yields = other->remaining < self->remaining || (other->remaining == self->remaining && other->id < self->id);
    float ahead = glms_vec2_dot(offset, heading), aside = glms_vec2_dot(offset, right);
    if (yields && distance < room) {
        float crush = (room - distance) / (room - touching);
        swerve = glms_vec2_scale(offset, -crush / 2 / distance);
        if (other->remaining >= 0 && ahead > -distance / 2) {
            swerve = glms_vec2_muladds(heading, -glm_min(crush, 1), swerve);
        }
    }
    float closing = 1 - glms_vec2_dot(other->velocity, heading) / speed;
    if (ahead > 0 && ahead < self->remaining && fabsf(aside) < room && closing > (yields ? 0 : HEAD_ON)) {
        // Two that meet head on both keep right.
        float urge = glm_min(closing, 2) * (1 - fabsf(aside) / room) * 2 * (far - distance) / touching;
        swerve = glms_vec2_muladds(right, aside > touching / 16 ? -urge : urge, swerve);
    }
    return swerve;
}

vec2s tr_neighbours_swerve(TrNeighbours *neighbours, const TrNavAgentComponent *agent, const TrWalker *walker,
                           vec2s heading, const TrActor *target) {
    if (!neighbours->listed) {
        list_characters(neighbours, agent->actor->world);
    }
    const TrNeighbour self = {agent->actor->id, agent->actor->transform.position, .radius = walker->radius,
                              .height = walker->height, .remaining = agent->remaining};
    uint64_t target_id = target ? target->id : 0;
    int32_t own_x = cell_at(neighbours, self.position.x), own_z = cell_at(neighbours, self.position.z);
    vec2s sum = tr_vec2(0, 0);
    for (int cell = 0; cell < 9; cell++) {
        int32_t x = own_x + cell % 3 - 1, z = own_z + cell / 3 - 1;
        uint32_t at = *bucket_of(neighbours, x, z);
        for (int left = MOST_IN_A_BUCKET; at && left; left--) {
            const TrNeighbour *other = &neighbours->all.items[at - 1];
            if (other->cell[0] == x && other->cell[1] == z && other->id != self.id && other->id != target_id) {
                sum = glms_vec2_add(sum, swerve_from(&self, heading, agent->speed, other));
            }
            at = other->next;
        }
    }
    return sum;
}
