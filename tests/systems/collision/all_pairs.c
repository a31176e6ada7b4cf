#include "all_pairs.h"

enum { MAX_FOUND = 2048 };

#define EACH(piece, pieces) \
    for (const Piece *piece = (pieces)->items; (pieces)->count && piece < (pieces)->items + (pieces)->count; piece++)
#define OPTIONS(f) .channels = (f).channels, .like = (f).like, .blocking = (f).blocking, .ignore = (f).ignore

static bool make_piece(Piece *piece, const TrShape *shape, TrTransform pose) {
    if (shape->kind == TR_SHAPE_BOX) {
        return tr_solid_box(&piece->solid, &pose, shape->box.size);
    }
    if (shape->kind == TR_SHAPE_SPHERE) {
        return tr_solid_sphere(&piece->solid, &pose, shape->sphere.radius);
    }
    if (shape->kind == TR_SHAPE_CAPSULE) {
        return tr_solid_capsule(&piece->solid, &pose, shape->capsule.radius, shape->capsule.height);
    }
    size_t bad_index;
    piece->mesh =
        tr_triangle_mesh_create(shape->mesh.positions.items, shape->mesh.positions.count, NULL, 0, &bad_index);
    if (!tr_solid_mesh(&piece->solid, &pose, piece->mesh)) {
        tr_triangle_mesh_destroy(piece->mesh);
        return false;
    }
    return true;
}

Pieces pieces_of_world(void) {
    Pieces pieces = {0};
    TR_EACH(TrActor, actor, tr_world_actors(range.world)) {
        TR_EACH(TrColliderComponent, collider, tr_actor_components_of(actor, TrColliderComponent)) {
            Piece piece = {.collider = collider};
            if (collider->enabled && make_piece(&piece, &collider->shape, tr_component_world_transform(collider))) {
                TR_PUSH(pieces, piece);
            }
        }
    }
    return pieces;
}

void free_pieces(Pieces *pieces) {
    EACH(piece, pieces) {
        if (piece->mesh) {
            tr_triangle_mesh_destroy(piece->mesh);
        }
    }
    free(pieces->items);
}

static TrResponse response_of(const TrColliderComponent *a, const TrColliderComponent *b) {
    if (a->actor == b->actor || tr_get(TrActor, range.world, a->ignored) == b->actor ||
        tr_get(TrActor, range.world, b->ignored) == a->actor) {
        return IGNORE;
    }
    TrResponse first = tr_collider_response(a, b->channel);
    TrResponse second = tr_collider_response(b, a->channel);
    return first > second ? first : second;
}

static bool passes(const TrQueryFilter *filter, const TrColliderComponent *collider) {
    for (size_t i = 0; i < filter->ignore.count; i++) {
        if (filter->ignore.items[i] == collider->actor) {
            return false;
        }
    }
    if (filter->like && response_of(filter->like, collider) < (filter->blocking ? BLOCK : OVERLAP)) {
        return false;
    }
    for (size_t i = 0; i < filter->channels.count; i++) {
        if (filter->channels.items[i] == collider->channel) {
            return true;
        }
    }
    return filter->channels.count == 0;
}

// Equal, and so not NaN.
static bool same(vec3s a, vec3s b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static bool same_pair(const Report *a, const Report *b) {
    return a->collider_a == b->collider_a && a->collider_b == b->collider_b;
}

static bool holds(const Reports *reports, const Report *pair) {
    for (size_t i = 0; i < reports->count; i++) {
        if (same_pair(&reports->items[i], pair)) {
            return true;
        }
    }
    return false;
}

static Reports intersecting_pairs(const Pieces *pieces) {
    Reports pairs = {0};
    EACH(a, pieces) {
        for (const Piece *b = a + 1; b < pieces->items + pieces->count; b++) {
            TrResponse response = response_of(a->collider, b->collider);
            TrPenetration found;
            if (response == IGNORE || !tr_solids_intersect(&a->solid, &b->solid, &found)) {
                continue;
            }
            Report pair = {response == BLOCK ? REPORT_HIT : REPORT_BEGIN,
                           a->collider->actor->id,
                           b->collider->actor->id,
                           a->collider,
                           b->collider,
                           found.normal,
                           found.point,
                           found.depth};
            TR_PUSH(pairs, pair);
            // Both actors' ids count before either's attachment order.
            for (size_t i = pairs.count - 1; i && pairs.items[i - 1].a == pair.a && pairs.items[i - 1].b > pair.b;
                 i--) {
                pairs.items[i] = pairs.items[i - 1];
                pairs.items[i - 1] = pair;
            }
        }
    }
    return pairs;
}

static void expect_report(size_t at, ReportKind kind, const Report *pair) {
    assert_true(at < range.reports.count);
    const Report *report = &range.reports.items[at];
    assert_int_equal(report->a, pair->a);
    assert_int_equal(report->b, pair->b);
    assert_int_equal(report->kind, kind);
    assert_true(same_pair(report, pair));
    assert_true(kind == REPORT_END || (same(report->normal, pair->normal) && same(report->point, pair->point) &&
                                       report->depth == pair->depth));
}

void check_pass(const Pieces *pieces, Reports *open) {
    Reports pairs = intersecting_pairs(pieces);
    Reports overlaps = {0};
    Reports separated = {0};
    Reports destroyed = {0};
    for (size_t i = 0; i < pairs.count; i++) {
        if (pairs.items[i].kind == REPORT_BEGIN) {
            TR_PUSH(overlaps, pairs.items[i]);
        }
    }
    for (size_t i = 0; i < open->count; i++) {
        const Report *pair = &open->items[i];
        if (!holds(&overlaps, pair) && !holds(&range.reports, pair)) { // a detach has reported its own
            Reports *ends = pair->collider_a->actor->alive && pair->collider_b->actor->alive ? &separated : &destroyed;
            TR_PUSH(*ends, *pair);
        }
    }
    range.reports.count = 0;
    step();

    size_t at = 0;
    for (size_t i = 0; i < pairs.count; i++) {
        if (pairs.items[i].kind == REPORT_HIT || !holds(open, &pairs.items[i])) {
            expect_report(at++, pairs.items[i].kind, &pairs.items[i]);
        }
    }
    for (size_t i = 0; i < separated.count; i++) {
        expect_report(at++, REPORT_END, &separated.items[i]);
    }
    assert_int_equal(range.reports.count, at + destroyed.count);
    for (size_t i = 0; i < destroyed.count; i++) {
        assert_true(holds(&range.reports, &destroyed.items[i]));
    }
    range.reports.count = 0;
    free(pairs.items);
    free(separated.items);
    free(destroyed.items);
    free(open->items);
    *open = overlaps;
}

static bool expect_contact(const TrContact *contact, const Piece *own, const Piece *other) {
    TrPenetration found;
    if (!tr_solids_intersect(&other->solid, &own->solid, &found)) {
        return false;
    }
    assert_true(contact->collider == own->collider && contact->other_collider == other->collider);
    assert_ptr_equal(contact->other, other->collider->actor);
    assert_true(fabsf(contact->depth - found.depth) <= 1e-3F * (1 + found.depth));
    return true;
}

size_t check_actor_overlaps(const Pieces *pieces, const TrActor *actor, TrQueryFilter filter) {
    static TrContact contacts[MAX_FOUND];
    size_t count = tr_actor_overlaps(actor, contacts, MAX_FOUND, OPTIONS(filter));
    size_t at = 0;
    EACH(other, pieces) {
        if (other->collider->actor != actor && passes(&filter, other->collider)) {
            EACH(own, pieces) {
                at += own->collider->actor == actor && expect_contact(&contacts[at], own, other);
            }
        }
    }
    assert_int_equal(count, at);
    return count;
}

size_t check_shape_overlaps(const Pieces *pieces, TrShape shape, TrTransform pose, TrQueryFilter filter) {
    static TrContact contacts[MAX_FOUND];
    size_t count =
        tr_world_overlaps(range.world, shape, pose.position, pose.rotation, contacts, MAX_FOUND, OPTIONS(filter));
    size_t at = 0;
    Piece own = {0};
    assert_true(make_piece(&own, &shape, pose));
    EACH(other, pieces) {
        at += passes(&filter, other->collider) && expect_contact(&contacts[at], &own, other);
    }
    assert_int_equal(count, at);
    return count;
}

typedef struct Meeting {
    const TrColliderComponent *collider; // NULL for a miss
    TrImpact impact;
} Meeting;

static void expect_hit(TrQueryHit hit, const Meeting *meeting) {
    assert_ptr_equal(hit.collider, meeting->collider);
    assert_ptr_equal(hit.actor, meeting->collider ? meeting->collider->actor : NULL);
    if (meeting->collider) {
        assert_true(hit.distance == meeting->impact.distance && hit.started_inside == meeting->impact.started_inside);
        assert_true(same(hit.normal, meeting->impact.normal) && same(hit.point, meeting->impact.point));
    }
}

// Everything that a ray meets, or a solid moving along it, by distance. A miss follows the last.
static size_t cast(const Pieces *pieces, const TrSolid *mover, TrRay ray, float distance, const TrQueryFilter *filter,
                   Meeting *meetings) {
    size_t count = 0;
    EACH(piece, pieces) {
        Meeting met = {.collider = piece->collider};
        if (passes(filter, piece->collider) &&
            (mover ? tr_solid_sweep(mover, ray.direction, distance, &piece->solid, &met.impact)
                   : tr_solid_raycast(&piece->solid, ray, distance, &met.impact))) {
            size_t at = count++;
            for (; at && meetings[at - 1].impact.distance > met.impact.distance; at--) {
                meetings[at] = meetings[at - 1];
            }
            meetings[at] = met;
        }
    }
    meetings[count] = (Meeting){0};
    return count;
}

size_t check_rays(const Pieces *pieces, TrRay ray, float distance, TrQueryFilter filter) {
    static Meeting meetings[MAX_FOUND];
    static TrQueryHit hits[MAX_FOUND];
    size_t count =
        cast(pieces, NULL, (TrRay){ray.origin, tr_vec3_normalize(ray.direction)}, distance, &filter, meetings);
    expect_hit(tr_world_raycast(range.world, ray.origin, ray.direction, distance, OPTIONS(filter)), meetings);
    assert_int_equal(tr_world_raycast_batch(range.world, &ray, 1, distance, hits, OPTIONS(filter)), count > 0);
    expect_hit(hits[0], meetings);
    assert_int_equal(
        tr_world_raycast_all(range.world, ray.origin, ray.direction, distance, hits, MAX_FOUND, OPTIONS(filter)),
        count);
    for (size_t i = 0; i < count; i++) {
        expect_hit(hits[i], &meetings[i]);
    }
    return count;
}

size_t check_sweep(const Pieces *pieces, TrShape shape, TrTransform pose, vec3s move, TrQueryFilter filter) {
    static Meeting meetings[MAX_FOUND];
    Piece mover = {0};
    assert_true(make_piece(&mover, &shape, pose));
    TrRay path = {pose.position, tr_vec3_normalize(move)};
    size_t count = cast(pieces, &mover.solid, path, glms_vec3_norm(move), &filter, meetings);
    expect_hit(tr_world_sweep(range.world, shape, pose.position, pose.rotation, move, OPTIONS(filter)), meetings);
    return count > 0;
}
